import { type StartThread, serveSearches } from "@arcade/play/race";

/**
 * For a `SearchService`. The build puts the workers' entry beside the other scripts. Once the site has stopped
 * answering, that cannot be fetched, and the page does the searches itself.
 */
export const startThread: StartThread = (onError) => {
  const worker = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
  let post = (data: unknown): void => worker.postMessage(data);
  let receive = (_data: unknown): void => {};
  /** What has been asked of a worker that has not yet shown that it runs. */
  let unanswered: unknown[] | null = [];
  worker.onmessage = ({ data }) => {
    unanswered = null;
    receive(data);
  };
  worker.onerror = (event) => {
    if (event instanceof ErrorEvent || !unanswered) return onError(new Error(event.message));
    serveSearches({ post: (data) => receive(data), on: (listener) => (post = listener) });
    for (const data of unanswered) post(data);
    unanswered = null;
  };
  return {
    post(data) {
      unanswered?.push(data);
      post(data);
    },
    on: (use) => (receive = use),
    end: () => worker.terminate(),
  };
};
