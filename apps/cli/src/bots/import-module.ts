import { register } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

const CAPITALS_HOOK = `export const load = (url, context, next) =>
  next(url, /\\.(?![cm]?js$)[CcMm]?[Jj][Ss]$/.test(url) ? { format: /cjs$/i.test(url) ? "commonjs" : "module" } : context);`;

/** Imports a user's file. Node by itself knows no ending in capitals, such as `.MJS`. */
export function importModule<Exports>(file: string): Promise<Exports> {
  if (/[A-Z]/.test(extname(file))) register(`data:text/javascript,${encodeURIComponent(CAPITALS_HOOK)}`);
  return import(pathToFileURL(file).href);
}
