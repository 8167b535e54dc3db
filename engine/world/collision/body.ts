import type { Collider } from "./collider.js";
import { Bounds } from "./hull.js";

/** @internal Bits of `Body.touching`. */
export const GROUND = 1;
/** @internal */
export const CEILING = 2;
/** @internal */
export const LEFT_WALL = 4;
/** @internal */
export const RIGHT_WALL = 8;

/** A class of its own, so that V8 keeps its fields unboxed whatever else a game stores in `{ x, y }` objects. */
class Vector {
  x = 0;
  y = 0;
}

/**
 * @internal The physical state of an entity or a static shape. Entities come in many classes, so the engine's loops
 * run over these, which all have one layout.
 */
export class Body<Item = unknown> {
  /** What callbacks and queries are given for it. */
  readonly item: Item;
  id = 0;
  isAlive = true;
  x = 0;
  y = 0;
  /** Where this step's move began. Between steps, where the latest collisions left it. */
  startX = 0;
  startY = 0;
  rotation = 0;
  readonly velocity = new Vector();
  readonly acceleration = new Vector();
  angularVelocity = 0;
  drag = 0;
  mass = 1;

  readonly colliders: Collider[] = [];
  /** Of the enabled colliders, relative to the position, as of the latest `fit`. */
  readonly bounds = new Bounds();
  /** Set it on any change to the colliders. */
  isStale = true;
  #turns = false;
  #fittedTo = 0;

  touching = 0;
  /** What it stands on after a "solid" or "one-way" collision, and the relationship that found that. */
  ground: Body | undefined;
  groundFinder: object | undefined;
  /** The same of the step before. */
  formerGroundFinder: object | undefined;
  /** Steps for which it still falls through one-way platforms. */
  dropping = 0;

  constructor(item: Item) {
    this.item = item;
  }

  /** Brings the hulls and bounds up to date. Returns whether it has anything to collide with. */
  fit(): boolean {
    if (this.isStale || (this.#turns && this.#fittedTo !== this.rotation)) this.#refit();
    return this.isAlive && Number.isFinite(this.bounds.minX + this.x + this.y);
  }

  #refit(): void {
    const { colliders, bounds } = this;
    this.isStale = this.#turns = false;
    this.#fittedTo = this.rotation;
    bounds.empty();
    for (let i = 0; i < colliders.length; i++) {
      const collider = colliders[i];
      collider.fit(this);
      this.#turns ||= collider.turns;
      if (collider.enabled) bounds.include(collider.hull.bounds);
    }
  }
}
