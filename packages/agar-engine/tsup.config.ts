import { library } from "../../tsup.base.js";

export default { ...library, entry: ["src/index.ts", "src/internal.ts", "src/screens.ts"] };
