/** Sets an element's text only if it differs, so that a screen reader says each sentence once. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}
