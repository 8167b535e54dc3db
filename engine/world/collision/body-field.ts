import type { Body } from "./body.js";
import { BroadPhase } from "./broad-phase.js";
import type { Field, Search } from "./field.js";
import { Bounds } from "./hull.js";

/** @internal A list of bodies behind a broad phase. */
export class BodyField implements Field {
  /** Only bodies after this place in the list are found, so that a pair within one list is found once. */
  after = -1;

  readonly #colliderName: string | undefined;
  /** Whether a body covers the whole of this step's move, and not only where that ended. */
  readonly #isSwept: boolean;
  readonly #index = new BroadPhase();
  readonly #box = new Bounds();
  #bodies: readonly Body[] = [];

  constructor(colliderName: string | undefined, isSwept: boolean) {
    this.#colliderName = colliderName;
    this.#isSwept = isSwept;
  }

  /** Files these bodies in place of the last. */
  index(bodies: readonly Body[]): void {
    this.#bodies = bodies;
    this.#index.reset(bodies.length);
    for (let i = 0; i < bodies.length; i++) if (this.#measure(bodies[i])) this.#index.set(i, this.#box);
    this.#index.build();
  }

  gather(search: Search): void {
    search.cover(this.#box);
    const count = this.#index.find(this.#box, this.after);
    for (let i = 0; i < count; i++) {
      const body = this.#bodies[this.#index.found[i]];
      // A callback may have changed or destroyed it since it was filed.
      if (body !== search.seeker && body.fit()) search.addBody(body, this.#colliderName);
    }
  }

  #measure(body: Body): boolean {
    if (!body.fit()) return false;
    const box = this.#box;
    const { x, y, bounds } = body;
    const startX = this.#isSwept ? body.startX : x;
    const startY = this.#isSwept ? body.startY : y;
    box.minX = bounds.minX + Math.min(x, startX);
    box.minY = bounds.minY + Math.min(y, startY);
    box.maxX = bounds.maxX + Math.max(x, startX);
    box.maxY = bounds.maxY + Math.max(y, startY);
    return true;
  }
}
