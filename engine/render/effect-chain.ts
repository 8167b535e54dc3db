import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import type { Scope } from "../core/scope.js";
import { refuse } from "../core/validate.js";
import type { Device } from "../gl/device.js";
import { canDrawTo } from "../gl/texture-formats.js";
import type { AnyEffect, Effect } from "./effect.js";
import type { Groups } from "./groups.js";
import { Prepared } from "./prepared.js";
import type { Surface } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";

/** What `Effect.createRunner` makes. */
export interface ChainRunner {
  /** Lays `source` over `destination` through the effects, and releases it. */
  run(links: readonly Prepared<Effect>[], source: Surface, destination: Surface): void;
}

/** Effects, applied in the order added. They are freed with whatever has the chain. */
export class EffectChain extends Opaque {
  /** Replaced on change, so that effects may come and go while drawing. */
  #links: readonly Prepared<Effect>[] = [];
  readonly #device: Device;
  /** Undefined once disposed. */
  #owner: Owner | undefined;
  #runner: ChainRunner | undefined;
  /** What opened the latest group. */
  #opener: Groups | undefined;
  #canDrawHdr = false;

  /** @internal */
  constructor(device: Device, owner: Owner) {
    super();
    this.#device = device;
    this.#owner = owner;
  }

  /** @internal Whether any effect is enabled. */
  get isActive(): boolean {
    return this.#links.some(isEnabled);
  }

  /** @internal Whether an enabled effect asks for light past white, and the device can draw it. */
  get isHdr(): boolean {
    const { gl } = this.#device;
    if (!gl || !this.#links.some(wantsHdr)) return false;
    this.#canDrawHdr ||= canDrawTo(gl, "rgba16f");
    return this.#canDrawHdr;
  }

  /** Prepares the effect and returns it. One that is in the chain already stays where it is. */
  add<E extends AnyEffect>(effect: E): E {
    if (!effect?.createRunner) refuse("An effect", effect, "made by defineEffect() or a factory such as blur()");
    if (this.#owner && !this.has(effect)) {
      this.#links = [...this.#links, new Prepared<Effect>("An effect", effect, this.#device, this.#owner)];
      this.#owner.onAdded?.(() => this.remove(effect));
    }
    return effect;
  }

  /** Whether the effect is in the chain, enabled or not. */
  has(effect: Effect): boolean {
    return this.#links.some((link) => link.recipe === effect);
  }

  /** Takes the effect out, and frees what it made for this chain. */
  remove(effect: Effect): void {
    this.#links.find((link) => link.recipe === effect)?.dispose();
    this.#links = this.#links.filter((link) => link.recipe !== effect);
  }

  /** Removes every effect. */
  clear(): void {
    for (const link of this.#links) this.remove(link.recipe);
  }

  /** @internal Where to draw what the chain takes in: with nothing enabled, the destination itself. */
  open(destination: Surface, pool: SurfacePool): Surface {
    this.#opener = this.#links.find(isEnabled)?.groups;
    return this.#opener?.open(destination, pool, this.isHdr) ?? destination;
  }

  /** @internal Brings what was drawn where `open` said to the destination, through the effects. */
  close(group: Surface, destination: Surface, pool: SurfacePool): void {
    if (group === destination) return;
    const groups = this.#links[0]?.groups;
    if (!groups) {
      // The drawing itself removed the last effect.
      pool.lay((this.#opener as Groups).finish(group, pool), destination, group.holdsParent);
      return;
    }
    // A probe has heard the drawing itself. Its picture may hold colours from beneath, which must not go dark.
    const { probe } = pool.blends;
    pool.blends.probe = undefined;
    const picture = groups.close(group, pool);
    const { excess } = picture;
    this.apply(picture, destination, pool);
    if (excess) groups.settle(excess, destination, pool);
    pool.blends.probe = probe;
  }

  /** @internal Lays a premultiplied picture over the destination, through the effects. */
  apply(picture: Surface, destination: Surface, pool: SurfacePool): void {
    this.#runner ??= this.#links[0]?.recipe.createRunner(pool as never) as ChainRunner | undefined;
    if (this.#runner) this.#runner.run(this.#links, picture, destination);
    else pool.lay(picture, destination);
  }

  /** @internal A chain of the same effects, which lasts with all that they may draw from until `scope` is swept. */
  copyFor(scope: Scope): EffectChain {
    const owner = this.#owner as Owner;
    const copy = new EffectChain(this.#device, owner);
    copy.#links = this.#links;
    scope.keep(owner.scope.hold());
    for (const link of this.#links) scope.keep(link.owner.scope.hold());
    return copy;
  }

  /** @internal */
  dispose(): void {
    this.clear();
    this.#owner = undefined;
  }
}

function wantsHdr(link: Prepared<Effect>): boolean {
  return isEnabled(link) && !!link.recipe.hdr;
}

export function isEnabled(link: Prepared<Effect>): boolean {
  return link.recipe.enabled !== false;
}
