import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../files.js";
import { readTool } from "../run-tool.js";
import { compileAsConsumer } from "./consumer.js";
import { checkStackTrace } from "./stack-trace.js";
import { tarball } from "./tarball.js";

/** Their types are puppeteer's and Vite's, which need Node's. */
const NODE_ENTRIES = ["greenroom-engine/chrome", "greenroom-engine/vite"];

/** Checks dist/ from outside: every entry point imports cleanly in plain Node, and the types stand on their own. */
export async function checkPackage(): Promise<string[]> {
  const { name, exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const entries = Object.keys(exports)
    .filter((path) => !path.endsWith(".json"))
    .map((path) => name + path.slice(1));

  const imports = entries
    .filter((entry) => !NODE_ENTRIES.includes(entry))
    .map((entry, i) => `export * as e${i} from "${entry}";`);
  const { errors, files } = await compileAsConsumer({ "game.ts": imports.join("\n") }, { types: [] });
  const foreign = files.filter((file) => /node_modules\/(twgl\.js|@types\/node)\//.test(file));

  return [
    ...entries.flatMap(importSideEffects),
    ...checkStackTrace(),
    ...checkOneCopy(),
    ...errors,
    ...(await lintTarball()),
    ...foreign.slice(0, 1).map((file) => `The public types need ${file}. Mark what mentions it @internal.`),
  ];
}

/** In plain Node, the entry points must share their classes. */
function checkOneCopy(): string[] {
  const probe = `
    import { GreenroomError, Group } from "greenroom-engine";
    import { bootGame } from "greenroom-engine/testing";
    import { TileLayer } from "greenroom-engine/tiled";
    const thrown = await bootGame(() => {}).catch((error) => error);
    const StageNode = Object.getPrototypeOf(Group);
    process.exit(thrown instanceof GreenroomError && TileLayer.prototype instanceof StageNode ? 0 : 1);`;
  const { status, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", probe], { cwd: ROOT });
  return status === 0 ? [] : [`Node's entry points do not share one copy of the engine. ${stderr}`];
}

/** What publint and attw find in the package as it would be published. */
async function lintTarball(): Promise<string[]> {
  const path = await tarball();
  const runs = [readTool("publint", "run", path, "--strict"), readTool("attw", path, "--profile", "esm-only")];
  return (await Promise.all(runs)).flatMap(({ ok, output }) => (ok ? [] : output));
}

/** What importing the module in a fresh Node process does that it should not: fail, warn, add a global, set a timer. */
export function importSideEffects(specifier: string): string[] {
  const probe = `
    const { createHook } = await import("node:async_hooks");
    const found = [];
    const before = new Set(Reflect.ownKeys(globalThis));
    createHook({ init: (_, type) => /Timeout|Immediate/.test(type) && found.push("sets a timer") }).enable();
    await import(process.argv[1]);
    for (const key of Reflect.ownKeys(globalThis)) if (!before.has(key)) found.push("adds the global " + String(key));
    process.stdout.write(found.join("\\n"), () => process.exit());`;
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", probe, specifier], {
    cwd: ROOT,
    encoding: "utf8",
  });
  const complaint = run.stderr || run.status !== 0 ? [`prints or fails:\n${run.stderr}`] : [];
  return [...run.stdout.split("\n").filter(Boolean), ...complaint].map((fault) => `Importing ${specifier} ${fault}`);
}
