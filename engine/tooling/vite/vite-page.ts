import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin, ResolvedConfig } from "vite";
import { START } from "../bundler.js";
import type { Project } from "../entries/kind.js";
import { hasDefaultExport } from "../entries/module.js";
import { FILL_WINDOW, plainPage, plainStart } from "../game-page.js";
import { HtmlPage } from "../html-page.js";
import { findProject } from "../project.js";
import { findVite } from "./find-vite.js";
import { idOf } from "./plugins.js";

/** Where the page finds the code that starts the game. */
const START_URL = `/@greenroom/${START}`;

/** What `dev` and `build` are told of a Vite project. */
export interface ViteProject extends Pick<Project, "include" | "define"> {
  /** Where one would run `vite`. */
  readonly folder: string;
  /** The entry or the folder that was named. */
  readonly given: string;
}

/** `given` is an entry, a folder, or nothing for the present folder. */
export function findViteProject(given = "."): ViteProject | undefined {
  const folder = existsSync(given) && findVite(join(realpathSync.native(given), START));
  return folder ? { folder, given } : undefined;
}

/**
 * A Vite project's own page starts its game. Where there is no such page, this plugin starts the entry as the command
 * does without Vite: on the page's first canvas, or on the plain page.
 */
export class VitePage {
  /** The game, if it is we who start it. Known once the config is resolved. */
  started: Project | undefined;
  readonly #given: string;
  #file = "";

  constructor(given: string) {
    this.#given = given;
  }

  /** The page with our script in it. */
  html(): string {
    const text = existsSync(this.#file) ? readFileSync(this.#file, "utf8") : plainPage(this.started?.title ?? "");
    return new HtmlPage(text).edit({ tags: `<script type="module" src="${START_URL}"></script>`, url: (url) => url });
  }

  plugin(): Plugin {
    let start = "";
    let source = "";
    return {
      name: "greenroom:page",
      enforce: "pre",
      configResolved: (config) => {
        this.#file = join(config.root, "index.html");
        if (hasOwnPage(config, this.#file)) return;
        const found = findProject(this.#given);
        this.started = { ...found, root: dirname(found.entry), page: undefined };
        start = idOf(join(this.started.root, START));
        source = `${existsSync(this.#file) ? "" : FILL_WINDOW}\n${plainStart(this.started)}`;
      },
      resolveId: (specifier) => {
        if (!this.started) return undefined;
        return specifier === START_URL ? start : [start, idOf(this.#file)].find((id) => id === idOf(specifier));
      },
      load: (id) => (id === start ? source : this.started && id === idOf(this.#file) ? this.html() : undefined),
    };
  }
}

/** A script with a default export is an entry, which does nothing until it is called. */
function hasOwnPage({ root, build, ...config }: ResolvedConfig, file: string): boolean {
  if (build.rollupOptions.input || build.lib || ("input" in config && config.input)) return true;
  if (!existsSync(file)) return false;
  const page = new HtmlPage(readFileSync(file, "utf8"));
  const isEntry = (script: string): boolean => [script, script.replace(/\.js$/, ".ts")].some(hasDefaultExport);
  const imports = page.inlineScripts().some(({ text, isJson }) => !isJson && /\bimport\b/.test(text));
  return imports || page.modules().some((path) => !isEntry(join(root, path)));
}
