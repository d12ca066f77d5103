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
  const { findings, omitted } = checkLog(`${"TRD WFRC STB\n".repeat(150)}${own}`);
  expect([findings.length, omitted]).toEqual([100, 50]);
});

test("text without a row and a log of a later version are refused", () => {
  expect(() => checkLog("tea\nbread\n")).toThrow(/no line is a row/);
  expect(() => checkLog(own.replace("version=1", "version=2"))).toThrow(/version 2/);
});

test("bytes are refused, with the way to read them", () => {
  expect(() => checkLog(new TextEncoder().encode(own))).toThrow(/utf8/);
});
