import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The repository's top folder. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");
/** Screenshots and scratch files. Git ignores it. */
export const OUT = join(ROOT, "out");

/** The folders of engine/ that are in a game's bundle only when it uses them. */
export const OPTIONAL_FOLDERS =
  "atlas audio saves stage 3d world widgets palette debug hosting three pixi tiled gum glue tooling testing dev cli".split(
    " ",
  );

/** The source file behind each name that the package can be imported by. */
export function entryPoints(): Record<string, string> {
  const { name, exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  return Object.fromEntries(
    Object.entries<{ types?: string }>(exports).flatMap(([subpath, { types }]) =>
      types ? [[name + subpath.slice(1), types.replace(/^\.\/dist\/(.*)\.d\.ts$/, "$1.ts")]] : [],
    ),
  );
}

/** Aliases that lead a bundler from those names to the source. The longest come first, since Vite takes any prefix. */
export function sourceAliases(): Record<string, string> {
  const entries = Object.entries(entryPoints()).sort(([a], [b]) => b.length - a.length);
  return Object.fromEntries(entries.map(([name, path]) => [name, join(ROOT, path)]));
}

/** Every file below a folder of the repository but installed packages, as paths from its top with forward slashes. */
export function filesUnder(folder: string): string[] {
  if (folder.endsWith("/node_modules") || !existsSync(join(ROOT, folder))) return [];
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}

/** Writes a file, making its folder if need be. */
export async function writeText(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

/** Tests, with their helpers and fixtures. They may import anything, and are never shipped. */
export const TEST_FILE = /\.(test|types|fixture|bench)\.ts$|\/(test-[^/]*|fixtures\/.*)$/;

/** Whether a path is that of a source file, and not of test code or declarations. */
export function isShipped(path: string): boolean {
  return path.endsWith(".ts") && !path.endsWith(".d.ts") && !TEST_FILE.test(path);
}
