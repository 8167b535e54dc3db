import type { Body } from "./body.js";
import type { Collider } from "./collider.js";

/** How two things met. The engine reuses the object: copy what you keep. */
export interface Collision {
  /** The unit vector that points from the second towards the first. */
  readonly normalX: number;
  readonly normalY: number;
  /** How far they overlapped. 0 if the first was met on its way. */
  readonly depth: number;
  /** How fast they were closing along the normal, before any response. */
  readonly speed: number;
  readonly firstCollider: Collider;
  readonly secondCollider: Collider;
  /** The cell of a `TileGrid`, and otherwise -1. */
  readonly column: number;
  readonly row: number;
  /** The number in that cell, and otherwise 0. */
  readonly tile: number;
}

/** @internal */
export class ContactRecord implements Collision {
  normalX = 0;
  normalY = 0;
  depth = 0;
  speed = 0;
  firstCollider!: Collider;
  secondCollider!: Collider;
  column = -1;
  row = -1;
  tile = 0;
  other!: Body;
  /** How early in the step they met, for sorting. */
  order = 0;
}
