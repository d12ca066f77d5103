import { Option } from "commander";
import { stringify } from "csv-stringify/sync";

export function csvOption(): Option {
  return new Option("--csv <file>", "also write the report there, for a spreadsheet");
}

/** Rows under a header. Users' text is no formula, and the byte-order mark has Excel read accents right. */
export function formatCsv(columns: readonly string[], rows: readonly Readonly<Record<string, unknown>>[]): string {
  return stringify([...rows], { columns, header: true, bom: true, escape_formulas: true });
}
