import { Body } from "./body.js";
import { Collider, type ColliderShape } from "./collider.js";
import { ALIVE } from "./row.js";
import { Table } from "./table.js";

/** Shapes in world coordinates that no collision moves: walls, goals, trigger areas. */
export class StaticShapes {
  /** @internal Replaced on removal, so that a loop over it is not disturbed. */
  bodies: Body<Collider>[] = [];
  /** @internal */
  rows: number[] = [];
  readonly #table = new Table();
  /** @internal */
  readonly numbers = this.#table.numbers;
  #made = 0;

  constructor(shapes: Iterable<ColliderShape> = []) {
    for (const shape of shapes) this.add(shape);
  }

  /** A new array, in the order added. */
  get all(): Collider[] {
    return this.bodies.map((body) => body.item);
  }

  /** Returns its collider, whose members can be changed. */
  add(shape: ColliderShape): Collider {
    const body = new Body(new Collider().reset(shape));
    body.id = ++this.#made;
    body.colliders.push(body.item);
    this.#table.add(body);
    this.bodies.push(body);
    this.rows.push(body.row);
    return body.item;
  }

  /** Its contacts end on the next step. */
  remove(collider: Collider): void {
    const body = this.bodies.find(({ item }) => item === collider);
    if (!body) return;
    body.lower(ALIVE);
    this.#table.remove(body);
    this.bodies = this.bodies.filter((other) => other !== body);
    this.rows = this.bodies.map(({ row }) => row);
  }
}
