import { defineConfig } from "tsup";
import { program } from "../config/tsup-base.js";

export default defineConfig([
  { ...program, clean: false, entry: ["src/main.ts"], external: ["playwright-core"] },
  // What draws and encodes runs in Chromium, which has the canvas and the fonts.
  { entry: ["src/darkroom.ts"], format: "iife", globalName: "darkroom", platform: "browser", target: "es2023" },
]);
