import type { Scope } from "../core/scope.js";
import { isCode } from "./codes.js";
import type { FrameEvent } from "./events.js";
import type { Captor, Input } from "./input.js";

/**
 * Resolves to the next key or button pressed, ready for `input.bind`. Nothing else sees that press. It is abandoned if
 * the scene leaves first.
 */
export function nextPress(input: Input): Promise<string> {
  const { owner, captor } = input;
  const capture = captor instanceof Capture && captor.isWaiting ? captor : new Capture(owner.activity);
  input.captor = capture;
  return owner.wait(new Promise((resolve) => capture.callers.push(resolve)));
}

/** Waits for one press, for as long as the visit that asked for it lasts. */
class Capture implements Captor {
  readonly callers: ((code: string) => void)[] = [];
  readonly #visit: Scope;

  constructor(visit: Scope) {
    this.#visit = visit;
  }

  get isWaiting(): boolean {
    return this.callers.length > 0 && !this.#visit.disposed;
  }

  take(events: readonly FrameEvent[]): void {
    for (let i = 0; this.isWaiting && i < events.length; i++) {
      const { phase, code, hold } = events[i];
      if (phase !== "press" || hold.hiddenFrom.length || !isCode(code)) continue;
      // With no consumer in front, no widget is shown it either.
      hold.hiddenFrom = [hold, ...hold.audience];
      for (const resolve of this.callers.splice(0)) resolve(code);
    }
  }
}
