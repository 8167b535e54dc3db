import { refuse } from "../core/validate.js";
import type { Body } from "./collision/body.js";
import type { Collider } from "./collision/collider.js";
import { StaticShapes } from "./collision/static-shapes.js";
import { TileGrid } from "./collision/tile-grid.js";
import { Entity } from "./entity.js";
import { EntityList } from "./entity-list.js";
import type { Home } from "./entity-state.js";

/** What can move in a collision: an entity, a factory or a list. */
export type Movable = Entity | EntityList;

/** Anything that can be collided with or searched. */
export type Collidable = Movable | StaticShapes | TileGrid;

/** What callbacks and queries get for one member: an entity, the collider of a static shape, or the grid itself. */
export type MemberOf<C> = C extends EntityList<infer T> ? T : C extends StaticShapes ? Collider : C;

/** @internal Gives the present bodies of a collidable. */
export type BodySource = () => readonly Body[];

/** @internal Checks that it belongs to this world. A grid has no bodies. */
export function bodiesOf(side: Collidable, home: Home, what: string): BodySource {
  if (side instanceof StaticShapes) return () => side.bodies;
  if (side instanceof EntityList && side.home === home) return () => side.states;
  const own = side instanceof Entity && Entity.stateOf(side).home === home ? [Entity.stateOf(side)] : [];
  if (own.length > 0 || side instanceof TileGrid) return () => own;
  const shown = typeof side === "function" ? `the class ${(side as () => void).name}` : side;
  return refuse(
    `${what} in ${home.owner.label}`,
    shown,
    "an entity, factory or list of that world, or static shapes or a grid",
  );
}
