import {
  type Camera,
  type CellView,
  type Point,
  type Relation,
  radiusOf,
  relationOf,
  scaleOf,
  toScreen,
} from "@arcade/agar-engine";
import { teamCoat } from "@arcade/play/agar";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { type Color, THEME } from "../../../terminal/color.js";
import { fit, textWidth } from "../../../terminal/text.js";
import type { BoardContents } from "./board.js";
import { chooseGround, DARK_TEXT } from "./palette.js";

/** The mark before a name, which says what that cell is to the player. */
export const MARKS: Readonly<Record<Relation, { char: string; color: Color }>> = {
  own: { char: "", color: THEME.text },
  teammate: { char: "◆", color: 0x87d7ff },
  prey: { char: "▼", color: THEME.accent },
  threat: { char: "▲", color: THEME.bad },
  peer: { char: "=", color: THEME.dim },
};

const NAME_COLUMNS = 14;

/** Columns that a cell needs beside its label, for the rim and its curve. */
const LABEL_MARGIN = 4;

/** Rows at the top and at the bottom that labels keep off: a bar, and the row that would read as a part of it. */
const EDGE_ROWS = 2;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Whether a label would lie on an area, or touch its side. */
function meets(label: Area, { x, y, width, height }: Area): boolean {
  return label.y >= y && label.y < y + height && x <= label.x + label.width && label.x <= x + width;
}

/**
 * Puts each name on its cell, or where it does not fit, above or below it. Larger cells choose first, and a label
 * keeps clear of the others and of what is `covered`.
 */
export function drawLabels(
  canvas: Canvas,
  area: Area,
  scene: BoardContents,
  camera: Camera,
  covered: readonly Area[],
): void {
  const screen = { width: area.width, height: area.height * 2 };
  const cells = scene.cells.toSorted((a, b) => b.size - a.size || a.id - b.id);
  const own = cells.filter(({ owner }) => owner === scene.player?.id);
  const named = new Set<number>();
  const taken = [...covered];
  const nearestRow = (row: number): number => Math.max(EDGE_ROWS, Math.min(area.height - 1 - EDGE_ROWS, row));
  const claim = (middle: number, row: number, width: number): Area | null => {
    const x = Math.max(0, Math.min(area.width - width, Math.round(middle - width / 2)));
    const spot = { x: area.x + x, y: area.y + row, width, height: 1 };
    if (taken.some((other) => meets(spot, other))) return null;
    taken.push(spot);
    return spot;
  };

  for (const cell of cells) {
    const { x, y } = toScreen(camera, screen, cell);
    const radius = radiusOf(cell.size) * scaleOf(camera, screen);
    if (x + radius < 0 || x - radius > screen.width || y + radius < 0 || y - radius > screen.height) continue;
    const relation = relationTo(cell, own, scene);
    const mark = relation ? MARKS[relation] : MARKS.own;
    const name = fit(cell.name, NAME_COLUMNS);
    const width = textWidth(mark.char + name);
    const { body } = teamCoat(cell.team);
    const onCell = { fg: DARK_TEXT, bg: body, bold: true };
    // A cell that is only partly in view, as a large threat is at first, has its label on that part.
    const row = nearestRow(Math.floor(y / 2));
    const offCentre = Math.max(0, Math.abs(2 * row + 1 - y) - 1);
    const columnsInRow = 2 * Math.sqrt(Math.max(0, radius ** 2 - offCentre ** 2));

    const inside = width + LABEL_MARGIN <= columnsInRow ? claim(x, row, width) : null;
    if (inside) canvas.text(inside.x, inside.y, mark.char + name, onCell);
    const above = Math.floor((y - radius) / 2 - 0.75);
    const rowOutside = nearestRow(above < EDGE_ROWS ? Math.ceil((y + radius) / 2 - 0.25) : above);
    // Of a player's small pieces only the largest is named, or an explosion would be a cloud of text.
    const outside = inside || named.has(cell.owner) ? null : claim(x, rowOutside, width);
    if (outside) {
      // On the bare board's colour, since a cell or a spike may lie behind it.
      const bg = chooseGround(canvas.colors).board;
      const end = canvas.text(outside.x, outside.y, mark.char, { fg: mark.color, bg, bold: true });
      canvas.text(end, outside.y, name, { fg: relation === "own" ? THEME.text : body, bg, bold: relation === "own" });
    }
    const alone = inside || outside || !mark.char || columnsInRow === 0 ? null : claim(x, row, 1);
    if (alone) canvas.text(alone.x, alone.y, mark.char, onCell);
    if (inside || outside) named.add(cell.owner);
  }
}

/** What a cell is to the nearest of the player's own, which is the one that it would meet. */
function relationTo(cell: CellView, own: readonly CellView[], { player, settings }: BoardContents): Relation | null {
  if (own.length === 0) return cell.team === player?.team ? "teammate" : null;
  const nearest = own.reduce((best, mine) => (distance(mine, cell) < distance(best, cell) ? mine : best));
  return relationOf(nearest, cell, settings);
}
