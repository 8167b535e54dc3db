import { type Xy, xOf, yOf } from "../core/geometry.js";
import { checkFinite, refuse } from "../core/validate.js";
import { type Collidable, rosterOf } from "./collidable.js";
import { Body, fitRow } from "./collision/body.js";
import { Collider, type ColliderShape } from "./collision/collider.js";
import { GATHER, Search } from "./collision/field.js";
import { Hull, Trial } from "./collision/hull.js";
import { overlap } from "./collision/overlap.js";
import { SKIN } from "./collision/probe.js";
import { MAX_X, MAX_Y, MIN_X, MIN_Y, X, Y } from "./collision/row.js";
import { sweep } from "./collision/sweep.js";
import { TileGrid } from "./collision/tile-grid.js";
import type { Home } from "./entity-state.js";

/** Where a ray first entered a collider. */
export interface RayHit<T> {
  target: T;
  collider: Collider;
  x: number;
  y: number;
  /** The surface's outward unit normal. */
  normalX: number;
  normalY: number;
  /** From the ray's start. */
  distance: number;
  /** The cell of a `TileGrid`, and otherwise -1. */
  column: number;
  row: number;
}

/** @internal Asks about things where they are now. Entities move at any time, so no index is kept for this. */
export class Queries {
  readonly #home: Home;
  readonly #search = new Search();
  readonly #trial = new Trial();
  readonly #point = new Hull();
  readonly #area = new Collider();
  readonly #origin = new Body(undefined);

  constructor(home: Home) {
    this.#home = home;
    this.#point.update();
  }

  point(point: Xy, among: Collidable): unknown[] {
    this.#point.points[0] = checkFinite("The x of a query", xOf(point));
    this.#point.points[1] = checkFinite("The y of a query", yOf(point));
    this.#point.update();
    return this.#overlapping(this.#point, among, 0);
  }

  area(shape: ColliderShape, among: Collidable): unknown[] {
    this.#area.reset(shape).fit(this.#origin);
    return this.#overlapping(this.#area.hull, among, SKIN / 2);
  }

  ray(from: Xy, to: Xy, among: Collidable, isYUp: boolean): RayHit<unknown> | undefined {
    const trial = this.#trial;
    const search = this.#search;
    const hull = this.#point;
    const moveX = xOf(to) - xOf(from);
    const moveY = yOf(to) - yOf(from);
    const length = Math.sqrt(moveX * moveX + moveY * moveY);
    if (!Number.isFinite(length)) refuse("A ray", `(${xOf(from)}, ${yOf(from)}) to (${xOf(to)}, ${yOf(to)})`, "finite");
    hull.points[0] = xOf(from);
    hull.points[1] = yOf(from);
    hull.update();
    search.moveX = trial.moveX = moveX;
    search.moveY = trial.moveY = moveY;
    this.#gather(hull, among);

    let hit: RayHit<unknown> | undefined;
    for (let i = 0; i < search.count; i++) {
      const { body, collider, column, row, isOneWay, x, y } = search.obstacles[i];
      trial.x = -x;
      trial.y = -y;
      if (!sweep(hull, collider.hull, trial) || (hit && trial.time * length >= hit.distance)) continue;
      if (isOneWay && !((isYUp ? trial.normalY : -trial.normalY) > 0)) continue;
      hit = {
        target: body.item,
        collider,
        x: xOf(from) + moveX * trial.time,
        y: yOf(from) + moveY * trial.time,
        normalX: trial.normalX + 0,
        normalY: trial.normalY + 0,
        distance: trial.time * length,
        column,
        row,
      };
    }
    return hit;
  }

  #overlapping(hull: Hull, among: Collidable, leastDepth: number): unknown[] {
    const trial = this.#trial;
    const search = this.#search;
    const found: unknown[] = [];
    search.moveX = search.moveY = 0;
    this.#gather(hull, among);
    for (let i = 0; i < search.count; i++) {
      const { body, collider, x, y } = search.obstacles[i];
      trial.x = -x;
      trial.y = -y;
      if (found.at(-1) === body.item || !overlap(hull, collider.hull, trial)) continue;
      if (trial.depth >= leastDepth) found.push(body.item);
    }
    return found;
  }

  #gather(hull: Hull, among: Collidable): void {
    const search = this.#search;
    const { box } = search;
    box.empty();
    box.include(hull.bounds);
    search.count = 0;
    if (among instanceof TileGrid) among[GATHER](search);
    search.cover(box);
    const { numbers, bodies, rows } = rosterOf(among, this.#home, "What a query searches");
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      if (!fitRow(numbers, row, bodies[i])) continue;
      const x = numbers[row + X];
      const y = numbers[row + Y];
      if (x + numbers[row + MIN_X] > box.maxX || x + numbers[row + MAX_X] < box.minX) continue;
      if (y + numbers[row + MIN_Y] > box.maxY || y + numbers[row + MAX_Y] < box.minY) continue;
      search.addBody(bodies[i], undefined);
    }
  }
}
