import { randomUUID } from "node:crypto";
import { bundleEntry, importBundle } from "../../tooling/bundle-entry.js";
import type { DriverBundle } from "../../tooling/bundle-job.js";
import { ENGINE, HOSTED } from "../../tooling/bundler.js";
import { engineFile, importUrlOf } from "../../tooling/own-package.js";
import type { Link, Venue } from "../protocol.js";
import type { CreateGame } from "../types.js";
import type { GameClasses } from "./twins.js";

/** What the bundler has left to Node. */
const LEFT = /(?<=\bfrom |\bimport[ (]\s*)(["'])(file:.+?)\1/g;
/** As bundlers print one: the name of its variable, or else its own. */
const CLASS =
  /^[ \t]*(?:(?:var|let|const|return) )?(?:([\w$]+) = (?:\/\*.*?\*\/ )?class\b|class (?!extends\b)([\w$]+))/gm;

export interface BundledGame {
  readonly bundle: DriverBundle;
  /** Evaluates it anew, and makes its runner. */
  link(venue: Venue): Promise<Link>;
}

/**
 * Bundles a game without the engine, to run on the one that the test has. So the test's `Widgets` is the game's, and
 * what the test imports of the game's own classes can be matched with them.
 */
export async function shareGame(entry: string): Promise<BundledGame> {
  // The test's hosts bring their libraries, of which a game must have one copy.
  const leaves = (_: string, specifier: string): boolean => ENGINE.test(specifier) || HOSTED.test(specifier);
  const boot = "export default { createGame, classes: greenroomClasses() };";
  const bundle = await bundleEntry(entry, boot, { host: "node", leaves });
  const link = async (venue: Venue): Promise<Link> => {
    const [{ linkTo }, { Twins }] = await Promise.all([import("../runner/runner.js"), import("./twins.js")]);
    const game = await importLending<{ createGame: CreateGame; classes: GameClasses }>(withClasses(bundle.code));
    const twins = new Twins(game.classes);
    return linkTo(game.createGame, { ...venue, onMade: (rig) => twins.serve(rig.parts) });
  };
  return { bundle, link };
}

/** Declares `greenroomClasses`. All the modules of a bundle share one scope, so a line at its end sees their classes. */
function withClasses(code: string): string {
  const names = Array.from(code.matchAll(CLASS), ([, variable, own]) => variable ?? own);
  const pairs = names.map((name) => `["${name}", typeof ${name} === "function" ? ${name} : undefined]`);
  return append(code, `function greenroomClasses() { return { url: import.meta.url, declared: () => [${pairs}] }; }`);
}

function append(code: string, line: string): string {
  const end = code.lastIndexOf("\n//# sourceMappingURL");
  return `${code.slice(0, end)}\n${line}${code.slice(end)}`;
}

/** Node imports the bundle, but a test runner may have loaded the engine in its own way. So each module is handed over. */
async function importLending<Default>(code: string): Promise<Default> {
  const key = `greenroom ${randomUUID()}`;
  const urls = new Set(Array.from(code.matchAll(LEFT), ([, , url]) => url));
  const modules: Record<string, object> = {};
  // PixiJS can be imported in Node only by its host, or after that.
  if ([...urls].some((url) => url.includes("/pixi.js/"))) await import(importUrlOf(engineFile("pixi/index")));
  for (const url of urls) modules[url] = await import(url);
  const standIn = (url: string): string => {
    const names = Object.keys(modules[url]).filter((name) => name !== "default");
    const lent = `globalThis[Symbol.for("${key}")][${JSON.stringify(url)}]`;
    const source = `export const { ${names} } = ${lent}; export default ${lent}.default;`;
    return `data:text/javascript,${encodeURIComponent(source)}`;
  };
  // One that the game imports late is loaded now all the same, while it can be handed over.
  const early = [...urls].map((url) => `import "${standIn(url)}";`);
  Reflect.set(globalThis, Symbol.for(key), modules);
  try {
    return await importBundle(
      append(
        code.replace(LEFT, (_, __, url) => `"${standIn(url)}"`),
        early.join(""),
      ),
    );
  } finally {
    Reflect.deleteProperty(globalThis, Symbol.for(key));
  }
}
