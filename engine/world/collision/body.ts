import type { Changes } from "./changes.js";
import type { Collider } from "./collider.js";
import { ALIVE, blankRow, CORE, DISC, FLAGS, MAX_X, MAX_Y, MIN_X, MIN_Y, ROTATION, STALE, TURNS, X, Y } from "./row.js";

/**
 * @internal The physical state of an entity or a static shape. Entities come in many classes, so the engine works on
 * these, which all have one layout. Setters coerce, since one stray `undefined` would box a whole table's numbers.
 */
export class Body<Item = unknown> {
  /** Holds its row: an array of its own, until a `Table` takes it in. */
  numbers = blankRow();
  row = 0;
  /** What callbacks and queries are given for it. */
  item: Item;
  id = 0;
  /** Its collider, if it is a `DISC`. */
  disc: Collider | undefined;
  readonly colliders: Collider[] = [];
  /** Hears of its changes of place and shape, once it has been filed in an index that several relationships share. */
  changes: Changes | undefined;
  #fittedTo = 0;

  /** What it stands on after a "solid" or "one-way" collision, and the relationship that found that. */
  ground: Body | undefined;
  groundFinder: object | undefined;
  /** The same of the step before. */
  formerGroundFinder: object | undefined;
  /** Steps for which it still falls through one-way platforms. Whoever sets one of these four raises `FOOTED`. */
  dropping = 0;

  constructor(item: Item) {
    this.item = item;
  }

  get x(): number {
    return this.numbers[this.row + X];
  }

  set x(value: number) {
    this.numbers[this.row + X] = +value;
    this.noteChange();
  }

  get y(): number {
    return this.numbers[this.row + Y];
  }

  set y(value: number) {
    this.numbers[this.row + Y] = +value;
    this.noteChange();
  }

  get rotation(): number {
    return this.numbers[this.row + ROTATION];
  }

  set rotation(value: number) {
    this.numbers[this.row + ROTATION] = +value;
    this.noteChange();
  }

  get isAlive(): boolean {
    return (this.numbers[this.row + FLAGS] & ALIVE) !== 0;
  }

  /** Call it on any change to the colliders. */
  invalidate(): void {
    this.raise(STALE);
    this.noteChange();
  }

  noteChange(): void {
    this.changes?.note(this.row);
  }

  has(flag: number): boolean {
    return (this.numbers[this.row + FLAGS] & flag) !== 0;
  }

  raise(flags: number): void {
    this.numbers[this.row + FLAGS] |= flags;
  }

  lower(flags: number): void {
    this.numbers[this.row + FLAGS] &= ~flags;
  }

  /** Brings the hulls and bounds up to date. Returns whether it has anything to collide with. */
  fit(): boolean {
    const { numbers, row } = this;
    const flags = numbers[row + FLAGS];
    if (flags & STALE || (flags & TURNS && this.#fittedTo !== numbers[row + ROTATION])) this.#refit();
    return isTangible(numbers, row);
  }

  #refit(): void {
    const { colliders, numbers, row } = this;
    this.lower(STALE | TURNS | DISC);
    this.#fittedTo = numbers[row + ROTATION];
    numbers[row + MIN_X] = numbers[row + MIN_Y] = numbers[row + CORE] = Infinity;
    numbers[row + MAX_X] = numbers[row + MAX_Y] = -Infinity;
    for (let i = 0; i < colliders.length; i++) {
      const collider = colliders[i];
      collider.fit(this);
      if (collider.turns) this.raise(TURNS);
      if (!collider.enabled) continue;
      const { bounds, core } = collider.hull;
      numbers[row + MIN_X] = Math.min(numbers[row + MIN_X], bounds.minX);
      numbers[row + MIN_Y] = Math.min(numbers[row + MIN_Y], bounds.minY);
      numbers[row + MAX_X] = Math.max(numbers[row + MAX_X], bounds.maxX);
      numbers[row + MAX_Y] = Math.max(numbers[row + MAX_Y], bounds.maxY);
      numbers[row + CORE] = Math.min(numbers[row + CORE], core);
      if (colliders.length > 1 || collider.turns || collider.onlyByName || collider.kind !== "circle") continue;
      this.raise(DISC);
      this.disc = collider;
    }
  }
}

/** @internal Like `body.fit()` for the body of that row, which it leaves unread where it can. */
export function fitRow(numbers: readonly number[], row: number, body: Body): boolean {
  return numbers[row + FLAGS] & (STALE | TURNS) ? body.fit() : isTangible(numbers, row);
}

function isTangible(numbers: readonly number[], row: number): boolean {
  return (
    (numbers[row + FLAGS] & ALIVE) !== 0 && Number.isFinite(numbers[row + MIN_X] + numbers[row + X] + numbers[row + Y])
  );
}
