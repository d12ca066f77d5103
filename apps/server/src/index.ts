export type { RunningServer, ServerOptions } from "./options.js";
export { startServer } from "./server.js";
export { SERVER_SETTINGS, ServerError, type ServerSettings } from "./settings.js";
