import { oneOf as listed } from "../gum/names.js";

export { keyOf } from "../gum/model.js";

/** `FlatRedBall.Math.PositionedObjectList<T>` gives `PositionedObjectList`. */
export function bareType(type: string): string {
  const plain = type.split("<")[0].trim();
  return plain.slice(plain.lastIndexOf(".") + 1).replace(/\?$/, "");
}

/** What follows the last separator. */
export function lastPart(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/** All up to the last slash, which is kept. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** In lower case and without the dot. */
export function extensionOf(path: string): string {
  const name = lastPart(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
}

/** Whether it is a Tiled map. */
export function isMapFile(path: string): boolean {
  return /^tm[xj]$/.test(extensionOf(path));
}

/** The name by which instructions know a file. */
export function shortName(path: string): string {
  return nameWithFolders(lastPart(path));
}

/** The same with its folders, joined by `_`, which Glue uses to tell files of one name apart. */
export function nameWithFolders(path: string): string {
  const extension = extensionOf(path);
  return (extension ? path.slice(0, -extension.length - 1) : path)
    .replace(/[ ()]/g, "")
    .replace(/[-/]/g, "_")
    .replace(/^\d/, "_$&");
}

/** Tidies a path from the project's folder. Undefined if it is absolute, leads outside or could be read in two ways. */
export function pathInside(path: string): string | undefined {
  if (path.length > 1024 || /^[/\\]|[:\p{Cc}\p{Cs}]/u.test(path)) return undefined;
  const kept: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") {
      if (kept.pop() === undefined) return undefined;
    } else if (part !== "" && part !== ".") {
      // Windows drops the dots and spaces at the end of a name.
      if (/^[. ]+$/.test(part)) return undefined;
      kept.push(part);
    }
  }
  return kept.join("/") || undefined;
}

/** The end of a message that lists what is allowed. */
export function oneOf(names: Iterable<string>): string {
  return listed(names, "Glue");
}
