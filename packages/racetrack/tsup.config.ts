export { library as default } from "../../tools/config/tsup.js";
