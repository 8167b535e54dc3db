import { Body } from "./body.js";
import { Collider, type ColliderShape } from "./collider.js";

/** Shapes in world coordinates that no collision moves: walls, goals, trigger areas. */
export class StaticShapes {
  /** @internal Replaced on removal, so that a loop over it is not disturbed. */
  bodies: Body<Collider>[] = [];
  #made = 0;

  constructor(shapes: Iterable<ColliderShape> = []) {
    for (const shape of shapes) this.add(shape);
  }

  /** A new array, in the order added. */
  get all(): Collider[] {
    return this.bodies.map((body) => body.item);
  }

  add(shape: ColliderShape): Collider {
    const body = new Body(new Collider().reset(shape));
    body.id = ++this.#made;
    body.colliders.push(body.item);
    this.bodies.push(body);
    return body.item;
  }

  remove(collider: Collider): void {
    for (const body of this.bodies) if (body.item === collider) body.isAlive = false;
    this.bodies = this.bodies.filter((body) => body.isAlive);
  }
}
