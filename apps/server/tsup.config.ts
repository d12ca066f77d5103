export { webClient as default } from "../../tsup.base.js";
