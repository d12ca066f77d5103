export type { RunningServer, ServerOptions } from "./config/options.js";
export { SERVER_SETTINGS, ServerError, type ServerSettings } from "./config/settings.js";
export { startServer } from "./server.js";
