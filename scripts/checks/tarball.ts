import { execFile } from "node:child_process";
import { cp, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { OUT, ROOT, writeText } from "../files.js";

export const INSTALL = ["install", "--prefer-offline", "--no-audit", "--no-fund"];

let packed: Promise<string> | undefined;

/** Runs npm in a folder, and gives what it printed. A failure's message holds that too. */
export async function npm(cwd: string, ...args: string[]): Promise<string> {
  // npm's own script, because on Windows the command needs a shell. Under `npm test` it says where it is.
  const beside = process.platform === "win32" && join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js");
  const script = process.env.npm_execpath?.replace(/npx-cli/, "npm-cli") ?? beside;
  const [program, ...before] = script ? [process.execPath, script] : ["npm"];
  // What npm tells its own scripts about this package would mislead another npm.
  const env = { ...process.env, npm_config_local_prefix: undefined, NODE_TEST_CONTEXT: undefined };
  try {
    return (await promisify(execFile)(program, [...before, ...args], { cwd, env })).stdout;
  } catch (error) {
    const { stdout, stderr } = error as { stdout?: string; stderr?: string };
    throw new Error(`"npm ${args.join(" ")}" failed in ${cwd}:\n${stdout}${stderr}`);
  }
}

/** The path of the package, packed once a run from the dist/ that is there. */
export function tarball(): Promise<string> {
  packed ??= pack();
  return packed;
}

/** Packs a copy without `prepare`, which npm 10 would run even when told to ignore scripts. */
async function pack(): Promise<string> {
  const folder = join(OUT, "package");
  await rm(folder, { recursive: true, force: true });
  const manifest = JSON.parse(await readFile(join(ROOT, "package.json"), "utf8"));
  await writeText(join(folder, "package.json"), JSON.stringify({ ...manifest, scripts: undefined }));
  for (const part of [...manifest.files, "LICENSE"])
    await cp(join(ROOT, part), join(folder, part), { recursive: true });
  return join(folder, (await npm(folder, "pack", "--silent")).trim());
}
