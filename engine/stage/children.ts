import type { Rect } from "../core/geometry.js";
import type { Owner } from "../core/owner.js";
import { isBefore, type Ranked, SiblingSort } from "./sibling-sort.js";

/** Moving one child to its new turn costs the stage about as much as passing this many siblings. */
const EFFORT_OF_A_MOVE = 16;

/** One `destroy` or `clear` on its way down a tree. */
export interface Teardown {
  depth: number;
  /** Groups that lie too deep to be cleared by one more nested call. */
  readonly waiting: object[];
  /** Hears of an async `destroy` that fails. */
  readonly owner: Owner | undefined;
}

interface Sibling extends Ranked {
  yWeight: number;
  turn: number;
  index: number;
  readonly parent: { readonly tree: { readonly draws: number } | undefined } | undefined;
}

/** The children of one group. Removing leaves a gap. A few that change their turn are moved at once, and many are sorted later. */
export class Children<Child extends Sibling> {
  items: (Child | undefined)[] = [];
  count = 0;
  isSorted = true;
  sortsByY = false;
  /** That of each child. */
  yWeight = 0;
  /** Whether the stage has them in some other order than the present one. */
  isShuffled = false;
  /** A copy for users to loop over, dropped on any change. */
  snapshot: readonly object[] | undefined;
  /** The group's `cullBounds`. */
  cullBounds: Rect | undefined;
  /** Made for the first mask. It is one of the items, and always the last. */
  maskHolder: Child | undefined;
  /** Set while a group above is destroying it. */
  teardown: Teardown | undefined;
  /** During `carryDown`, the child that leads to its node. */
  towards: Child | undefined;
  #turns = 0;
  /** What has been spent on moving children one by one, and in which of the stage's draws. */
  #effort = 0;
  #effortAt = 0;
  #sorter: SiblingSort<Child> | undefined;

  add(child: Child): void {
    if (this.items.length > this.count * 2 + 16) this.#closeGaps();
    child.yWeight = this.yWeight;
    child.turn = this.#turns++;
    const last = this.items.at(-1);
    child.index = this.items.push(child) - 1;
    this.count++;
    this.snapshot = undefined;
    if (!last || !isBefore(last, child)) this.settle(child);
  }

  remove(child: Child): void {
    const { items } = this;
    items[child.index] = undefined;
    while (items.length && !items[items.length - 1]) items.pop();
    child.yWeight = 0;
    this.count--;
    this.snapshot = undefined;
  }

  /** Changes how y counts, which leaves them to be sorted. */
  weighY(yWeight: number): void {
    this.yWeight = yWeight;
    for (const child of this.items) if (child) child.yWeight = yWeight;
    this.isSorted = !this.count;
    this.snapshot = undefined;
  }

  /** Gives a child the turn that its numbers now call for. Returns false if it has kept the one that it had. */
  settle(child: Child): boolean {
    if (!this.isSorted) return true;
    const { items } = this;
    const from = child.index;
    const draws = child.parent?.tree?.draws ?? 0;
    if (draws !== this.#effortAt) this.#effort = 0;
    this.#effortAt = draws;
    let to = this.#search(child, -1);
    if (to === from) to = this.#search(child, 1);
    if (to === from && this.isSorted) return false;
    this.snapshot = undefined;
    if (!this.isSorted) return true;
    this.#effort += EFFORT_OF_A_MOVE;
    for (let i = from, step = to < from ? -1 : 1; i !== to; i += step) {
      const other = items[i + step];
      items[i] = other;
      if (other) other.index = i;
    }
    items[to] = child;
    child.index = to;
    return true;
  }

  /** The farthest sibling in one direction that a child must pass. Gives up once sorting them all would be cheaper. */
  #search(child: Child, step: number): number {
    const { items } = this;
    let to = child.index;
    for (let i = to + step; i >= 0 && i < items.length && this.isSorted; i += step) {
      const other = items[i];
      if (other && isBefore(other, child) === step < 0) break;
      if (other) to = i;
      this.isSorted = ++this.#effort < this.count / 2 + 64;
    }
    return to;
  }

  /** The first child at or after that place in `items`. */
  from(index: number): Child | undefined {
    for (let i = index; i < this.items.length; i++) if (this.items[i]) return this.items[i];
    return undefined;
  }

  /** The children from back to front, without gaps. */
  ordered(): readonly Child[] {
    if (this.items.length > this.count) this.#closeGaps();
    if (!this.isSorted) this.#sort();
    return this.items as Child[];
  }

  #closeGaps(): void {
    const { items } = this;
    let count = 0;
    for (let i = 0; i < items.length; i++) {
      const child = items[i];
      if (!child) continue;
      child.index = count;
      items[count++] = child;
    }
    items.length = count;
  }

  #sort(): void {
    const items = this.items as Child[];
    this.#sorter ??= new SiblingSort();
    this.#sorter.run(items);
    for (let i = 0; i < items.length; i++) items[i].index = i;
    this.#effort = 0;
    this.isSorted = true;
  }
}
