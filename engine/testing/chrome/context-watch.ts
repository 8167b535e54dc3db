import type { Internals } from "../../app/application.js";
import type { Device } from "../../gl/device.js";
import type { Fault } from "../protocol.js";
import { wrap } from "../runner/wrap.js";

/** Real seconds to wait for a restore: one that is under way, and one that the game may yet ask for. */
const PATIENCE = { underWay: 30, unasked: 2 };

/** Knows whether the canvas has lost its picture with its context, and who lost that. */
export class ContextWatch {
  readonly #device: Device;
  readonly #addFault: (fault: Fault) => void;
  /** The stack of a `loseContext()` that no `restoreContext()` has followed. */
  #lostAt: string | undefined;
  #isWiped = false;

  /** It wraps methods for the life of the application. */
  constructor({ app, systems: { device } }: Internals, addFault: (fault: Fault) => void) {
    this.#device = device;
    this.#addFault = addFault;
    device.restoreHooks.add(() => {
      this.#isWiped = true;
    });
    const extension = device.gl?.getExtension("WEBGL_lose_context");
    if (!extension) return;
    for (const name of ["loseContext", "restoreContext"]) {
      const unwrap = wrap(Object.getPrototypeOf(extension), name, (real, self) => {
        if (self === extension) this.#lostAt = name === "loseContext" ? new Error().stack : undefined;
        return real.call(self);
      });
      app.own(unwrap);
    }
  }

  /** Resolves once the canvas shows the latest frame, or with a fault because it cannot. */
  async confirmPicture(redraw: () => void): Promise<void> {
    const device = this.#device;
    const start = performance.now();
    const seconds = (): number => (performance.now() - start) / 1000;
    while (device.isLost && seconds() < (this.#lostAt ? PATIENCE.unasked : PATIENCE.underWay)) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    if (this.#isWiped) redraw();
    this.#isWiped = false;
    if (!device.isLost) return;
    const cause = this.#lostAt
      ? "loseContext() was called, and restoreContext() was not."
      : "The browser did not restore it.";
    const text = `The WebGL context was lost and did not come back, so there is no picture. ${cause}`;
    this.#addFault({ text, stack: this.#lostAt });
  }
}
