import { library } from "../../tsup.base.js";

// What the client needs of the engines is inlined, types too, so that it installs without them.
export default { ...library, dts: { compilerOptions: { baseUrl: "../.." } } };
