import { existsSync } from "node:fs";
import { findSourceMap, SourceMap, type SourceMapping } from "node:module";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { ownPackage } from "../../tooling/own-package.js";
import { isInside } from "../../tooling/paths.js";
import type { Locate, StackFrame } from "./trace.js";

/** V8's `at name (script:line:column)` or `at script:line:column`, or Firefox's `name@script:line:column`. */
const FRAME = /^(?:\s+at (?:async )?(?:(.*?) \()?|(\S*?)@)(.+):(\d+):(\d+)\)?$/gm;
/** Whatever called one of these drives the game, and is no part of it. */
const RUNNER = /testing[\\/]runner[\\/](runner|player)\.[jt]s$/;

/** Reads a stack of this process. */
export function locateInNode(stack: string): StackFrame[] {
  return locate(stack, mapOfBundle);
}

/** Whether a stack of this process begins in a bundle, and has not been mapped. */
export function isOfBundle(stack: string): boolean {
  const [first] = stack.matchAll(FRAME);
  return !!first && !!mapOfBundle(first[3]);
}

/** A bundle's file is removed once it is imported. Any other file has been mapped by whatever compiled it. */
function mapOfBundle(script: string): SourceMap | undefined {
  return existsSync(fileOf(script)) ? undefined : findSourceMap(script);
}

/** Reads the stacks of a page that was served `code`, which ends in its source map, at `url`. */
export function locatorOfPage(url: string, code: string): Locate {
  let map: SourceMap | undefined;
  return (stack) => {
    map ??= new SourceMap(JSON.parse(Buffer.from(code.slice(code.lastIndexOf(",") + 1), "base64").toString()));
    return locate(stack, (script) => (script === url ? map : undefined));
  };
}

function locate(stack: string, mapOf: (script: string) => SourceMap | undefined): StackFrame[] {
  const { folder } = ownPackage();
  const frames: StackFrame[] = [];
  for (const [, inV8, inFirefox, script, ...position] of stack.matchAll(FRAME)) {
    let [file, line, column] = [fileOf(script), Number(position[0]), Number(position[1])];
    const entry = mapOf(script)?.findEntry(line - 1, column - 1) as Partial<SourceMapping> | undefined;
    // For code that the bundler added, the entry is of some line above.
    if (entry?.originalSource && entry.generatedLine === line - 1) {
      file = fileOf(entry.originalSource);
      [line, column] = [Number(entry.originalLine) + 1, Number(entry.originalColumn) + 1];
    }
    if (RUNNER.test(file)) break;
    const name = (inV8 ?? inFirefox ?? "").replace(/^(Object|Module)\.|\.?<anonymous>$/g, "");
    // A stack that has been mapped before has paths from the current folder.
    const home = homeOf(resolve(file), folder);
    frames.push({ name, file: isInside(process.cwd(), file) ? relative(".", file) : file, line, column, home });
  }
  return frames;
}

function homeOf(file: string, enginePackage: string): StackFrame["home"] {
  if (["engine", "dist"].some((folder) => isInside(join(enginePackage, folder), file))) return "engine";
  if (!existsSync(file)) return "host";
  return file.includes(`${sep}node_modules${sep}`) ? "library" : "game";
}

function fileOf(script: string): string {
  try {
    return fileURLToPath(script);
  } catch {
    return script;
  }
}
