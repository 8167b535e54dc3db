import { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import type { Device } from "../gl/device.js";
import { Gpu } from "../gl/gpu.js";

interface Recipe {
  prepare?(gpu: Gpu): unknown;
  draw(frame: never): void;
}

/** A transition or an effect, with the GPU objects that it made for itself. */
export class Prepared<T extends Recipe> {
  readonly recipe: T;
  /** What `prepare` returned. */
  readonly value: unknown;
  /** Whether `draw` has ever thrown. */
  hasFailed = false;
  /** Of what `prepare` made. */
  readonly owner: Owner;
  readonly #what: string;

  /** `what` names it in errors, which go to `parent`. Headless, `prepare` is skipped along with drawing. */
  constructor(what: string, recipe: T, device: Device, parent: Owner) {
    if (typeof recipe?.draw !== "function") refuse(what, recipe, "an object with a draw() method");
    this.recipe = recipe;
    this.#what = what;
    this.owner = new Owner(parent.label, (error) => parent.report(what, error));
    try {
      this.value = device.gl && recipe.prepare?.(new Gpu(device, this.owner));
    } catch (thrown) {
      this.dispose();
      throw thrown;
    }
  }

  /** Returns false if the recipe threw, which is reported once under `code`. */
  draw(frame: Parameters<T["draw"]>[0], code: string): boolean {
    try {
      this.recipe.draw(frame);
      return true;
    } catch (thrown) {
      this.owner.reportOnce(this.#what, thrown, code);
      this.hasFailed = true;
      return false;
    }
  }

  dispose(): void {
    this.owner.dispose();
  }
}
