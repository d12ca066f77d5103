export { library as default } from "../../tools/config/tsup-base.js";
