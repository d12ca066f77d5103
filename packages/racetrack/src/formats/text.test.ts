import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MOVES } from "../rules/nine-moves.js";
import { formatTrack } from "../rules/track.js";
import { formatMoves, parseMoves } from "./move-list.js";
import { parsePoints } from "./points.js";
import { TrackError } from "./problem.js";
import { MAX_FILE_BYTES } from "./text.js";
import { checkTrack } from "./track-check.js";
import { parseTrack } from "./track-file.js";

const SEEDED = { seed: 7, numRuns: 300 };
const FIELD = { width: 50, height: 50, cells: new Uint8Array(2500) };

const FORMS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "CR CR LF": (text) => text.replaceAll("\n", "\r\r\n"),
  "Unicode line separators": (text) => text.replaceAll("\n", "\u2028"),
  "no final newline": (text) => text.slice(0, -1),
  "a byte-order mark": (text) => Buffer.from(`\uFEFF${text}`),
  "a title in another code page": (text) =>
    Buffer.concat([Buffer.from("Gr\xF6\xDFte \x93Runde\x94\x85\n\n", "latin1"), Buffer.from(text)]),
  "a note in another code page": (text) =>
    Buffer.concat([Buffer.from(text), Buffer.from("\n# f\x9Fr dich\n", "latin1")]),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "Ctrl-Z at the end": (text) => `${text}\u001A`,
  "decomposed accents": (text) => text.normalize("NFD"),
  "zero-width characters": (text) => text.replaceAll(" ", "\u200B \u200D").replaceAll("\n", "\u200E\n"),
  "narrow no-break spaces": (text) => text.replaceAll(" ", "\u202F"),
  "a Markdown code block": (text) => `# Mine\nTry this:\n\`\`\`text\n${text}\`\`\`\nHave fun.\n`,
};

describe.each([
  ["a track", parseTrack, "######\n#§  >#\n#é  >#\n######\n"],
  ["a move list", parseMoves, "UP LEFT\n-1 0\n"],
  ["a points file", (source) => parsePoints(source, FIELD), "2\n(X:2, Y:1)\n3 4\n"],
])("%s", (_, parse, clean) => {
  test.each(Object.keys(FORMS))("with %s reads the same as a clean one", (form) => {
    expect(parse(FORMS[form](clean))).toEqual(parse(clean));
  });

  test.each([
    ["rich-text", "{\\rtf1\\ansi UP\\par}"],
    ["binary", new Uint8Array([80, 75, 3, 4, 20, 0])],
    ["binary", Buffer.from(clean, "utf16le")],
    ["too-large", "#".repeat(17 * 2 ** 20)],
    ["too-large", new Uint8Array(MAX_FILE_BYTES + 1)],
  ])("is refused as %s", (code, source) => {
    expect(() => parse(source)).toThrow(expect.objectContaining({ code, line: 1 }));
  });

  test("is read, or refused with a place and a cure, whatever it holds", () => {
    const piece = fc.constantFrom(...'## \n\n\r\t>^aS1-,;"\u001A\u200D\u0301\uD83D🚗', "```", "UP", "####\n");
    const damaged = fc
      .tuple(fc.nat(clean.length), piece)
      .map(([at, text]) => clean.slice(0, at) + text + clean.slice(at + 1));
    const sources = fc.oneof(
      fc.uint8Array(),
      fc.string({ unit: "binary" }),
      fc.string({ unit: piece, size: "medium" }),
      damaged,
    );
    const property = fc.property(sources, (source) => {
      checkTrack(source);
      try {
        parse(source);
      } catch (error) {
        expect(error).toBeInstanceOf(TrackError);
        expect(Math.min(error.line, error.column)).toBeGreaterThan(0);
        expect(error.message).toMatch(/[:;] \w/);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });
});

test("any track that is written reads back the same", () => {
  const tracks = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 })).chain(([width, height]) => {
    const size = width * height;
    const kinds = fc.array(fc.constantFrom(0, 0, 0, 1, 1, 1, 1, 2, 3, 4, 5), { minLength: size, maxLength: size });
    return fc.tuple(kinds, fc.nat(size - 1), fc.constantFrom(..."aX1§🚗")).map(([cells, at, id]) => ({
      width,
      height,
      cells: Uint8Array.from(cells.with(at, 0)),
      cars: [{ id, x: at % width, y: Math.floor(at / width) }],
    }));
  });
  const property = fc.property(tracks, (track) => {
    const text = formatTrack(track);
    // Road behind a right-hand wall on every row cannot be told from stray spaces.
    fc.pre(!text.split("\n").every((row) => /^ *$|# +$/.test(row)));
    expect(parseTrack(text)).toEqual(track);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test("any move list that is written reads back the same", () => {
  const property = fc.property(fc.array(fc.constantFrom(...MOVES)), (moves) => {
    expect(parseMoves(formatMoves(moves))).toEqual(moves);
  });
  fc.assert(property, SEEDED);
});

test("any points that are written read back the same", () => {
  const lists = fc.uniqueArray(fc.record({ x: fc.nat(49), y: fc.nat(49) }), { minLength: 1, selector: JSON.stringify });
  const property = fc.property(lists, fc.constantFrom("(X:%, Y:%)", "x:% y:%", "%;%", "%,%", "% %"), (points, form) => {
    const text = points.map(({ x, y }) => form.replace("%", x).replace("%", y)).join("\n");
    expect(parsePoints(text, FIELD)).toEqual(points);
  });
  fc.assert(property, SEEDED);
});

test.each(["\x80", "\x8E", "\x82\xA0"])(
  "a car saved as the bytes %j gets one error, with its place and the cure",
  (car) => {
    expect(checkTrack(Buffer.from(`Mine\n\n######\n#a${car} >#\n######`, "latin1")).problems).toMatchObject([
      { code: "not-utf8", line: 4, column: 3, message: expect.stringContaining("save the file as UTF-8") },
    ]);
  },
);

test("the largest track opens with a title, in UTF-16 with CRLF", () => {
  const wall = `${"#".repeat(4096)}\r\n`;
  const text = `\uFEFFThe largest\r\n\r\n${wall.repeat(4095)}${"#a >".padEnd(4096, "#")}\r\n`;
  const { width, height, cars } = parseTrack(Buffer.from(text, "utf16le"));
  expect([width, height, cars]).toEqual([4096, 4096, [{ id: "a", x: 1, y: 4095 }]]);
});

test.each([
  ["moves", parseMoves],
  ["points", (source) => parsePoints(source, FIELD)],
])("a list of %s that is bad from its first line is not read to its end", (_, parse) => {
  expect(() => parse(`${"sideways\n".repeat(100)}\u0000`)).toThrow(/^line 1 is not/);
});

test.each(["🏎️", "👩🏽‍🚀", "🇨🇭", "👨‍👩‍👧"])("the emoji %s is one car on one cell", (id) => {
  expect(parseTrack(`#####\n#${id} >#\n#####`).cars).toEqual([{ id, x: 1, y: 1 }]);
});

test.each([
  "x,y\n2,1",
  'sep=;\n"X";"Y"\n"2";"1"\n;',
  "2\t1\t",
  "1,\n2.0,1.0",
  '"(X:2, Y:1)"',
  "[2, 1],",
  "2.0e+00 1.0e+00",
  "２，１",
])("the spreadsheet's %j is the point (2, 1)", (text) => expect(parsePoints(text, FIELD)).toEqual([{ x: 2, y: 1 }]));

test.each(["2.5,1", "2,1,3"])("%j is not guessed to be a point", (text) => {
  expect(() => parsePoints(text, FIELD)).toThrow(expect.objectContaining({ code: "bad-point", line: 1 }));
});

test.each(["\u22121 1", "\u20131 +1", "-1,1", '"-1";"1"', "“down-left”", "DOWN_LEFT,,"])("%j is DOWN_LEFT", (text) => {
  expect(parseMoves(text)).toEqual(["DOWN_LEFT"]);
});

test("what is neither text nor bytes is refused by name", () => {
  for (const source of [undefined, ["#a >#"], new ArrayBuffer(4), Promise.resolve("#a >#")]) {
    expect(() => parseTrack(source)).toThrow(/from its text, or from a Uint8Array/);
  }
});
