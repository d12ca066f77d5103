/** The bundled tracks' names, for a form that should not load the tracks themselves. */
export const TRACK_NAMES = ["first-lesson", "oval", "kidney", "switchback", "serpent", "needle", "grand-tour"] as const;
