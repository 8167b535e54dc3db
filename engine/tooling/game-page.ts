import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { dirname, join, posix, resolve } from "node:path";
import { addVersion } from "../assets/versions.js";
import { GreenroomError } from "../core/error.js";
import { bundle, bundleOptions, noEngine } from "./bundler.js";
import type { Project } from "./entries/kind.js";
import { kindOf } from "./entries/kinds.js";
import { escapeHtml, HtmlPage, localPath } from "./html-page.js";
import { pathFrom, specifierOf } from "./paths.js";

/**
 * The plain page's layout. A Content-Security-Policy may forbid a `<style>`, but lets a script make a sheet. `:where`
 * gives way to any rule of the game's own.
 */
export const FILL_WINDOW = `{ const sheet = new CSSStyleSheet();
sheet.replaceSync(":where(html,body){margin:0;height:100%;overflow:hidden;background:#000;color:#fff}" +
  ":where(canvas){display:block;width:100%;height:100%}");
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]; }`;

/** Spares a request for /favicon.ico. */
const NO_ICON = "data:,";

/** A game's page, and the code that its script is bundled from. */
export interface GamePage {
  /** The page, with these tags at the end of its body. The files that it loads get their `versions`, by path. */
  html(tags: string, versions?: ReadonlyMap<string, string>): string;
  /** Code that lays the page out, to be run once. */
  readonly layout: string;
  /** Starts the game: one of the page's own scripts if that imports the entry, else a few lines of ours. */
  readonly start: string;
  /** The page's other module scripts, as expressions that import them. */
  readonly others: string[];
}

/** Reads the project's index.html, or makes a page whose canvas fills the window. */
export async function readGamePage(project: Project): Promise<GamePage> {
  const page = new HtmlPage(project.page ? await readText(project.page) : plainPage(project.title));
  const starters: string[] = [];
  const others: string[] = [];
  for (const script of page.modules().map((path) => join(project.root, path))) {
    // A page may name the entry as it will be once compiled.
    if (script.replace(/\.[jt]s$/, "") === project.entry.replace(/\.[jt]s$/, "")) continue;
    const specifier = specifierOf(script, dirname(project.entry));
    if (await importsEntry(project, specifier)) starters.push(`import ${specifier};`);
    else others.push(`import(${specifier})`);
  }
  return {
    layout: project.page ? "" : FILL_WINDOW,
    start: starters.join("\n") || plainStart(project),
    others,
    html: (tags, versions) =>
      page.edit({
        tags,
        url(written, isLoaded) {
          if (versions && !project.page && written === NO_ICON) return builtIcon(versions);
          const path = localPath(written);
          if (path === undefined) return written;
          const version = isLoaded && versions?.get(posix.normalize(path));
          // So that a build works from a sub-path.
          const url = written.replace(/^[/\\]/, "./");
          return version ? addVersion(url, version) : url;
        },
      }),
  };
}

/** All that a page runs, in order. */
export function wholeSource({ layout, start, others }: GamePage): string {
  return [layout, start, ...others.map((load) => `await ${load};`)].join("\n");
}

/** A page with a canvas. Given the URL of a module, it stands alone: the canvas fills the window, and that module runs. */
export function plainPage(title: string, script?: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="${NO_ICON}">
<canvas></canvas>${script ? `\n<script>${FILL_WINDOW}</script>\n<script type="module" src="${script}"></script>` : ""}`;
}

/** The game's own, or else the page itself, which is no picture but unlike `data:` breaks no policy. */
function builtIcon(versions: ReadonlyMap<string, string>): string {
  const icon = [...versions].find(([path]) => /^favicon\.(svg|png|ico)$/.test(path));
  return icon ? addVersion(...icon) : "#";
}

async function readText(file: string): Promise<string> {
  const bytes = await readFile(file);
  if (isUtf8(bytes) && !bytes.includes(0)) return bytes.toString();
  throw new GreenroomError("GAME_INVALID", `${file} is not in UTF-8. Save it in that encoding.`);
}

/** Code that starts the game on the page's first canvas. */
export function plainStart({ entry, root }: Project): string {
  const folder = pathFrom(root, dirname(entry)).split("/").map(encodeURIComponent).join("/");
  return `${kindOf(entry).importGame(entry)}
const canvas = document.querySelector("canvas") ?? document.body.appendChild(document.createElement("canvas"));
await (await createGame({ canvas${folder && `, baseUrl: "${folder}/"`} })).start();`;
}

async function importsEntry(project: Project, specifier: string): Promise<boolean> {
  const { metafile } = await bundle({
    ...bundleOptions(project, `import ${specifier};`),
    outdir: project.root,
    plugins: [noEngine()],
  });
  return Object.keys(metafile.inputs).some((path) => resolve(project.root, path) === project.entry);
}
