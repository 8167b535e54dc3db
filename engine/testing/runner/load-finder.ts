import type { RecordedEvent } from "../recording/recording.js";
import { unescaped } from "./hold-loads.js";
import type { Wake } from "./wakes.js";

/** As in `texture ship-Bq3x_9Zk.png #1`. */
const HASH = /-[\w-]{8}(?=\.\w+ #\d+$)/;
const INLINED = /^(.+ )data #\d+$/;

/**
 * Finds the load that a recording means. It may be from a production build, where a bundler has put a hash into the
 * name of an imported file, or has made a `data:` URL of it.
 */
export class LoadFinder {
  /** The loads that the recording has yet to end. */
  readonly #awaited: Set<string>;
  readonly #renamed = new Map<string, Wake>();

  constructor(events: readonly RecordedEvent[]) {
    this.#awaited = new Set(events.flatMap((event) => (/^(done|cut|failed)$/.test(event[1]) ? `${event[2]}` : [])));
  }

  find(key: string, pending: readonly Wake[]): Wake | undefined {
    const known = this.#renamed.get(key) ?? pending.find((wake) => wake.key === key);
    if (known) return pending.includes(known) ? known : undefined;
    const taken = [...this.#renamed.values()];
    const kind = INLINED.exec(key)?.[1];
    // Recordings from a page once had their names escaped.
    const names = [unescaped(key), key.replace(HASH, "")];
    const other = pending
      .filter((wake) => !this.#awaited.has(wake.key) && !taken.includes(wake))
      .find((wake) => (kind ? wake.key.startsWith(kind) : names.includes(wake.key)));
    if (other) this.#renamed.set(key, other);
    return other;
  }

  end(key: string): void {
    this.#awaited.delete(key);
    this.#renamed.delete(key);
  }
}
