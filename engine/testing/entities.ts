import type { Point } from "../core/geometry.js";

/** One entity at one moment, as plain data. */
export interface EntityData extends Point {
  id: number;
  /** The name of its class. */
  type: string;
  /** That name, then those of its base classes. */
  types: string[];
  name: string;
  /** The name of its scene. */
  scene: string;
  rotation: number;
  velocity: Point;
  isOnGround: boolean;
  /** Those of its public fields that are numbers, strings or booleans. */
  fields: Record<string, number | string | boolean>;
}

/** The living entities of the scenes on the stack, at one moment. Each query gives a narrower snapshot. */
export class EntitySnapshot implements Iterable<EntityData> {
  /** In the order of spawning, or after `near`, nearest first. */
  readonly all: readonly EntityData[];

  /** @internal */
  constructor(all: readonly EntityData[]) {
    this.all = all;
  }

  get count(): number {
    return this.all.length;
  }

  get first(): EntityData | undefined {
    return this.all[0];
  }

  /** Goes through `all`. */
  [Symbol.iterator](): Iterator<EntityData> {
    return this.all[Symbol.iterator]();
  }

  /** Those of a class, given itself or by name, and of its subclasses. */
  ofType(type: string | { readonly name: string }): EntitySnapshot {
    return this.where(({ types }) => types.includes(typeof type === "string" ? type : type.name));
  }

  /** Those with this `name`. */
  named(name: string): EntitySnapshot {
    return this.where((entity) => entity.name === name);
  }

  /** Those no further than `distance` from the point, nearest first. */
  near(point: Readonly<Point>, distance = Infinity): EntitySnapshot {
    const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
    return new EntitySnapshot(this.all.filter((entity) => away(entity) <= distance).sort((a, b) => away(a) - away(b)));
  }

  /** Those that pass a test. */
  where(test: (entity: EntityData) => unknown): EntitySnapshot {
    return new EntitySnapshot(this.all.filter(test));
  }
}
