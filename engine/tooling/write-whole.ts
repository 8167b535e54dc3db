import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * Writes a file, and makes its folder. However the process ends, the file is the old one or all of the new one. It is
 * synchronous, so that no signal's handler can run halfway. Returns the path.
 */
export function writeWhole(path: string, data: string | Uint8Array): string {
  const present = statSync(path, { throwIfNoEntry: false });
  // A device or a pipe must be written to, not replaced.
  if (present && !present.isFile()) {
    writeFileSync(path, data);
    return path;
  }
  const file = present ? realpathSync(path) : path;
  const draft = `${file}.${process.pid}.tmp`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(draft, data, { mode: present?.mode });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  return path;
}
