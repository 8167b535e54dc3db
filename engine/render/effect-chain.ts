import type { Owner } from "../core/owner.js";
import type { Device } from "../gl/device.js";
import type { AnyEffect, Effect } from "./effect.js";
import { Prepared } from "./prepared.js";

/** Effects, applied in the order added. They are freed with whatever has the chain. */
export class EffectChain {
  /** @internal Replaced on change, so that effects may come and go while drawing. */
  links: readonly Prepared<Effect>[] = [];
  readonly #device: Device;
  /** Undefined once disposed. */
  #owner: Owner | undefined;

  /** @internal */
  constructor(device: Device, owner: Owner) {
    this.#device = device;
    this.#owner = owner;
  }

  /** @internal The index of the last effect that is enabled, or -1. */
  get last(): number {
    let index = this.links.length - 1;
    while (index >= 0 && this.links[index].recipe.enabled === false) index--;
    return index;
  }

  /** Prepares the effect and returns it. One that is in the chain already stays where it is. */
  add<E extends AnyEffect>(effect: E): E {
    if (this.#owner && !this.has(effect)) {
      this.links = [...this.links, new Prepared<Effect>("An effect", effect, this.#device, this.#owner)];
    }
    return effect;
  }

  has(effect: Effect): boolean {
    return this.links.some((link) => link.recipe === effect);
  }

  remove(effect: Effect): void {
    this.links.find((link) => link.recipe === effect)?.dispose();
    this.links = this.links.filter((link) => link.recipe !== effect);
  }

  clear(): void {
    for (const link of this.links) link.dispose();
    this.links = [];
  }

  /** @internal */
  dispose(): void {
    this.clear();
    this.#owner = undefined;
  }
}
