import type { AssetCache } from "../../assets/cache.js";
import type { GreenroomError } from "../../core/error.js";
import { causesOf, stackOf } from "../places/stacks.js";
import type { Fault, Origin, Reply } from "../protocol.js";
import type { Census } from "../types.js";

/** What has gone wrong and has not yet failed the test. */
export class Faults {
  /** Codes that never count, because the recording that is being replayed met them too. */
  tolerated: readonly string[] = [];
  readonly #expected: string[] = [];
  readonly #found: Fault[] = [];
  /** By the root cause of a file's failure: the call that asked for it, which that error's own stack lacks. */
  readonly #askedAt = new WeakMap<object, Error>();
  #first: GreenroomError | undefined;

  get any(): boolean {
    return this.#found.length > 0;
  }

  expect(code: string): void {
    this.#expected.push(code);
  }

  add(fault: Fault): void {
    this.#found.push(fault);
  }

  /** Has the failure of a file name the line that asked for it. */
  traceAssets(cache: AssetCache): void {
    const front = cache.front ?? cache;
    cache.front = {
      get: (...request) => {
        const asset = front.get(...request);
        const site = new Error();
        asset.value.catch((error) => {
          const [root] = causesOf(error);
          if (root && !this.#askedAt.has(root)) this.#askedAt.set(root, site);
        });
        return asset;
      },
    };
  }

  hear(error: GreenroomError): void {
    const index = this.#expected.indexOf(error.code);
    if (index >= 0) this.#expected.splice(index, 1);
    else if (!this.tolerated.includes(error.code)) {
      const stack = `${stackOf(error)}\n${stackOf(this.#askedAt.get(causesOf(error)[0]))}`;
      this.add({ text: `${error.code}: ${error.message}`, stack });
      this.#first ??= error;
    }
  }

  /** `census` and `origins` are those of the disposed application. */
  close(census: Census, origins: Origin[]): void {
    const left = Object.entries(census).filter(([, count]) => count > 0);
    const list = left.map(([kind, count]) => `${count} ${kind}`).join(", ");
    if (list) this.add({ text: `Leaked, left after dispose(): ${list}`, origins });
    for (const code of this.#expected.splice(0)) this.add({ text: `The expected error ${code} never came.` });
  }

  take(): Pick<Reply, "faults" | "culprit"> {
    const culprit = this.#first;
    this.#first = undefined;
    return { faults: this.#found.splice(0), culprit };
  }
}
