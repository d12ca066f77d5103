import { site } from "../../tools/config/tsup.js";

export default site("dist");
