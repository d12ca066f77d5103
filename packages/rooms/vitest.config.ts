export { default } from "../../tools/config/vitest.js";
