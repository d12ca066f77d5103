import type { Ref, VNode } from "preact";

/** A file input that a button opens by clicking on `input`. */
export function FileChooser({ input, open }: { input: Ref<HTMLInputElement>; open(file: File): unknown }): VNode {
  return (
    <input
      ref={input}
      type="file"
      hidden
      onChange={({ currentTarget }) => {
        const file = currentTarget.files?.[0];
        if (file) open(file);
        // Or the same file, once mended, would be no change.
        currentTarget.value = "";
      }}
    />
  );
}
