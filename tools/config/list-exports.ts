import { fileURLToPath } from "node:url";
import ts from "typescript";
import { compilerOptions } from "./tsconfig.json";

/** What an entry point promises. */
export interface Exports {
  /** A line for each export, and under it one for each public member, with their types. */
  readonly listing: string;
  /** The exports, methods and getters that have no doc comment. */
  readonly undocumented: readonly string[];
}

const IN_FULL = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
const HIDDEN = ts.ModifierFlags.Private | ts.ModifierFlags.Protected;

function isInternal(node: ts.Node | undefined): boolean {
  return node !== undefined && ts.getJSDocTags(node).some(({ tagName }) => tagName.text === "internal");
}

function isPublic({ name, declarations = [] }: ts.Symbol): boolean {
  const isHidden = (node: ts.Declaration): boolean =>
    (ts.getCombinedModifierFlags(node) & HIDDEN) !== 0 || isInternal(node) || node.getSourceFile().isDeclarationFile;
  return !name.startsWith("#") && !declarations.some(isHidden);
}

function byName(one: ts.Symbol, other: ts.Symbol): number {
  return one.name.localeCompare(other.name, "en");
}

function classify({ flags }: ts.Symbol): string {
  if (flags & ts.SymbolFlags.Class) return "class";
  if (flags & ts.SymbolFlags.Function) return "function";
  return flags & ts.SymbolFlags.Variable ? "const" : "type";
}

/** Reads an entry point's exports from its sources. */
export function exportsOf(entry: URL): Exports {
  const file = fileURLToPath(entry);
  const root = fileURLToPath(new URL(".", import.meta.url));
  // Without a stable order, an edit anywhere could reorder the members of a union.
  const json = { ...compilerOptions, baseUrl: ".", lib: ["ES2023", "WebWorker"], stableTypeOrdering: true };
  const program = ts.createProgram([file], ts.convertCompilerOptionsFromJson(json, root).options);
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is no module`);

  const lines: string[] = [];
  const undocumented: string[] = [];
  const print = (type: ts.Type, flags = 0): string => checker.typeToString(type, undefined, IN_FULL | flags);
  const printMember = (member: ts.Symbol): string =>
    `${member.name}${member.flags & ts.SymbolFlags.Optional ? "?" : ""}: ${print(checker.getTypeOfSymbol(member))}`;
  const membersOf = (type: ts.Type): ts.Symbol[] =>
    type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !checker.isArrayLikeType(type)
      ? checker.getPropertiesOfType(type).filter(isPublic).toSorted(byName)
      : [];
  const needDocs = (symbol: ts.Symbol, name: string): void => {
    if (symbol.getDocumentationComment(checker).length === 0) undocumented.push(name);
  };

  for (const exported of checker.getExportsOfModule(module).toSorted(byName)) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const kind = classify(symbol);
    const isValue = kind === "const" || kind === "function";
    const type = isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol);
    const members = membersOf(type);
    const variants = type.isUnion() ? type.types.map(membersOf) : [];
    const isSpelledOut = members.length > 0 || (variants.length > 0 && variants.every(({ length }) => length > 0));
    needDocs(symbol, exported.name);
    lines.push(`${kind} ${exported.name}${isSpelledOut ? "" : `: ${print(type, ts.TypeFormatFlags.InTypeAlias)}`}`);
    for (const signature of kind === "class" ? checker.getTypeOfSymbol(symbol).getConstructSignatures() : []) {
      if (isInternal(signature.declaration)) continue;
      lines.push(`  new ${checker.signatureToString(signature, undefined, IN_FULL)}`);
    }
    for (const member of members) {
      if (member.flags & (ts.SymbolFlags.Method | ts.SymbolFlags.Accessor)) {
        needDocs(member, `${exported.name}.${member.name}`);
      }
      lines.push(`  ${printMember(member)}`);
    }
    for (const variant of isSpelledOut ? variants : []) lines.push(`  | { ${variant.map(printMember).join("; ")} }`);
  }
  return { listing: `${lines.join("\n")}\n`, undocumented };
}
