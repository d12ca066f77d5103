// The entry of a search's Web Worker.
import { serveSearches } from "@arcade/play/race";

serveSearches({
  post: (message) => postMessage(message),
  on: (receive) => addEventListener("message", ({ data }) => receive(data)),
});
