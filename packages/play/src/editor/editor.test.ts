import { Cell, formatTrack, generateTrack, parseTrack } from "@arcade/racetrack";
import { describe, expect, test } from "vitest";
import { SearchService } from "../race/index.js";
import { Draft, Editor, Inspector, makeBlank, readUnfinished, SHEET_SIZES } from "./index.js";

/** A map as it is written in these tests: indented, with dots for road. */
const tidy = (map) => `${map.trim().replace(/^ +/gm, "").replaceAll(".", " ")}\n`;
const open = (map) => new Editor(readUnfinished(tidy(map)));
const expectMap = (editor, map) => expect(formatTrack(editor.track)).toBe(tidy(map));

function draw(editor, tool, ...cells) {
  editor.tool = tool;
  for (const [at, [x, y]] of cells.entries()) editor[at === 0 ? "press" : "drag"]({ x, y });
  editor.release();
}

const BEND = `
  #########
  #.......#
  #.......#
  ######..#
  ######..#
  ######..#
  #########`;

describe("the brush", () => {
  test("is round, fills the way between two events, and leaves a wall round the sheet", () => {
    const editor = new Editor(makeBlank({ width: 14, height: 7 }));
    draw(editor, "road", [3, 3], [40, 3]);
    expectMap(
      editor,
      `
      ##############
      ##...........#
      #............#
      #............#
      #............#
      ##...........#
      ##############`,
    );
  });

  test("at its thinnest erases a wall that no car slips through, and what lies under it", () => {
    const editor = open(`
      #######
      #.a.>.#
      #...>.#
      #b..>.#
      #######`);
    editor.brush = 1;
    draw(editor, "wall", [2, 1], [4, 3]);
    expectMap(
      editor,
      `
      #######
      #.##>.#
      #..##.#
      #b..#.#
      #######`,
    );
  });

  test("paints road round the line and the cars, and a stroke that changes nothing is no step", () => {
    const editor = open("#####\n#a.>#\n#####");
    draw(editor, "road", [0, 1], [4, 1]);
    expectMap(editor, "#####\n#a.>#\n#####");
    expect(editor.canUndo).toBe(false);
  });
});

describe("the finish line", () => {
  test("goes from wall to wall the way of the drag, and there is only one", () => {
    const editor = open(BEND);
    draw(editor, "finish", [3, 2], [1, 1]);
    expectMap(editor, BEND.replaceAll("#.......#", "#..<....#"));
    draw(editor, "finish", [7, 4], [7, 9]);
    expectMap(
      editor,
      `
      #########
      #.......#
      #.......#
      ######..#
      ######vv#
      ######..#
      #########`,
    );
  });

  test("may be drawn across the road, points away from the first car, and turns round at a tap", () => {
    const editor = open(BEND);
    draw(editor, "car", [5, 1]);
    draw(editor, "finish", [2, 0], [2, 4]);
    expect(formatTrack(editor.track)).toContain("# <  a  #\n# <     #");
    draw(editor, "finish", [2, 2]);
    expect(formatTrack(editor.track)).toContain("# >  a  #\n# >     #");
  });

  test("is refused on a wall and through a car", () => {
    const editor = open(BEND);
    draw(editor, "finish", [1, 4]);
    expect(editor.refusal).toMatch(/across the road/);
    draw(editor, "car", [2, 1]);
    draw(editor, "finish", [2, 2]);
    expect(editor.refusal).toMatch(/A car stands/);
    expect(formatTrack(editor.track)).not.toMatch(/[<>^v]/);
  });
});

test("cars are added, moved and taken away, up to nine, and move in the order of their file", () => {
  const editor = open(BEND);
  for (const x of [1, 2, 3]) draw(editor, "car", [x, 2]);
  draw(editor, "car", [1, 2]);
  draw(editor, "car", [3, 2], [4, 1]);
  draw(editor, "car", [2, 2], [3, 2], [2, 2]);
  draw(editor, "car", [2, 2], [2, 4]);
  expect(editor.refusal).toMatch(/free cell of road/);
  expect(formatTrack(editor.track)).toContain("#   c   #\n# b     #");
  for (const y of [1, 2, 3, 4]) for (const x of [6, 7]) draw(editor, "car", [x, y]);
  expect(editor.refusal).toMatch(/9 cars at most/);
  expect(editor.track.cars.map(({ id }) => id).join("")).toBe("cadbefghi");
  expect(parseTrack(formatTrack(editor.track))).toEqual(editor.track);
});

describe("the history", () => {
  test("undoes a gesture or a new start as one step, and keeps its redo through a cancelled gesture", () => {
    const editor = open(BEND);
    draw(editor, "wall", [1, 1], [3, 1], [7, 5]);
    const drawn = editor.track;
    editor.replace(generateTrack({ seed: 1 }));
    editor.undo();
    editor.undo();
    editor.press({ x: 1, y: 1 });
    editor.cancel();
    expectMap(editor, BEND);
    editor.redo();
    expect(editor.track).toBe(drawn);
    draw(editor, "road", [1, 1]);
    expect(editor.canRedo).toBe(false);
  });

  test.each([
    [SHEET_SIZES.at(-1), 70, 64],
    [SHEET_SIZES[0], 1010, 1000],
  ])("on a sheet of %o forgets the oldest of %i steps", (size, made, kept) => {
    const editor = new Editor(makeBlank(size));
    for (let step = 0; step < made; step++) draw(editor, step % 2 ? "wall" : "road", [9, 9]);
    let steps = 0;
    for (; editor.canUndo; steps++) editor.undo();
    expect(steps).toBe(kept);
  });
});

test("every sheet can be generated, and a file is refused for its size or its fault", () => {
  for (const size of SHEET_SIZES) {
    expect(readUnfinished(formatTrack(generateTrack({ seed: 1, ...size })))).toMatchObject(size);
  }
  expect(() => readUnfinished(formatTrack(makeBlank({ width: 1000, height: 501 })))).toThrow(/500,000 cells at most/);
  expect(() => readUnfinished("####\n#  #\n###\n")).toThrow(/line 3 has 3 characters/);
});

describe("a draft", () => {
  const makeShelf = (text = null) => ({
    text,
    read() {
      return this.text;
    },
    write(text) {
      this.text = text;
    },
  });

  test("of version 1 is read, with no car too, and written the same", () => {
    const text = "Arcade track draft 1\n\n####\n# >#\n####\n";
    const track = new Draft(makeShelf(text)).load();
    expect([...track.cells.subarray(4, 8)]).toEqual([Cell.Wall, Cell.Road, Cell.FinishRight, Cell.Wall]);
    const shelf = makeShelf();
    new Draft(shelf).save(track);
    expect(shelf.text).toBe(text);
  });

  test.each([
    ["Arcade track draft 2\n\n###\n", /later version/],
    ["Arcade track draft 1\n\n####\n#  #\n#", /line 3 has 1 characters/],
  ])("that cannot be read is named, and kept until it is released: %j", (text, cause) => {
    const shelf = makeShelf(text);
    const draft = new Draft(shelf);
    expect(draft.load()).toBeNull();
    draft.save(open(BEND).track);
    expect([draft.trouble, shelf.text]).toEqual([expect.stringMatching(cause), text]);
    draft.release();
    draft.save(open(BEND).track);
    expect([draft.trouble, shelf.text]).toEqual(["", expect.stringContaining(tidy(BEND))]);
  });

  test("that cannot be stored is named", () => {
    const refuse = () => {
      throw new Error("denied");
    };
    const draft = new Draft({ read: refuse, write: refuse });
    expect(draft.load()).toBeNull();
    draft.save(open(BEND).track);
    expect(draft.trouble).toMatch(/cannot be stored/);
  });
});

describe("the inspector", () => {
  const makeInspector = () => new Inspector(new SearchService(), () => {});

  test("places the check's remarks, and traces the best lap", async () => {
    const inspector = makeInspector();
    await inspector.inspect(open(BEND).track);
    expect(inspector.remarks).toMatchObject([
      { code: "no-cars", cell: null },
      { code: "no-finish", cell: null },
    ]);
    await inspector.inspect(open("#########\n#a.....>#\n#.......#\n#########").track);
    expect(inspector.remarks).toMatchObject([{ code: "line-gap", cell: { x: 7, y: 2 } }]);
    expect([inspector.verdict, inspector.lap.map(({ x }) => x)]).toEqual(["Best lap: 3 moves", [1, 2, 4, 7]]);
  });

  test("tells only of the latest track", async () => {
    const inspector = makeInspector();
    await Promise.all(["#a.>#", "#a#>#"].map((map) => inspector.inspect(open(map).track)));
    expect(inspector).toMatchObject({ verdict: "No lap for car a", lap: [], remarks: [{ cell: { x: 1, y: 0 } }] });
  });
});
