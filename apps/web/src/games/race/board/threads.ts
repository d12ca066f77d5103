import type { StartThread } from "@arcade/play/race";

/** For a `SearchService`. The build puts the workers' entry beside the other scripts. */
export const startThread: StartThread = (onError) => {
  const worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
  worker.onerror = ({ message }) => onError(new Error(message || "the search could not be started: reload the page"));
  return {
    post: (data) => worker.postMessage(data),
    on: (use) => worker.addEventListener("message", ({ data }) => use(data)),
    end: () => worker.terminate(),
  };
};
