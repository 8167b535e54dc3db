import { readFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { bundle, bundleOptions, loadEsbuild, noEngine } from "../bundler.js";
import type { Project } from "../entries/kind.js";
import { type GamePage, wholeSource } from "../game-page.js";
import { HtmlPage, localPath } from "../html-page.js";
import { pathFrom } from "../paths.js";
import { SCRIPT } from "./file-kinds.js";

/** The closing quote is left for the next match, so that a stray one throws nothing off. */
const QUOTED = /["'`]([^"'`\n]{1,1024})(?=["'`])/g;
/** Without comments, in which a name proves nothing. */
const BARE = { minify: true, charset: "utf8", legalComments: "none" } as const;

export interface Naming {
  /** From the root. Many are no file's. */
  readonly named: Set<string>;
  /** What goes into the bundle, from the root. */
  readonly bundled: Set<string>;
}

/**
 * The paths that a game spells out: in its own code, in its page, and in the scripts and pages that those name in turn,
 * such as a Worker's. `files` gives the real place of each path.
 */
export async function namedPaths(project: Project, page: GamePage, files: Map<string, string>): Promise<Naming> {
  const named = new Set<string>();
  const learn = (urls: string[], from = "."): void => {
    const folders = new Set([from, ".", pathFrom(project.root, dirname(project.entry))]);
    for (const path of pathsIn(urls)) for (const folder of folders) named.add(posix.join(folder || ".", path));
  };
  const inCode = async (code: string): Promise<string[]> => {
    const bare = await (await loadEsbuild()).transform(code, BARE).catch(() => ({ code: "" }));
    return quotedIn(bare.code);
  };
  const inPage = async (html: HtmlPage): Promise<string[]> => {
    const inline = await Promise.all(
      html.inlineScripts().map(({ text, isJson }) => (isJson ? quotedIn(text) : inCode(text))),
    );
    return [...html.urls(), ...inline.flat()];
  };

  const options = { ...bundleOptions(project, wholeSource(page)), ...BARE, outdir: project.root };
  // Code that does not build is for the command to report in its own way.
  const own = await bundle({ ...options, packages: "external", plugins: [noEngine()] }).catch(() => undefined);
  learn(own?.outputFiles.flatMap(({ text }) => quotedIn(text)) ?? []);
  learn(await inPage(new HtmlPage(page.html(""))));
  // The set grows as it is gone through.
  for (const path of named) {
    const real = path === "index.html" ? undefined : files.get(path);
    if (real && SCRIPT.test(path)) learn(await inCode(readFileSync(real, "utf8")), posix.dirname(path));
    if (real && /\.html$/i.test(path))
      learn(await inPage(new HtmlPage(readFileSync(real, "utf8"))), posix.dirname(path));
  }
  return { named, bundled: new Set(Object.keys(own?.metafile.inputs ?? {})) };
}

/** A plain word is a scene or an action, even if a file is called the same. */
export function pathsIn(urls: string[]): string[] {
  return urls
    .flatMap((url) => localPath(url) ?? [])
    .filter((path) => /[./]/.test(path))
    .map(posix.normalize);
}

export function quotedIn(code: string): string[] {
  return Array.from(code.matchAll(QUOTED), ([, text]) => text);
}
