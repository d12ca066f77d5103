import type { Client } from "@arcade/protocol";

/** Shows the joined agar room in `root`. Returns the unmount. */
export function mountAgar(root: HTMLElement, client: Client): () => void {
  root.textContent = client.name;
  return () => root.replaceChildren();
}
