/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

/** Has the browser download a text as a file of this name. */
export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
