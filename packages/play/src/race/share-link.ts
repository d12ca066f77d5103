import { decodeShareCode, encodeShareCode, type Shared, ShareError } from "@arcade/racetrack";

const ROUTE = "#/race/t/";

/** The link that opens a track, and perhaps a run on it, in the page at this address. Throws a `ShareError`. */
export function makeShareLink(pageUrl: string, shared: Shared): string {
  return `${pageUrl.replace(/#.*/s, "")}${ROUTE}${encodeShareCode(shared)}`;
}

/** The code in a share link, or a bare code, less the line breaks and punctuation that a mail may add. Else null. */
export function findShareCode(text: string): string | null {
  const [, linked, bare] = /(?:#|%23)\/race\/t\/([\w-]*)|^(v\d+-[\w-]{16,})$/.exec(text.replace(/\s/g, "")) ?? [];
  return linked ?? bare ?? null;
}

/** What a share link, or its bare code, holds. Throws a `ShareError`. */
export function readShareLink(text: string): Shared {
  const code = findShareCode(text);
  if (code === null)
    throw new ShareError("damaged", `the link holds no track: a share link has "${ROUTE}" and a code at its end`);
  return decodeShareCode(code);
}
