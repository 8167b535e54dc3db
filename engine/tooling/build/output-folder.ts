import * as fs from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { GreenroomError } from "../../core/error.js";
import { atExit } from "../at-exit.js";
import { isInside } from "../paths.js";
import { LEDGER, type Ledger, readLedger } from "../site/built-files.js";
import { Changes, inTheWay } from "./changes.js";
import { hashOf, type OutputFile } from "./output-file.js";

/** Begins the name of a folder where a build gathers its files. */
export const STAGING = ".greenroom-staging-";

interface Plan {
  /** Those of the last build that are still as it left them. */
  present: Map<string, string>;
  /** The hashes of all that this build will own. */
  owned: Map<string, string>;
  changed: OutputFile[];
}

/** Where `folder` is or would be, with no link in its path. The folders above it may be links, but not itself. */
export function realFolder(folder: string): string {
  const path = resolve(folder);
  const real = realPlace(path);
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? inTheWay(path) : real;
}

function realPlace(path: string): string {
  if (!fs.existsSync(path)) {
    const real = join(realPlace(dirname(path)), basename(path));
    return fs.lstatSync(real, { throwIfNoEntry: false }) ? inTheWay(real) : real;
  }
  return fs.statSync(path).isDirectory() ? fs.realpathSync.native(path) : inTheWay(path);
}

/**
 * Makes the {@link realFolder} `out` hold these files in place of the last build's, or else leaves it as it was. They are
 * gathered first, and then moved in without a pause, so that no signal's handler can come between. `finish` is the last
 * step of that.
 */
export async function writeOutput(out: string, files: OutputFile[], finish?: () => void): Promise<void> {
  const plan = await planOutput(out, files);
  const made = fs.mkdirSync(out, { recursive: true });
  const staging = fs.mkdtempSync(join(out, STAGING));
  const tidy = atExit(() => {
    fs.rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
    if (made) new Changes(dirname(made), "").prune(out);
  });
  try {
    for (const [index, { source, hash }] of plan.changed.entries()) {
      const staged = join(staging, `${index}`);
      await writeFile(staged, typeof source === "string" ? fs.createReadStream(source) : source);
      if ((await hashOf(staged)) !== hash) {
        throw new GreenroomError("GAME_INVALID", `${source} changed while it was being copied. Build again.`);
      }
    }
    commit(out, staging, plan, finish);
  } finally {
    tidy();
  }
}

async function planOutput(out: string, files: OutputFile[]): Promise<Plan> {
  const ledger = readLedger(out);
  if (!ledger && fs.lstatSync(join(out, LEDGER), { throwIfNoEntry: false })) inTheWay(join(out, LEDGER));
  const plan: Plan = { present: new Map(), owned: new Map(), changed: [] };
  const listed = new Set(Object.keys({ ...ledger?.files, ...ledger?.replacing }));
  for (const path of listed) {
    const hash = await hashAt(out, path);
    if (hash && [ledger?.files[path], ledger?.replacing?.[path]].includes(hash)) plan.present.set(path, hash);
  }
  for (const file of files) {
    const { path, hash } = file;
    const found = plan.present.get(path) ?? (await hashAt(out, path));
    if (found && found !== hash && !plan.present.has(path)) inTheWay(join(out, path));
    if (found !== hash) plan.changed.push(file);
    // An equal file that the user put there stays the user's.
    if (found !== hash || listed.has(path)) plan.owned.set(path, hash);
  }
  return plan;
}

function commit(out: string, staging: string, { present, owned, changed }: Plan, finish?: () => void): void {
  // What a killed build left. One that is still gathering will fail, where it would have mixed its files with these.
  for (const name of fs.readdirSync(out)) {
    if (name.startsWith(STAGING) && name !== basename(staging)) fs.rmSync(join(out, name), { recursive: true });
  }
  const setLedger = (ledger: Ledger): void => {
    fs.writeFileSync(join(staging, LEDGER), `${JSON.stringify(ledger, undefined, 2)}\n`);
    fs.renameSync(join(staging, LEDGER), join(out, LEDGER));
  };
  const before = readLedger(out);
  const files = Object.fromEntries(owned);
  // If the process is killed from here on, the next build knows the files of both for ours.
  setLedger({ files, replacing: Object.fromEntries(present) });
  const changes = new Changes(out, staging);
  try {
    const outdated = [...present].filter(([path, hash]) => owned.get(path) !== hash).map(([path]) => path);
    for (const path of outdated) changes.remove(join(out, path));
    const emptied = outdated.filter((path) => !owned.has(path)).map((path) => dirname(join(out, path)));
    for (const folder of new Set(emptied)) changes.prune(folder);
    for (const [index, { path }] of changed.entries()) changes.place(join(staging, `${index}`), join(out, path));
    setLedger({ files });
    finish?.();
  } catch (thrown) {
    changes.undo();
    if (before) setLedger(before);
    else fs.rmSync(join(out, LEDGER));
    throw thrown;
  }
}

/** Nothing unless a file lies at this very path: inside `out`, behind no link, and in this letter case. */
async function hashAt(out: string, path: string): Promise<string | undefined> {
  const file = join(out, path);
  const isThere = isInside(out, file) && fs.existsSync(file) && fs.realpathSync.native(file) === file;
  return isThere && fs.statSync(file).isFile() ? hashOf(file) : undefined;
}
