import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, ROOT } from "../files.js";
import { importFaults } from "./import-rules.js";

/** Tests, with their helpers and fixtures, may reach anywhere. The build shows that none of them is shipped. */
export const TEST_FILE = /\.(test|types|fixture|bench)\.ts$|\/(test-[^/]*|fixtures\/.*)$/;

export function checkImports(): string[] {
  const files = ["engine", "samples", "scripts"]
    .flatMap(filesUnder)
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".d.ts") && !TEST_FILE.test(path));
  return importFaults(new Map(files.map((path) => [path, readFileSync(join(ROOT, path), "utf8")])));
}
