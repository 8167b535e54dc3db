import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { VERSIONS_ID } from "../../assets/versions.js";
import { GreenroomError } from "../../core/error.js";
import type { Diagnostic } from "../entries/kind.js";
import { isInside } from "../paths.js";
import { LEDGER } from "../site/built-files.js";
import type { LeftOut } from "../site/reasons.js";
import type { Site } from "../site/select-site.js";
import { outputFile } from "./output-file.js";
import { writeOutput } from "./output-folder.js";
import { packZip } from "./zip.js";

/** Of a hash's characters: 48 bits, to tell a file from its own earlier forms. */
const VERSION_LENGTH = 8;

export interface BuildPlan {
  /** Default: `dist`, or where Vite's config says. */
  out?: string;
  /** The path of an archive to write as well, or true for one beside the folder. */
  zip?: string | boolean;
  sourcemap?: boolean;
}

export interface Built {
  out: string;
  zip: string | undefined;
  scripts: { path: string; bytes: number; gzipped: number }[];
  assets: string[];
  leftOut: LeftOut[];
  diagnostics: readonly Diagnostic[];
}

/** A site as a bundler has made it. */
export interface Publication extends Pick<Site, "files" | "listings" | "leftOut"> {
  /** The folder that the paths of what is left out start from. */
  readonly root: string;
  /** What the bundler wrote, by path. */
  readonly code: ReadonlyMap<string, Uint8Array>;
  /** The text of index.html, which is to hold `tag`. It gives the page the `versions` of the files. */
  page(tag: string, versions: ReadonlyMap<string, string>): string | undefined;
}

export function refuseSource(out: string, file: string): void {
  if (isInside(out, file)) throw new GreenroomError("BAD_USAGE", `--out is ${out}, which holds the game's source.`);
}

export function refuseIdle(include: string, root: string): never {
  throw new GreenroomError("BAD_USAGE", `--include ${include} matches no file in ${root} that it can publish.`);
}

/** Writes a site into the real folder `out`, and its archive if the plan has one. */
export async function publish(out: string, plan: BuildPlan, site: Publication): Promise<Omit<Built, "diagnostics">> {
  const files = [];
  for (const [path, real] of site.files) if (path !== LEDGER) files.push(await outputFile(path, real));
  for (const [path, text] of site.listings) files.push(await outputFile(path, Buffer.from(text)));
  const versions = new Map(files.map(({ path, hash }) => [path, hash.slice(0, VERSION_LENGTH)]));
  for (const [path, contents] of site.code) files.push(await outputFile(path, contents));
  const html = site.page(versionsTag(versions), versions);
  // Last, so that a server of this folder never gives out a page whose files are yet to come.
  if (html !== undefined) files.push(await outputFile("index.html", Buffer.from(html)));

  const zip = plan.zip ? resolve(plan.zip === true ? `${out}.zip` : plan.zip) : undefined;
  await writeOutput(out, files, zip ? packZip(zip, files) : undefined);
  const scripts = [...site.code]
    .filter(([path]) => /\.(m?js|css)$/.test(path))
    .map(([path, contents]) => ({ path, bytes: contents.length, gzipped: gzipSync(contents).length }));
  const imported = [...site.code.keys()].filter((path) => !/\.(m?js|css|map)$/.test(path));
  const leftOut = site.leftOut.filter(({ path }) => resolve(site.root, path) !== zip);
  return { out, zip, scripts, assets: [...versions.keys(), ...imported], leftOut };
}

/** In the page, which hosts keep fresh, so that a new asset changes no script. It is data, which no policy forbids. */
function versionsTag(versions: Map<string, string>): string {
  // In ASCII, whatever encoding the page declares, and with nothing that could end the element.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(Object.fromEntries(versions)).replace(/<|[^ -~]/g, escaped);
  return `<script type="application/json" id="${VERSIONS_ID}">${json}</script>`;
}
