import { join } from "node:path";
import ts from "typescript-api";
import { OPTIONAL_FOLDERS, ROOT } from "../files.js";

/** Only the code in every game has a size limit, so that of these folders is put at no risk to shrink it. */
export const OPTIONAL = new RegExp(`/engine/(${OPTIONAL_FOLDERS.join("|")})/`);

/** The package as the compiler sees it. */
export interface Sources {
  checker: ts.TypeChecker;
  /** Every file that an entry point reaches. */
  files: ts.SourceFile[];
  /** The files that the config names. `x.ts` counts with its stand-in `x.browser.ts`, since no type ties the two. */
  entries: ts.SourceFile[];
}

/** Reads a tsconfig file's program. */
export function readSources(configPath = join(ROOT, "tsconfig.build.json")): Sources {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: (): void => {} };
  const config = ts.getParsedCommandLineOfConfigFile(configPath, {}, host);
  if (!config) throw new Error(`Cannot read ${configPath}`);
  const compilerHost = { ...ts.createCompilerHost(config.options), jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  const program = ts.createProgram(config.fileNames, config.options, compilerHost);
  const files = program.getSourceFiles().filter((file) => !file.isDeclarationFile);
  const entries = files.filter(
    ({ fileName }) =>
      config.fileNames.includes(fileName) || config.fileNames.includes(fileName.replace(/ts$/, "browser.ts")),
  );
  return { checker: program.getTypeChecker(), files, entries };
}

/** Visits a node and all below it, parents first. */
export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

export function isOurs(node: ts.Node): boolean {
  return !node.getSourceFile().isDeclarationFile;
}

/** The same test as the compiler's `stripInternal`. */
export function isInternal(node: ts.Node): boolean {
  return node.getSourceFile().text.slice(node.pos, node.getStart()).includes("@internal");
}

/** What a name stands for, through any imports. */
export function resolve(checker: ts.TypeChecker, symbol: ts.Symbol | undefined): ts.Symbol | undefined {
  return symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}
