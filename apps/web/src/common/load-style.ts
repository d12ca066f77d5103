const loads = new Map<string, Promise<unknown>>();

/** Adds a style sheet that lies beside the scripts, once. One that failed is fetched anew when next asked for. */
export function loadStyle(file: string): Promise<unknown> {
  const load =
    loads.get(file) ??
    new Promise((onload, onerror) => {
      const href = new URL(file, import.meta.url).href;
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });
  loads.set(file, load);
  load.catch(() => loads.delete(file));
  return load;
}
