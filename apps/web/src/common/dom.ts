/** Whether a key was typed into a field, and so is not the game's. */
export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLElement && target.matches("input, textarea, select");
}

export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
