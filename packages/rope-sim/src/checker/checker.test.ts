import { expect, test } from "vitest";
import { checkLog, formatLog, playMatch } from "../index.js";

async function logOf(settings = {}, seed = 1) {
  const events = [];
  await playMatch({ seed, settings, coaches: ["random", "thrifty"], onEvent: (event) => events.push(event) });
  return formatLog(events);
}

const own = await logOf();
const lines = own.split("\n");
const lineOf = (pattern) => lines.findIndex((line) => pattern.test(line)) + 1;
const edit = (line, change) => lines.with(line - 1, change(lines[line - 1])).join("\n");
const unsigned = (log) => log.slice(0, log.indexOf("Legend")).replace(/^arcade-rope-log.*\n/m, "");
const codes = (log) => checkLog(log).findings.map(({ code }) => code);
const mirrored = (log) => log.replace(/ (-?\d+)$/gm, (all, mark, at) => (log[at - 1] === "e" ? all : ` ${-mark}`));

test.each([
  {},
  { knockOut: 3 },
  { knockOut: 9, trials: 9 },
  { games: 5 },
  { fatigue: 7, recovery: 0 },
  { stopWhenDecided: true },
])("our own logs are strictly clean with %o", async (settings) => {
  for (let seed = 1; seed <= 5; seed++) {
    expect(checkLog(await logOf(settings, seed), { strict: true })).toMatchObject({ verdict: "clean", findings: [] });
  }
});

test.each([
  ["too-many-up", /^WTC/, (row) => row.replace("STB", "SIP")],
  ["early-pull", /SIP/, (row) => row.replace("SIP", "DYB")],
  ["game-result", /^Game \d was won/, (text) => text.replace(/won.*/, "a draw.")],
  ["match-result", /^Match was won/, () => "Match was a draw."],
  ["transition", /^TRD/, (row) => row.replace("TRD", "EOM")],
  ["unreadable", /^TRD/, (row) => row.slice(0, 40)],
  ["unreadable", /^WTC/, (row) => row.replace("STB", "ZZZ")],
])("a planted %s is found on its line", (code, pattern, change) => {
  const line = lineOf(pattern);
  expect(checkLog(edit(line, change)).findings).toContainEqual(expect.objectContaining({ code, line }));
});

test.each([
  ["missed-knock-out", { knockOut: 20, strengthPerUnit: 1 }],
  ["too-many-trials", { trials: 7, knockOut: 99 }],
  ["too-many-games", { games: 4 }],
  ["strength", { fatigue: 2 }],
])("a match by other rules that does not say so shows %s", async (code, settings) => {
  expect(codes(unsigned(await logOf(settings)))).toContain(code);
});

test.each([{ knockOut: 20, strengthPerUnit: 1 }, { trials: 9, knockOut: 99 }, { games: 5 }, { fatigue: 2 }])(
  "a log with %o that is cut short is judged by its own settings, and its neighbours by theirs",
  async (settings) => {
    const whole = await logOf(settings);
    const cut = whole.slice(0, whole.lastIndexOf("\nEOG") + 1);
    for (const log of [cut, own + cut, cut + own]) {
      expect(checkLog(log, { strict: true })).toMatchObject({ verdict: "incomplete", findings: [] });
    }
  },
);

test("a mark that goes to the weaker trio is a breach", () => {
  expect(codes(mirrored(own))).toContain("mark-direction");
});

const foreign = unsigned(own);
const isRow = (line) => /^[A-Z]{3} .* \. /.test(line);
const keepRows = (keep) => (log) => {
  let [nth, game] = [0, 0];
  const kept = (line) => {
    if (/^Game \d$/.test(line)) game++;
    return !isRow(line) || keep({ line, nth: nth++, game, trial: Number(line.split(/ +/).at(-2)) });
  };
  return log.split("\n").filter(kept).join("\n");
};
const withoutTrial = (pick) => (log) => {
  const last = Number(/^EOG.* (\d+) +\S+$/m.exec(log)[1]);
  return keepRows(({ line, game, trial }) => game !== 1 || trial !== pick(last) || line.startsWith("EOG"))(log);
};

test.each(
  Object.entries({
    "one row": keepRows(({ nth }) => nth === 0),
    "one row and the match's result": (log) => keepRows(({ nth }) => nth === 0)(log).replace(/^Game .*\n/gm, ""),
    "every other row": keepRows(({ nth }) => nth % 2 === 0),
    "every third row": keepRows(({ nth }) => nth % 3 === 2),
    "only the games' ends": keepRows(({ line }) => /^EO/.test(line)),
    "no pulls": keepRows(({ line }) => !line.includes("DYB")),
    "no rows of game 2": keepRows(({ game }) => game !== 2),
    "nothing of game 2": (log) => log.replace(/^Game 2\n.*?^Game 2 was.*?\n/ms, ""),
    "no first trial": withoutTrial(() => 1),
    "no last trial": withoutTrial((last) => last),
    "a hole in the middle": keepRows(({ nth }) => nth < 15 || nth > 45),
    "most rows unreadable": (log) => log.replace(/^(TRD|WTC).*/gm, (row) => row.slice(0, 50)),
    "no marks": (log) => log.replace(/^([A-Z]{3} .* \. .*) \S+$/gm, "$1 --"),
    "no strengths": (log) => log.replace(/(STB|SIP|DYB) +\d+/g, "$1 --"),
    "a result with no game": (log) => log.replace(/^EOM/m, "Game 4 was a draw.\nEOM"),
  }),
)("a log with %s is incomplete, and says what could not be checked", (_, damage) => {
  for (const log of [own, foreign]) {
    const { verdict, unchecked } = checkLog(damage(log));
    expect([verdict, unchecked[0]?.message]).toEqual(["incomplete", expect.stringContaining("cannot be checked")]);
  }
});

test("one damaged row is only a warning, and a wrong result stays a breach beside a cut", () => {
  for (let line = lineOf(/^TRD/); line < lineOf(/^TRD/) + 52; line++) {
    expect(checkLog(edit(line, (row) => row.slice(0, 40))).verdict).toBe("clean");
  }
  const lie = withoutTrial(() => 1)(own).replace(/^Game 1 was .*/m, (line) =>
    line.includes("draw") ? "Game 1 was won by team 1." : "Game 1 was a draw.",
  );
  expect(codes(lie)).toEqual(["game-result"]);
  expect(codes(own.replace(/^Match was/m, "Match was a draw.\nMatch was"))).toEqual(["match-result"]);
});

test("another's log may give team 1 the positive side, but not in one game only", () => {
  expect(checkLog(mirrored(foreign))).toMatchObject({ verdict: "clean", findings: [] });
  const at = foreign.indexOf("Game 2\n");
  expect(checkLog(mirrored(foreign.slice(0, at)) + foreign.slice(at)).verdict).toBe("breach");
});

test("rules other than the standard ones are named, and must be possible and stated alike", async () => {
  const [easy, long] = [await logOf({ games: 1, trials: 1 }), await logOf({ games: 4 })];
  expect(checkLog(own)).not.toHaveProperty("settings");
  expect(checkLog(own + easy + long)).toMatchObject({
    verdict: "clean",
    settings: { games: 1, trials: 1, knockOut: 4 },
    laterSettings: [{ games: 4 }],
  });
  for (const log of [easy.replace("fatigue=1 recovery=1\n", "fatigue=2\n"), own.replace("games=3", "games=0")]) {
    expect(checkLog(log)).toMatchObject({
      verdict: "incomplete",
      unchecked: [{ message: expect.stringContaining("these settings") }],
    });
  }
});

test("a finding uses the log's own words, and quotes its row", () => {
  const line = lineOf(/DYB/) + 1;
  const log = edit(line, (row) => row.replace("WHTL", "AETM"))
    .replace(/WHTL/g, "WT")
    .replace(/AETM/g, "AT")
    .replace(/WFRC/g, "WRC");
  expect(checkLog(log).findings[0]).toMatchObject({
    line,
    message: "coach 1 goes from WT to AT; expected WRC",
    text: log.split("\n")[line - 1],
  });
  const lettered = foreign.replace(/team (\d)/g, (_, team) => `team ${"AB"[team - 1]}`);
  expect(checkLog(lettered.replace(/^Match was.*/m, "Match was a draw.")).findings[0].message).toMatch(/team [AB]/);
});

test("a clock that runs back is a warning, and a breach when strict", () => {
  const back = lineOf(/^WTC/);
  const stamp = (line, index) =>
    /^[A-Z]{3} /.test(line) ? line + ` ${index + 1 === back ? 0 : index}`.repeat(13) : line;
  const log = lines.map(stamp).join("\n");
  expect(checkLog(log)).toMatchObject({ verdict: "clean", findings: [{ code: "clock-order", line: back }] });
  expect(checkLog(log, { strict: true }).verdict).toBe("breach");
});

const respell = (words) => (log) => log.replace(/\b[A-Z]{3,4}\b/g, (word) => words[word] ?? word);
test.each(
  Object.entries({
    "other abbreviations": respell({ SOG: "SOF", TRD: "TR", WTC: "WFTC", AETM: "AT", STB: "SAB", SIP: "POS" }),
    "numbered states": respell({ STB: "001", SIP: "002", DYB: "003", WFRC: "0", AETM: "1", WHTL: "2" }),
    "words of its own": respell({ TRD: "PRONTO", EOG: "FIM", STB: "BANCO", SIP: "PE", DYB: "PUXA" }),
    "blank states": (log) => log.replace(/^SOM.*/m, (row) => row.replace(/WFRC|STB/g, " ")),
    "teams from 0": (log) => log.replace(/team (\d)/g, (_, team) => `team${team - 1}`),
    "lettered teams": (log) => log.replace(/team (\d)/g, (_, team) => `team ${"AB"[team - 1]}`),
    "the winner's score first": (log) =>
      log.replace(/\((\d)-(\d)\)\./, (_, a, b) => (a > b ? `(${a}-${b})` : `(${b}-${a})`)),
    "no headings": (log) => log.replace(/^(Game \d|.*Description.*)\n/gm, ""),
    "a late mark": (log) => {
      let shown = "0";
      let referee = "";
      return log.replace(/^([A-Z]{3}) (.*) (\S+)$/gm, (_, state, middle, mark) => {
        if (state === "WTC" && referee !== "WTC") shown = mark;
        referee = state;
        return `${state} ${middle} ${shown}`;
      });
    },
    "colours and prompts": (log) => `$ cat log\n${log.replaceAll("DYB", "\x1b[1;31mDYB\x1b[0m")}$ `,
    "two runs": (log) => log + log,
  }),
)("a correct log with %s is clean", (_, rewrite) => {
  expect(checkLog(rewrite(unsigned(own)))).toMatchObject({ verdict: "clean", findings: [] });
});

test("a cut log is incomplete and says who waits, however it is cut into pieces", () => {
  const since = lineOf(/^WTC/);
  const report = checkLog([...lines.slice(0, since).join("\r\n")]);
  expect(report.verdict).toBe("incomplete");
  expect(report.waiting[0]).toMatchObject({ entity: "referee", state: "WTC", since });
});

test("a flood of findings is counted, not kept", () => {
  const { findings, omitted, totals } = checkLog(`${"TRD WFRC STB\n".repeat(150)}${own}`);
  expect([findings.length, omitted, totals]).toEqual([100, 50, { unreadable: 150 }]);
});

test("text without a row and a log of a later version are refused", () => {
  expect(() => checkLog("tea\nbread\n")).toThrow(/no line is a row/);
  expect(() => checkLog(own.replace("version=1", "version=2"))).toThrow(/version 2/);
});

test("bytes are refused, with the way to read them", () => {
  expect(() => checkLog(new TextEncoder().encode(own))).toThrow(/utf8/);
});

test.each([
  ["a mark that jumps", own.replace(/^(EOG.*)([1-9])$/m, "$1$20"), "breach"],
  ["rows played by another rule than the stated one", own.replace("strengthPerUnit=5", "strengthPerUnit=1"), "breach"],
  ["a winner that cannot be read", own.replace(/(Game 2 was won by team) \d/, "$1 one"), "incomplete"],
  ["the result of another game", own.replace("Game 2 was", "Game 7 was"), "incomplete"],
  ["no result for a game", own.replace(/^Game 2 was.*\n/m, ""), "incomplete"],
])("our own log with %s is not clean", (_, log, verdict) => {
  expect(log).not.toBe(own);
  expect(checkLog(log).verdict).toBe(verdict);
});

test("a sweep that is given to the wrong team is not clean, unless its score shows that teams count from 0", async () => {
  const logs = await Promise.all(Array.from({ length: 20 }, (_, seed) => logOf({}, seed)));
  const fromZero = unsigned(logs.find((log) => log.includes("team 2 (0-3)"))).replaceAll("team 2", "team 1");
  expect(checkLog(fromZero).verdict).toBe("clean");
  expect(checkLog(fromZero.replace("(0-3)", "(3-0)")).verdict).toBe("incomplete");
});
