import { existsSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { DriverBundle } from "../tooling/bundle-job.js";
import { listedFile, listingOf } from "../tooling/entries/kinds.js";

/** What the bundler has made for a game, if one has. */
export type Site = Pick<DriverBundle, "base" | "files">;
export type ReadFile = (path: string) => Promise<Uint8Array<ArrayBuffer>>;

/** For a game that is run many times over: reads each file once. */
export function readOnce(): ReadFile {
  const files = new Map<string, ReturnType<ReadFile>>();
  return (path) => {
    const bytes = files.get(path) ?? readFile(path);
    files.set(path, bytes);
    return bytes;
  };
}

/** Answers as the game's server would: with a file of the bundler's, or from the first of `folders` that has it. */
export async function readAsset(
  { base, files }: Site,
  folders: readonly string[],
  url: string,
  init: RequestInit,
  read: ReadFile = readFile,
): Promise<Response> {
  if (/^(https?|data|blob):/.test(url)) return fetch(url, init);
  // Vite puts a path from the top of the site into `new URL(path, import.meta.url)`, which here makes it a file's.
  const asked = url.replace(/^file:\/\/(\/[a-z]:)?/i, "");
  const path = asked.startsWith(base) ? asked.slice(base.length) : asked;
  const made = files.get(unescapeUrl(path.split(/[?#]/)[0]));
  if (made !== undefined) return new Response(made as BodyInit);

  const inFolders = folders.map((folder) => new URL(path.replace(/^\/+/, ""), pathToFileURL(join(folder, "/"))));
  const places = [...(asked === url ? [] : [url]), ...inFolders].map((place) => fileURLToPath(place));
  for (const file of places) {
    const listed = listedFile(file);
    if (listed && existsSync(listed)) return Response.json(listingOf(listed));
    if (existsSync(file) && statSync(file).isFile()) return new Response(await read(file));
  }
  const cause = `there is no file ${places[0]}. The test's option "assets" names the folder`;
  throw Object.assign(new Error(cause), { status: 404 });
}
