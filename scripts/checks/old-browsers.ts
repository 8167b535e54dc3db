import { readFileSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { BrowserName, CompatData, CompatStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../../engine/tooling/browsers.js";
import { filesUnder, isShipped, OUT, ROOT, writeText } from "../files.js";
import { readTool } from "../run-tool.js";

/** For each of esbuild's names: MDN's, and the manual's. */
const NAMES: Record<string, [BrowserName[], string]> = {
  chrome: [["chrome", "chrome_android"], "Chrome"],
  edge: [["edge"], "Edge"],
  firefox: [["firefox"], "Firefox"],
  safari: [["safari"], "Safari"],
  ios: [["safari_ios"], "iOS"],
};
const BROWSERS = OLDEST_BROWSERS.map((target) => {
  const [name, version] = target.split(/(?<=[a-z])(?=\d)/);
  return { ids: NAMES[name][0], label: `${NAMES[name][1]} ${version}`, version };
});
/** In the compiler's own types of the DOM, a link to MDN ends the comment of each declaration. */
const DECLARATION = /\[MDN Reference\]\(\S*\/Web\/API\/([\w/]+)\)\s*\*\/\s*\n(.*)/g;
const STYLE = /\/Web\/CSS\/\S*Properties\/([\w-]+)\)\s*\*\/\s*\n +/g;
const TOOLS = /^engine\/(tooling|testing(?!\/flight)|dev|cli)\//;

/** Whether what runs in a player's browser uses only what the oldest ones have, and the manual names those. */
export async function checkOldBrowsers(): Promise<string[]> {
  const files = filesUnder("engine").filter((path) => (isShipped(path) || path.endsWith(".d.ts")) && !TOOLS.test(path));
  const unnamed = ["README.md", "docs/reliability.md"].flatMap((page) => {
    const text = readFileSync(join(ROOT, page), "utf8");
    return BROWSERS.filter(({ label }) => !text.includes(label)).map(({ label }) => `${page} does not name ${label}`);
  });
  return [...unnamed, ...(await tooNewIn([...files, "shaders/glsl.d.ts"].map((path) => join(ROOT, path))))];
}

/**
 * Compiles the files against a DOM in which whatever one of those browsers lacks may be undefined, so that only a
 * guarded use passes. All of them have the built-ins of ES2023.
 */
export async function tooNewIn(files: string[]): Promise<string[]> {
  await mkdir(OUT, { recursive: true });
  const folder = await mkdtemp(join(OUT, "old-browsers-"));
  try {
    const compilerOptions = { lib: ["ES2023", "DOM"], libReplacement: true };
    const config = { extends: join(ROOT, "tsconfig.json"), compilerOptions, files, include: [] };
    await writeText(join(folder, "tsconfig.json"), JSON.stringify(config));
    const listed = await readTool("tsc", "-p", folder, "--listFilesOnly");
    const dom = readFileSync(/^.*lib\.dom\.d\.ts/m.exec(listed.output)?.[0] ?? "lib.dom.d.ts", "utf8");
    await writeText(join(folder, "node_modules/@typescript/lib-dom/index.d.ts"), asOfOldest(dom));
    const { output } = await readTool("tsc", "-p", folder, "--pretty", "false");
    const advice = `Not all of ${BROWSERS.map(({ label }) => label).join(", ")} have it. Guard it, or do without.`;
    // Code for Node may give it a URL, which is no longer of Node's own type.
    const errors = output.split(/\r?\n(?! )/).filter((error) => error && !error.includes('import("url").URL'));
    return errors.map((error) => `${error}\n  ${advice}`);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The types of the DOM, with what an old browser lacks made optional, or for a style, read-only. */
function asOfOldest(dom: string): string {
  const { api, css }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");
  const isTooNew = (path: string): boolean => {
    const [owner, member] = path.split("/");
    // A new interface is refused where it is reached. Its members may be shared with an old one.
    if (member && isTooNew(owner)) return false;
    const facts = (member ? (api[owner]?.[member] ?? api[member]) : api[owner])?.__compat;
    return !!facts && !isInAll(facts);
  };
  return dom
    .replace(STYLE, (start, name: string) => {
      const facts = css.properties[name]?.__compat;
      return facts && !isInAll(facts) ? `${start}readonly ` : start;
    })
    .replace(DECLARATION, (whole, path: string, line: string) => {
      if (!isTooNew(path)) return whole;
      const optional = line
        .replace(/^( +(?:readonly )?\w+)(?=[:(<])/, "$1?")
        .replace(/^declare (function|var) /, "$&no_");
      return whole.slice(0, -line.length) + optional;
    })
    .replace(/^declare var ([A-Z]\w+): /gm, (start, name: string) => (isTooNew(name) ? `${start}undefined | ` : start));
}

function isInAll({ support }: CompatStatement): boolean {
  const isBy = (since: string | boolean | undefined, version: string): boolean =>
    typeof since === "string" && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return BROWSERS.every(({ ids, version }) =>
    ids.every((id) =>
      [support[id] ?? []]
        .flat()
        .filter(({ flags, prefix, alternative_name }) => !flags && !prefix && !alternative_name)
        .some((span) => isBy(span.version_added, version) && !isBy(span.version_removed, version)),
    ),
  );
}
