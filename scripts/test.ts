// npm test [-- step ...]: runs every step, or those named, and reports all that fail.
import { checkDocs } from "./checks/docs.js";
import { checkImports } from "./checks/imports.js";
import { checkInstall } from "./checks/install.js";
import { checkOldBrowsers } from "./checks/old-browsers.js";
import { checkPackage } from "./checks/package.js";
import { measureBundle, sizeFaults } from "./checks/size.js";
import { checkReference } from "./reference/reference.js";
import { runTool } from "./run-tool.js";
import { setUpBrowser } from "./set-up-browser.js";

/** A step fails by throwing, or by returning a list of faults that is not empty. */
type Steps = Record<string, () => unknown>;

const FIRST: Steps = {
  lint: () => runTool("biome", "check", "--error-on-warnings", "."),
  types: () => runTool("tsc", "-p", "."),
  "type-tests": () => runTool("tsc", "-p", "tsconfig.types.json"),
  imports: checkImports,
  browser: setUpBrowser,
};
const OF_SOURCE: Steps = { vitest: () => runTool("vitest", "run") };
const OF_PACKAGE: Steps = {
  build: () => import("../esbuild.mjs"),
  package: checkPackage,
  reference: checkReference,
  docs: checkDocs,
  "old-browsers": checkOldBrowsers,
  size: async () => sizeFaults(await measureBundle()),
  install: checkInstall,
};
const STEPS = { ...FIRST, ...OF_SOURCE, ...OF_PACKAGE };
const NEED_BUILD = ["package", "reference", "docs", "size", "install"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) {
  console.error(`There is no step "${unknown}". The steps are: ${Object.keys(STEPS).join(", ")}.`);
  process.exit(2);
}
if (asked.some((name) => NEED_BUILD.includes(name))) asked.push("build");

const failed: string[] = [];
await run(FIRST);
// Each keeps about one core busy.
await Promise.all([run(OF_SOURCE), run(OF_PACKAGE)]);
if (failed.length > 0) {
  console.error(`\nFailed: ${failed.join(", ")}`);
  process.exitCode = 1;
}

async function run(steps: Steps): Promise<void> {
  for (const [name, step] of Object.entries(steps)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const start = performance.now();
    const faults = await faultsOf(step);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    for (const fault of faults) console.error(fault);
    if (faults.length > 0) failed.push(name);
    console.log(`${faults.length > 0 ? "FAIL" : "ok  "} ${name} (${seconds} s)`);
  }
}

async function faultsOf(step: () => unknown): Promise<string[]> {
  try {
    const result = await step();
    return Array.isArray(result) ? result : [];
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
}
