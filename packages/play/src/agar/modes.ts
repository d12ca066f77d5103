import { MODES, type Mode, type Settings } from "@arcade/agar-engine";

/** The rule by which these settings differ from the classic game, in one sentence, or null. */
export function describeMode({ leadMelt }: Partial<Settings>): string | null {
  return leadMelt ? `Whoever leads melts, by ${Number((leadMelt * 100).toFixed(2))}% of the lead each second.` : null;
}

export const MODE_RULES: Readonly<Record<Mode, string>> = {
  classic: "The original game: what you eat, you keep.",
  comeback: describeMode(MODES.comeback) ?? "",
};
