import { type Body, fitRow } from "./body.js";
import { BroadPhase } from "./broad-phase.js";
import { type Field, GATHER, type Search } from "./field.js";
import { Bounds } from "./hull.js";
import { isFast, MAX_X, MAX_Y, MIN_X, MIN_Y, START_X, START_Y, X, Y } from "./row.js";
import type { Roster } from "./table.js";

/** @internal A list of bodies behind a broad phase. */
export class BodyField implements Field {
  /** Only bodies after this place in the list are found, so that a pair within one list is found once. */
  after = -1;

  bodies: readonly Body[] = [];
  rows: readonly number[] = [];

  readonly #colliderName: string | undefined;
  /** Whether every body covers the whole of this step's move. If not, only the fast do. */
  readonly #isSwept: boolean;
  readonly #index = new BroadPhase();
  readonly #box = new Bounds();

  constructor(colliderName: string | undefined, isSwept: boolean) {
    this.#colliderName = colliderName;
    this.#isSwept = isSwept;
  }

  /** The places in the list of what the latest `near` found. */
  get found(): Int32Array {
    return this.#index.found;
  }

  /** Files these bodies in place of the last. `isOwn` says that they are also the ones that will search it. */
  index({ numbers, bodies, rows }: Roster, isOwn: boolean): void {
    this.bodies = bodies;
    this.rows = rows;
    this.#index.reset(rows.length);
    for (let i = 0; i < rows.length; i++) {
      if (!fitRow(numbers, rows[i], bodies[i])) continue;
      this.#measure(numbers, rows[i]);
      this.#index.set(i, this.#box);
    }
    this.#index.build();
    if (isOwn) this.#index.pairUp();
  }

  /** How many bodies the one of that row may meet in this step. */
  near(numbers: readonly number[], row: number): number {
    this.#measure(numbers, row);
    return this.after < 0 ? this.#index.find(this.#box, -1) : this.#index.findAfter(this.#box, this.after);
  }

  [GATHER](search: Search): void {
    search.cover(this.#box);
    const count = this.#index.find(this.#box, this.after);
    for (let i = 0; i < count; i++) {
      const body = this.bodies[this.#index.found[i]];
      // A callback may have changed or destroyed it since it was filed.
      if (body !== search.seeker && body.fit()) search.addBody(body, this.#colliderName);
    }
  }

  /** Files one body anew. Returns false if the time has come to file them all. */
  protected refile(numbers: readonly number[], place: number): boolean {
    const row = this.rows[place];
    if (fitRow(numbers, row, this.bodies[place])) this.#measure(numbers, row);
    else this.#box.minX = NaN;
    return this.#index.move(place, this.#box);
  }

  #measure(numbers: readonly number[], row: number): void {
    const box = this.#box;
    const x = numbers[row + X];
    const y = numbers[row + Y];
    const isSwept = this.#isSwept || isFast(numbers, row);
    const moveX = isSwept ? numbers[row + START_X] - x : 0;
    const moveY = isSwept ? numbers[row + START_Y] - y : 0;
    // Half of a number plus or minus its size is its part above or below 0, with no branch to mispredict.
    box.minX = numbers[row + MIN_X] + x + (moveX - Math.abs(moveX)) / 2;
    box.minY = numbers[row + MIN_Y] + y + (moveY - Math.abs(moveY)) / 2;
    box.maxX = numbers[row + MAX_X] + x + (moveX + Math.abs(moveX)) / 2;
    box.maxY = numbers[row + MAX_Y] + y + (moveY + Math.abs(moveY)) / 2;
  }
}
