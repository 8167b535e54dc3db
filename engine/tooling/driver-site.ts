import { dirname } from "node:path";
import type { DriverBundle } from "./bundle-job.js";
import type { EntryReading } from "./entries/kind.js";
import { listingOf } from "./entries/kinds.js";
import { plainPage } from "./game-page.js";
import { escapeHtml } from "./html-page.js";
import { assetFolder } from "./paths.js";
import { publicFile, send, sendFile, servedListed } from "./serve-files.js";
import type { Route } from "./server.js";

/** Beside the page, so that URLs relative to `import.meta.url` work as they do for the entry. */
export const SCRIPT = ".greenroom.js";

/** Where a game's files are looked for, in order. `given` is the test's choice. */
export function assetFolders({ publicFolder }: DriverBundle, entry: string, given: string | URL | undefined): string[] {
  if (given) return [assetFolder(given)];
  return publicFolder ? [publicFolder, dirname(entry)] : [dirname(entry)];
}

/** Serves the plain page with a bundle in it, at the bundle's base. `known` spares making a listing twice. */
export function siteOf(
  { code, base, files }: DriverBundle,
  folders: readonly string[],
  known?: { entry: string; listing: EntryReading["listing"] },
): Route {
  const sheets = [...files.keys()].filter((name) => name.endsWith(".css") && !name.includes("/"));
  const links = sheets.map((name) => `\n<link rel="stylesheet" href="${escapeHtml(name)}">`).join("");
  const top = decodeURIComponent(base);
  return (asked, _, response) => {
    if (!asked.startsWith(top)) return void response.writeHead(404).end("Not found");
    const path = asked.slice(top.length);
    if (path === "") return send(response, "index.html", plainPage("Greenroom", base + SCRIPT) + links);
    const made = path === SCRIPT ? code : files.get(path);
    if (made !== undefined) return send(response, path, made);
    const listed = folders.map((folder) => servedListed(folder, path)).find(Boolean);
    if (listed)
      return send(response, path, JSON.stringify(listed === known?.entry ? known.listing : listingOf(listed)));
    return sendFile(response, folders.find((folder) => publicFile(folder, path)) ?? folders[0], path);
  };
}
