import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, posix } from "node:path";
import { filesUnder, ROOT, writeText } from "../files.js";
import { runTool } from "../run-tool.js";

/** Writes the types to dist/: only the files that the entry points' types import, and nothing `@internal`. */
export async function writeDeclarations(): Promise<void> {
  await runTool("tsc", "-p", "tsconfig.build.json");
  const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
  const entries = Object.values<{ types?: string }>(JSON.parse(read("package.json")).exports);
  const needed = new Set(entries.flatMap(({ types }) => (types ? posix.normalize(types) : [])));
  for (const path of needed) {
    const text = withoutImplements(read(path));
    for (const [, module] of text.matchAll(/(?:from |import\(?\s*)"(\.[^"]*)\.js"/g)) {
      needed.add(posix.join(path, "..", `${module}.d.ts`));
    }
    // A consumer's own `lib` setting may lack Symbol.dispose.
    const lib = text.includes("Symbol.dispose") ? '/// <reference lib="esnext.disposable" />\n' : "";
    await writeText(join(ROOT, path), lib + text);
  }
  for (const path of filesUnder("dist")) if (path.endsWith(".d.ts") && !needed.has(path)) await rm(join(ROOT, path));
}

/** A class may implement an interface with members that were stripped. The clause tells a consumer nothing, so it goes. */
function withoutImplements(declarations: string): string {
  const text = declarations.replace(/^(.*\bdeclare (?:abstract )?class .*) implements .* \{$/gm, "$1 {");
  const body = text.replace(/^import .*\n|\/\*\*[\s\S]*?\*\//gm, "");
  const isUsed = (list: string): boolean =>
    list.match(/\w+/g)?.some((name) => name !== "type" && new RegExp(`\\b${name}\\b`).test(body)) ?? false;
  return text.replace(/^import (?:type )?\{(.*)\} from .*\n/gm, (line, list) => (isUsed(list) ? line : ""));
}
