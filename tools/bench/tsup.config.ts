import { defineConfig } from "tsup";
import { program } from "../config/tsup-base.js";

// Each file at the top of src/ is a benchmark, run by `npm run bench -- NAME`; its parts stand in a folder.
export default defineConfig({ ...program, entry: ["src/*.ts"] });
