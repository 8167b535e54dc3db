import { basename, dirname, join } from "node:path";
import { GreenroomError } from "../../core/error.js";
import type { EntryReading, Project } from "../entries/kind.js";
import { kindOf, listingPath } from "../entries/kinds.js";
import { isInside, pathFrom } from "../paths.js";
import { isDotNetOutput } from "./built-files.js";
import { HIDDEN } from "./file-kinds.js";
import { Include } from "./includes.js";
import { Judge } from "./judge.js";
import type { Naming } from "./named-paths.js";
import type { LeftOut } from "./reasons.js";
import { type Walk, walk } from "./walk.js";

/** All that a game's page may ask for but its code. `build` publishes it, and `dev` serves it. */
export interface Site {
  /** The real place of each file, by its path from the page's folder. */
  readonly files: Map<string, string>;
  /** The text of each listing, by its path. */
  readonly listings: Map<string, string>;
  readonly leftOut: LeftOut[];
  /** Each `--include` that brought no file in. */
  readonly idleIncludes: string[];
}

/** `name` finds the paths that the game spells out, given its files. `out` is the folder that a build is about to write. */
export async function selectSite(
  project: Project,
  reading: EntryReading,
  name: (files: Map<string, string>) => Promise<Naming>,
  out?: string,
): Promise<Site> {
  const { root, entry } = project;
  const includes = (project.include ?? []).map((given) => new Include(given, root));
  const found = findFiles(root, includes);
  const naming = await name(found.files);
  const needed = new Set(reading.neededFiles?.(out));
  const judge = new Judge({ project, includes, ...naming, needed, isSelfListed: !!reading.neededFiles, out });

  const listed = [...found.files].filter(([path, real]) => listingPath(path) && judge.verdict(path, real) === true);
  for (const [path, real] of listed.filter(([, real]) => real !== entry)) {
    for (const part of await neededBy(real, out)) needed.add(pathFrom(root, join(root, dirname(path), part)));
  }

  const files = new Map<string, string>();
  const leftOut = new Map<string, LeftOut>();
  const leave = ({ path, reason }: Omit<LeftOut, "isNamed">): void => {
    leftOut.set(path, { path, reason, isNamed: naming.named.has(path) || needed.has(path) });
  };
  for (const path of found.passed) leave({ path, reason: HIDDEN.test(path) ? "hidden" : "built" });
  for (const path of found.unreachable) leave({ path, reason: "unreachable" });
  for (const [path, real] of found.files) {
    const verdict = judge.verdict(path, real);
    if (verdict === true) files.set(path, real);
    else if (verdict) leave(verdict);
  }

  if (out && isInside(root, out) && [...leftOut.values()].some(({ reason }) => reason === "output")) {
    const asked = [...naming.named].find((path) => path.startsWith(`${pathFrom(root, out)}/`));
    if (asked) throw new GreenroomError("BAD_USAGE", `--out is ${out}, from which the game loads ${asked}.`);
  }

  const listings = new Map<string, string>();
  for (const [path] of listed) {
    const [at, folder] = [listingPath(path) ?? "", path.slice(0, -basename(path).length)];
    files.delete(at);
    const inside = [...files.keys()].filter((other) => other.startsWith(folder));
    listings.set(at, JSON.stringify(inside.map((other) => other.slice(folder.length)).sort()));
  }
  const idle = includes.filter((include) => ![...files.keys()].some((path) => include.matches(path)));
  return { files, listings, leftOut: [...leftOut.values()], idleIncludes: idle.map(({ given }) => given) };
}

/** Of a hidden folder or a .NET build, only what is included. */
function findFiles(root: string, includes: Include[]): Walk {
  const opened: string[] = [];
  const found = walk(root, (folder, real) => {
    if (!HIDDEN.test(basename(folder)) && !isDotNetOutput(real)) return true;
    return includes.some((include) => include.enters(folder)) && opened.push(folder) > 0;
  });
  for (const path of found.files.keys()) {
    const isSpare = opened.some((folder) => path.startsWith(folder)) && !includes.some((it) => it.matches(path));
    if (isSpare) found.files.delete(path);
  }
  return { ...found, passed: [...found.passed, ...opened] };
}

/** What an editor's project among a game's assets needs. */
async function neededBy(file: string, out: string | undefined): Promise<string[]> {
  const reading = await kindOf(file)
    .read(file)
    .catch((thrown) => {
      // The game may never load this one, and is told what is wrong if it does.
      if (!(thrown instanceof GreenroomError)) throw thrown;
    });
  return reading?.neededFiles?.(out) ?? [];
}
