import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { GreenroomError } from "../core/error.js";
import { refuse } from "../core/validate.js";

/** The absolute path of a path or a file URL. */
export function pathOf(place: string | URL): string {
  return place instanceof URL || place.startsWith("file:") ? fileURLToPath(place) : resolve(place);
}

export function entryPath(entry: string | URL): string {
  const path = pathOf(entry);
  if (!existsSync(path)) throw new GreenroomError("GAME_INVALID", `The game's entry ${path} does not exist.`);
  return path;
}

/** The folder at `place`, or the one that holds the file there. */
export function assetFolder(place: string | URL): string {
  const path = pathOf(place);
  if (!existsSync(path)) refuse("The folder of the assets", path, "one that exists");
  return statSync(path).isDirectory() ? path : dirname(path);
}

/** `path` from `folder`, with forward slashes. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** The string literal by which code in `folder` imports `file`. It is relative, so no build tells where it was made. */
export function specifierOf(file: string, folder = dirname(file)): string {
  return JSON.stringify(`./${pathFrom(folder, file)}`);
}

/** So many bytes of a file's start, or if negative of its end, as one character each. */
export function readPart(file: string, bytes: number): string {
  const handle = openSync(file, "r");
  try {
    const { size } = fstatSync(handle);
    const part = Buffer.alloc(Math.min(size, Math.abs(bytes)));
    return part.toString("latin1", 0, readSync(handle, part, { position: bytes < 0 ? size - part.length : 0 }));
  } finally {
    closeSync(handle);
  }
}

export function isInside(folder: string, path: string): boolean {
  return path.startsWith(join(folder, sep));
}
