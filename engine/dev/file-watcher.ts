import { type Stats, stat, unwatchFile, watchFile } from "node:fs";

const INTERVAL_MS = 150;
/** A poll may fall between the emptying of a file and its filling. This lets the save end, so that it is told once. */
const SETTLE_MS = 40;
/** A page can ask for any number of files that do not exist. */
export const MOST_FILES = 10_000;

/**
 * Watches files by path, whether or not they exist. It polls, so it is not thrown off by an editor that saves by
 * renaming, by a folder that is replaced, or by a mounted drive that sends no events.
 */
export class FileWatcher {
  readonly #listeners = new Map<string, (now: Stats, before: Stats) => void>();

  watch(path: string, onChange: () => void): void {
    if (this.#listeners.has(path) || this.#listeners.size >= MOST_FILES) return;
    let told: string | undefined;
    const tell = (_: unknown, stats?: Stats): void => {
      const state = `${[stats?.ino, stats?.size, stats?.mtimeMs, stats?.ctimeMs]}`;
      if (state !== told && this.#listeners.has(path)) onChange();
      told = state;
    };
    // A missing file is reported once at the start.
    const listener = (now: Stats, before: Stats): unknown =>
      (now.mtimeMs || before.mtimeMs) && setTimeout(() => stat(path, tell), SETTLE_MS);
    watchFile(path, { interval: INTERVAL_MS, persistent: false }, listener);
    this.#listeners.set(path, listener);
  }

  close(): void {
    for (const [path, listener] of this.#listeners) unwatchFile(path, listener);
    this.#listeners.clear();
  }
}
