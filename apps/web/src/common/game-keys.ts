import { useLayoutEffect } from "preact/hooks";

/** Whether a key belongs to the browser, to an open sheet, or to the field or the button that has the focus. */
function isTaken({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return true;
  const controls = key === " " || key === "Enter" ? "input, textarea, select, button, a" : "input, textarea, select";
  return target instanceof Element && target.matches(controls);
}

/** Hands a game the keys that nothing else has a claim to. `press` returns whether it used the key. */
export function useGameKeys(press: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (!isTaken(event) && press(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [press]);
}
