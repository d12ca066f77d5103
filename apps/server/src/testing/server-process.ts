// A server in a process of its own, so that a test can kill it. Its one argument is the options as JSON.
import { startServer } from "../index.js";

const { url } = await startServer(JSON.parse(process.argv[2]));
console.log(`serving at ${url}`);
