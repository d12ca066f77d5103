import type { ReportFinding } from "./findings.js";
import type { LogLine } from "./lines.js";

export type Role = "referee" | "coach" | "contestant";

interface LifeCycleStep {
  readonly meaning: string;
  readonly next: readonly string[];
  readonly aliases: readonly string[];
}

/** Each role's states in the order that numbers them. Stated apart from the simulation's, so that it is checked too. */
export const LIFE_CYCLES: Record<Role, Record<string, LifeCycleStep>> = {
  referee: {
    SOM: { meaning: "start of the match", next: ["SOG"], aliases: [] },
    SOG: { meaning: "start of a game", next: ["TRD"], aliases: ["SOF"] },
    TRD: { meaning: "waits for both teams to be ready", next: ["WTC"], aliases: ["TR", "TRY", "TMR", "TSR"] },
    WTC: { meaning: "waits for the trial to conclude", next: ["TRD", "EOG"], aliases: ["WFTC"] },
    EOG: { meaning: "end of a game", next: ["SOG", "EOM"], aliases: [] },
    EOM: { meaning: "end of the match", next: [], aliases: [] },
  },
  coach: {
    WFRC: { meaning: "waits for the referee's call", next: ["AETM"], aliases: ["WRC"] },
    AETM: { meaning: "waits for three to stand", next: ["WHTL"], aliases: ["AT", "AST", "ASTM", "ASMT"] },
    WHTL: { meaning: "waits for the decision", next: ["WFRC"], aliases: ["WT", "WTR", "WTRL", "WATL", "WCTL"] },
  },
  contestant: {
    STB: { meaning: "waits on the bench to be picked", next: ["SIP"], aliases: ["SAB", "SIT"] },
    SIP: { meaning: "waits for the trial to start", next: ["DYB"], aliases: ["POS"] },
    DYB: { meaning: "pulls, then waits for the decision", next: ["STB"], aliases: [] },
  },
};

/** A state that is not known yet. */
export const BLANK = "";
/** A word that no reading explains. */
export const STRANGE = "?";

/** A damaged file could hold any number of words. */
const MAX_WORDS = 256;

export function knownState(role: Role, word: string): string | undefined {
  const upper = word.toUpperCase();
  return Object.entries(LIFE_CYCLES[role]).find(
    ([name, { aliases }]) => name === upper || aliases.includes(upper),
  )?.[0];
}

/** Learns one log's words for one role's states. */
export class Vocabulary {
  private readonly words = new Map<string, string>();
  private firstNumber = 1;

  constructor(
    private readonly role: Role,
    private readonly report: ReportFinding,
  ) {}

  readState(word: string, previous: string, line: LogLine): string {
    const learnt = this.words.get(word);
    if (learnt !== undefined) return learnt;
    const state = this.lookUp(word) ?? this.infer(previous) ?? STRANGE;
    if (state === STRANGE) {
      const expected = Object.keys(LIFE_CYCLES[this.role]).join(", ");
      this.report(
        "unreadable",
        line,
        `"${word.slice(0, 20)}" is no state of a ${this.role}; expected one of ${expected}`,
      );
    }
    if (this.words.size < MAX_WORDS) this.words.set(word, state);
    return state;
  }

  /** The log's own word for a state, or the state's meaning while the log has shown none. */
  wordFor(state: string): string {
    const word = [...this.words].find(([, meant]) => meant === state)?.[0];
    return word ?? `"${LIFE_CYCLES[this.role][state].meaning}"`;
  }

  private lookUp(word: string): string | undefined {
    if (/^([#?_-]*|NON|NONE|NEW|NULL)$/i.test(word)) return BLANK;
    if (!/^\d+$/.test(word)) return knownState(this.role, word);
    if (Number(word) === 0) this.firstNumber = 0;
    return Object.keys(LIFE_CYCLES[this.role])[Number(word) - this.firstNumber];
  }

  /** A new word stands for the next state that has no word yet. */
  private infer(previous: string): string | undefined {
    const cycle = LIFE_CYCLES[this.role];
    const candidates = previous === BLANK ? Object.keys(cycle).slice(0, 1) : (cycle[previous]?.next ?? []);
    const taken = new Set(this.words.values());
    return candidates.find((state) => !taken.has(state));
  }
}
