import { dirname } from "node:path";
import type { Project } from "../entries/kind.js";
import { isInside, pathFrom, readPart } from "../paths.js";
import { BASELINE_MARK, hasMark } from "../picture-marks.js";
import { SHADER } from "../shader-file.js";
import { buildFinder } from "./built-files.js";
import { holdsCredential, isNamedAsCredential } from "./credentials.js";
import { HIDDEN, isGameFile, LEFTOVER, SCRIPT, SOURCE, TESTS, TOOL_FILE, TOOL_OUTPUT } from "./file-kinds.js";
import type { Include } from "./includes.js";
import type { Naming } from "./named-paths.js";
import type { Reason } from "./reasons.js";

export interface Evidence extends Naming {
  readonly project: Project;
  readonly includes: readonly Include[];
  /** The paths that editors' projects need. */
  readonly needed: ReadonlySet<string>;
  /** The entry is such a project, so all else is spare. */
  readonly isSelfListed: boolean;
  readonly out: string | undefined;
}

/** True publishes a file. False passes over one that the build has in another form. */
export type Verdict = boolean | { path: string; reason: Reason };

/** Decides which files a player gets. */
export class Judge {
  readonly #evidence: Evidence;
  readonly #buildOf: (path: string) => string | undefined;
  /** The top of the project, and the entry's folder, as prefixes of a path. */
  readonly #tops: string[];
  /** Those that the game spells out, each with a slash at its end. */
  readonly #namedFolders: Set<string>;

  constructor(evidence: Evidence) {
    const { root, entry } = evidence.project;
    this.#evidence = evidence;
    this.#buildOf = buildFinder(root);
    this.#tops = dirname(entry) === root ? [""] : ["", `${pathFrom(root, dirname(entry))}/`];
    this.#namedFolders = new Set(Array.from(evidence.named, (path) => path.slice(0, path.lastIndexOf("/") + 1)));
  }

  /** `real` is where the file lies. A link is published only if its target would be, under either name. */
  verdict(path: string, real: string): Verdict {
    const { project, includes, named, needed, bundled, out } = this.#evidence;
    const names = [path, pathFrom(project.root, real)];
    const because = (reason: Reason): Verdict => ({ path, reason });
    if (path === "index.html") return false;
    if (out && isInside(out, real)) return !this.#buildOf(names[1]) && because("output");
    if (includes.some((include) => include.names(path))) return true;
    if (names.some((name) => this.#fromTops(name).some(isNamedAsCredential))) return because("credential");

    const isIncluded = includes.some((include) => include.matches(path));
    if (HIDDEN.test(names[1]) && !(isIncluded && names[1] === path)) return because("hidden");
    if (!isIncluded) {
      if (HIDDEN.test(path)) return because("hidden");
      if (names.some((name) => SOURCE.test(name)) && !isTileset(real)) {
        return (named.has(path) || !bundled.has(path)) && (this.#byPlace(path, real) ?? because("source"));
      }
      if (!named.has(path) && !needed.has(path)) {
        if (bundled.has(path) && (SCRIPT.test(path) || SHADER.test(path))) return false;
        const place = names.map((name) => this.#byPlace(name, real)).find(Boolean);
        if (place) return names[1] === path ? place : because(place.reason);
        if (this.#evidence.isSelfListed) return because("unused");
        if (!names.every(isGameFile)) return because(SCRIPT.test(path) ? "script" : "kind");
      }
    }
    return holdsCredential(real) ? because("credential") : true;
  }

  /** What keeps a file out whatever its kind. */
  #byPlace(path: string, real: string): Exclude<Verdict, boolean> | undefined {
    const build = this.#buildOf(path);
    if (build) return { path: build, reason: "built" };
    for (const rest of this.#fromTops(path)) {
      const top = path.slice(0, -rest.length);
      const [tests, output] = [TESTS, TOOL_OUTPUT].map((pattern) => pattern.exec(rest)?.[0]);
      // A game may build the names of the files in a folder that it spells out.
      const isUsed = this.#namedFolders.has(path.slice(0, path.lastIndexOf("/") + 1)) && rest.includes("/");
      if (tests && !(isUsed && tests.endsWith("/"))) return { path: top + tests, reason: "test" };
      if (output && !top && !isUsed) return { path: output, reason: "tool" };
      if (/^baselines\/.*\.png$/.test(rest)) return { path: `${top}baselines/`, reason: "test" };
    }
    if (/\.png$/.test(path) && hasMark(real, BASELINE_MARK)) return { path, reason: "test" };
    return TOOL_FILE.test(path) || LEFTOVER.test(path) ? { path, reason: "tool" } : undefined;
  }

  #fromTops(path: string): string[] {
    return this.#tops.filter((top) => path.startsWith(top)).map((top) => path.slice(top.length));
  }
}

/** Tiled and TypeScript share an extension. */
function isTileset(file: string): boolean {
  return /\.tsx$/i.test(file) && /^(\xef\xbb\xbf)?\s*<(\?xml|tileset)\b/.test(readPart(file, 1024));
}
