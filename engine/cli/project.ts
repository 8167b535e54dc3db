import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { GreenroomError } from "../core/error.js";

const USUAL_ENTRIES = ["main", "src/main", "index", "src/index"].flatMap((name) => [`${name}.ts`, `${name}.js`]);

/** Where a game's parts are. All paths are absolute. */
export interface Project {
  /** The module that default-exports `createGame`. Assets load relative to its folder. */
  readonly entry: string;
  /** What is served or copied: the folder of the page, which is the entry's or the one above it. */
  readonly root: string;
  /** The project's own index.html, if it has one. */
  readonly page: string | undefined;
}

/** `given` is an entry, a folder that holds one of the usual ones, or nothing for the present folder. */
export function findProject(given = "."): Project {
  const path = resolve(given);
  if (!existsSync(path)) throw new GreenroomError("GAME_INVALID", `The entry ${given} does not exist.`);
  const found = statSync(path).isDirectory() ? USUAL_ENTRIES.map((name) => join(path, name)).find(existsSync) : path;
  if (!found) {
    throw new GreenroomError("GAME_INVALID", `There is no main.ts or src/main.ts in ${path}. Name the game's entry.`);
  }
  const entry = realpathSync(found);
  const folder = dirname(entry);
  // The folder above counts only if it is the top of the package, as with src/main.ts.
  const isNested = !existsSync(join(folder, "package.json")) && existsSync(join(folder, "../package.json"));
  const page = [folder, ...(isNested ? [dirname(folder)] : [])].map((at) => join(at, "index.html")).find(existsSync);
  return { entry, page, root: page ? dirname(page) : folder };
}

/** `path` from `folder`, with forward slashes. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

export function isInside(folder: string, path: string): boolean {
  return path.startsWith(join(folder, sep));
}
