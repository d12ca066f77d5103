import { printable } from "../terminal/printable.js";
import { textWidth } from "../terminal/text.js";

/** Rows of cells as lines of a table. A column that holds a number is set to the right. */
export function alignColumns(rows: readonly (readonly (string | number)[])[]): string {
  const columns = rows[0].map((_, column) => {
    const cells = rows.map((row) => printable(String(row[column])));
    const width = cells.reduce((widest, cell) => Math.max(widest, textWidth(cell)), 0);
    const isNumeric = rows.some((row) => typeof row[column] === "number");
    return cells.map((cell) => {
      const gap = " ".repeat(width - textWidth(cell));
      return isNumeric ? gap + cell : cell + gap;
    });
  });
  return rows
    .map((_, row) =>
      columns
        .map((cells) => cells[row])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
