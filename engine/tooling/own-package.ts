import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export interface Manifest {
  name: string;
  version: string;
  files: string[];
  exports: Record<string, string | { module: string; default: string }>;
  devDependencies: Record<string, string>;
}

/** The package that is running: its top folder, and its package.json. */
export function ownPackage(): { folder: string; manifest: Manifest } {
  const path = createRequire(import.meta.url).resolve("greenroom-engine/package.json");
  return { folder: dirname(path), manifest: JSON.parse(readFileSync(path, "utf8")) };
}

/** A module of the copy of the engine that is running, source or built, by its path under engine/ less the extension. */
export function engineFile(path: string): string {
  const self = fileURLToPath(import.meta.url);
  return resolve(dirname(self), "..", path + extname(self));
}

/** The files of the running engine's entry points, as a bundler takes them, by specifier. */
export function entryPoints(): Map<string, string> {
  const { name, exports } = ownPackage().manifest;
  const entries = Object.entries(exports).flatMap(([path, target]): [string, string][] =>
    typeof target === "string"
      ? []
      : [[name + path.slice(1), engineFile(target.module.slice("./dist/engine/".length, -3))]],
  );
  return new Map(entries.filter(([, file]) => existsSync(file)));
}

/** How this process imports a file that a bundle leaves to it. For one of `entryPoints`, that is the running copy. */
export function importUrlOf(file: string): string {
  const runsChunks = basename(dirname(fileURLToPath(import.meta.url))) === "node";
  const [specifier] = (runsChunks && [...entryPoints()].find(([, entry]) => entry === resolve(file))) || [];
  return pathToFileURL(specifier ? createRequire(import.meta.url).resolve(specifier) : file).href;
}
