import type { GreenroomError } from "../../core/error.js";
import type { Reply } from "../protocol.js";
import type { Census } from "../types.js";

/** What has gone wrong and has not yet failed the test. */
export class Faults {
  /** Codes that never count, because the recording that is being replayed met them too. */
  tolerated: readonly string[] = [];
  readonly #expected: string[] = [];
  readonly #found: string[] = [];
  #first: GreenroomError | undefined;

  get any(): boolean {
    return this.#found.length > 0;
  }

  expect(code: string): void {
    this.#expected.push(code);
  }

  hear(error: GreenroomError): void {
    const index = this.#expected.indexOf(error.code);
    if (index >= 0) this.#expected.splice(index, 1);
    else if (!this.tolerated.includes(error.code)) {
      this.#found.push(`${error.code}: ${error.message}`);
      this.#first ??= error;
    }
  }

  /** `census` is that of the disposed application. */
  close(census: Census): void {
    const left = Object.entries(census).filter(([, count]) => count > 0);
    const list = left.map(([kind, count]) => `${count} ${kind}`).join(", ");
    if (list) this.#found.push(`Leaked, left after dispose(): ${list}`);
    for (const code of this.#expected.splice(0)) this.#found.push(`The expected error ${code} never came.`);
  }

  take(): Pick<Reply, "faults" | "culprit"> {
    const culprit = this.#first;
    this.#first = undefined;
    return { faults: this.#found.splice(0), culprit };
  }
}
