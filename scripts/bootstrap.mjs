// Installs the dependencies if they are missing or differ from the lock file. It runs first, so it can use only Node.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} path A package's folder, from the repository's top.
 * @returns {string | undefined}
 */
function installedVersion(path) {
  const manifest = join(root, path, "package.json");
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : undefined;
}

/** @type {Record<string, { version: string, optional?: boolean }>} */
const locked = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8")).packages;
const stale = Object.entries(locked).some(
  ([path, { version, optional }]) => path && !optional && installedVersion(path) !== version,
);
// A linked node_modules belongs to another checkout, and npm would empty it.
const linked = lstatSync(join(root, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink();

if (stale && !linked) {
  console.log("Installing dependencies.");
  // No dependency needs its install script, and ours would only build a package that is not needed yet.
  const command = "npm ci --include=dev --ignore-scripts --no-audit --no-fund";
  process.exitCode = spawnSync(command, { cwd: root, stdio: "inherit", shell: true }).status ?? 1;
}
