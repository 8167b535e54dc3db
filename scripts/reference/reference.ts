import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { DIST, entryPoints, filesUnder, ROOT, writeText } from "../files.js";
import { type Item, readApi, undocumented } from "./api.js";
import { renderPages } from "./pages.js";

export const REFERENCE = "docs/reference";

/** Writes the reference from the types in dist/, and returns what lacks a doc comment. */
export async function writeReference(): Promise<string[]> {
  const items = builtApi();
  const pages = renderPages(items);
  await rm(join(ROOT, REFERENCE), { recursive: true, force: true });
  for (const [name, text] of Object.entries(pages)) await writeText(join(ROOT, REFERENCE, name), text);
  return undocumented(items);
}

export function checkReference(): string[] {
  const items = builtApi();
  const stored = filesUnder(REFERENCE).map((path) => [
    path.slice(REFERENCE.length + 1),
    readFileSync(join(ROOT, path), "utf8"),
  ]);
  return [...undocumented(items), ...stalePages(renderPages(items), Object.fromEntries(stored))];
}

/** The pages that differ, are missing or are left over. */
export function stalePages(wanted: Record<string, string>, stored: Record<string, string>): string[] {
  return Object.keys({ ...wanted, ...stored })
    .filter((name) => wanted[name] !== stored[name]?.replaceAll("\r\n", "\n"))
    .map((name) => `${REFERENCE}/${name} is stale. Run \`npm run reference\``);
}

function builtApi(): Item[] {
  return readApi(entryPoints(), (path) => readFileSync(join(DIST, path.replace(/\.ts$/, ".d.ts")), "utf8"));
}
