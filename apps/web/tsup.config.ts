import { site } from "../../tools/config/tsup-base.js";

export default site("dist");
