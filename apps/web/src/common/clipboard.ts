import { el } from "./dom.js";

/** Resolves to whether the text was copied. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // On plain http there is no `navigator.clipboard`, but a selection can still be copied.
    const field = el("input", { class: "copy-source", readonly: true, value: text });
    document.body.append(field);
    field.focus();
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}
