import { library } from "../../tools/config/tsup-base.js";

// What the client needs of the engines is inlined, types too, so that it installs without them.
export default {
  ...library,
  entry: { index: "src/index.ts", node: "src/node/index.ts" },
  dts: { entry: "src/index.ts", compilerOptions: { baseUrl: "../../tools/config" } },
};
