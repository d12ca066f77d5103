import type { SocketClass } from "@arcade/protocol";

function isShutdown(data: unknown): boolean {
  if (typeof data !== "string" || !data.includes('"shutdown"')) return false;
  try {
    return JSON.parse(data).type === "shutdown";
  } catch {
    // The client reads the same frame next, and reports it.
    return false;
  }
}

/** A socket that tells when the server stops on purpose. To the client that is one more lost connection. */
export function noticingShutdown(Socket: SocketClass, stopping: () => void): SocketClass {
  return class extends Socket {
    constructor(url: string) {
      super(url);
      this.addEventListener("message", (event) => "data" in event && isShutdown(event.data) && stopping());
    }
  };
}
