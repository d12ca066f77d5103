import type { Client } from "@arcade/protocol";

/** Shows the joined rope room in `root`. Returns the unmount. */
export function mountRope(root: HTMLElement, client: Client): () => void {
  root.textContent = client.name;
  return () => root.replaceChildren();
}
