import { posix } from "node:path";
import { parse } from "@babel/parser";
import { TEST_FILE } from "../files.js";

/** A folder of engine/ imports only from earlier lines. `index.ts` stands for the package's main entry. */
export const LAYERS = [
  ["core"],
  ["time", "input", "assets", "gl", "scenes"],
  ["render"],
  ["graphics", "transitions"],
  ["app"],
  ["atlas", "audio", "saves"],
  ["hosting"],
  ["three", "pixi"],
  ["stage", "3d"],
  ["world", "widgets", "palette", "debug"],
  ["index.ts"],
  ["tiled", "gum"],
  ["glue"],
  ["tooling"],
  ["testing"],
  ["dev"],
  ["cli"],
];
const NODE_FOLDERS = ["tooling", "testing", "dev", "cli"];
const PACKAGE = /^greenroom-engine(\/|$)/;
const IMPORT_NODES = /^(Import(Declaration|Expression)|Export(All|Named)Declaration|TSImportType)$/;

/** What breaks the import rules in these sources, which are keyed by their paths from the repository's top. */
export function importFaults(sources: Map<string, string>): string[] {
  const faults: string[] = [];
  const graph = new Map<string, string[]>();
  for (const [file, source] of sources) {
    const targets: string[] = [];
    if (file.startsWith("engine/") && layerOf(file) < 0) faults.push(`${file} is in no layer of import-rules.ts`);
    for (const specifier of specifiersIn(source)) {
      const target = specifier.startsWith(".")
        ? posix.join(posix.dirname(file), specifier).replace(/\.js$/, ".ts")
        : undefined;
      if (target) targets.push(target);
      const fault = ruleFor(file)?.(file, specifier, target);
      if (fault) faults.push(`${file} imports "${specifier}": ${fault}`);
    }
    // A game's scenes and its Game interface refer to each other by design, so only the engine must be free of cycles.
    if (!file.startsWith("samples/")) graph.set(file, targets);
  }
  return [...faults, ...cyclesIn(graph).map((cycle) => `Import cycle: ${cycle.join(" -> ")}`)];
}

/** Returns what is wrong with one import. `target` is the path that a relative specifier names. */
type Rule = (file: string, specifier: string, target: string | undefined) => string | undefined;

function ruleFor(file: string): Rule | undefined {
  if (file.startsWith("engine/")) return engineRule;
  return file.startsWith("samples/") ? sampleRule : undefined;
}

const engineRule: Rule = (file, specifier, target) => {
  const folder = folderOf(file);
  if (PACKAGE.test(specifier)) return "inside the engine, import the file";
  if (specifier.startsWith("node:") && !NODE_FOLDERS.includes(folder)) return "this folder runs in browsers";
  if (!target || target.startsWith("shaders/")) return undefined;
  if (!target.startsWith("engine/")) return "that is outside the package";
  if (TEST_FILE.test(target)) return "test code is not shipped";
  if (folderOf(target) === folder || layerOf(target) < layerOf(file)) return undefined;
  return `${folder} may import only from the layers before its own`;
};

const sampleRule: Rule = (file, _, target) =>
  target && ![folderOf(file), "shared"].some((folder) => target.startsWith(`samples/${folder}/`))
    ? 'a sample imports only its own files, samples/shared and packages such as "greenroom-engine"'
    : undefined;

function folderOf(path: string): string {
  return path.split("/")[1];
}

function layerOf(path: string): number {
  return LAYERS.findIndex((layer) => layer.includes(folderOf(path)));
}

/** Static, dynamic and type imports alike. */
function specifiersIn(source: string): Set<string> {
  const found = new Set<string>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    const node = value as { type?: string; source?: { value?: string }; argument?: { value?: string } };
    const specifier = IMPORT_NODES.test(node.type ?? "") && (node.source ?? node.argument)?.value;
    if (specifier) found.add(specifier);
    Object.values(node).forEach(visit);
  };
  visit(parse(source, { sourceType: "module", plugins: ["typescript"], createImportExpressions: true }).program);
  return found;
}

function cyclesIn(graph: Map<string, string[]>): string[][] {
  const cycles: string[][] = [];
  const done = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const target of new Set(graph.get(file))) visit(target, [...trail, file]);
      done.add(file);
    }
  };
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}
