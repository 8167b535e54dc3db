import type { Body } from "./body.js";

class Pair {
  first!: Body;
  second!: Body;
  isSeen = false;
  /** In its bucket, or among the spares. */
  next: Pair | undefined;
}

/** @internal The pairs of bodies that are in contact, in the order that they began. A `Map` would allocate. */
export class Pairs {
  readonly #list: (Pair | undefined)[] = [];
  #count = 0;
  #buckets: (Pair | undefined)[] = new Array(16).fill(undefined);
  #spare: Pair | undefined;
  readonly #isMutual: boolean;

  /** With `isMutual`, a against b and b against a are one contact. */
  constructor(isMutual: boolean) {
    this.#isMutual = isMutual;
  }

  /** Notes that the two touch in this step. Returns whether they have only begun to. */
  see(first: Body, second: Body): boolean {
    for (let pair = this.#buckets[this.#bucketOf(first, second)]; pair; pair = pair.next) {
      const isReverse = this.#isMutual && pair.first === second && pair.second === first;
      if (isReverse || (pair.first === first && pair.second === second)) {
        pair.isSeen = true;
        return false;
      }
    }
    if (this.#count === this.#buckets.length) {
      this.#buckets = new Array(2 * this.#count).fill(undefined);
      for (let i = 0; i < this.#count; i++) this.#link(this.#list[i] as Pair);
    }
    const pair = this.#spare ?? new Pair();
    this.#spare = pair.next;
    pair.first = first;
    pair.second = second;
    pair.isSeen = true;
    this.#list[this.#count++] = pair;
    this.#link(pair);
    return true;
  }

  /** Ends the pairs that have lost a body, and with `unseenToo`, those not seen since that was last asked. */
  prune(unseenToo: boolean, onEnd: (first: Body, second: Body) => void): void {
    const list = this.#list;
    let kept = 0;
    for (let i = 0; i < this.#count; i++) {
      const pair = list[i] as Pair;
      if (pair.first.isAlive && pair.second.isAlive && (pair.isSeen || !unseenToo)) {
        if (unseenToo) pair.isSeen = false;
        list[kept++] = pair;
      } else {
        this.#unlink(pair);
        onEnd(pair.first, pair.second);
      }
    }
    this.#count = kept;
  }

  #link(pair: Pair): void {
    const bucket = this.#bucketOf(pair.first, pair.second);
    pair.next = this.#buckets[bucket];
    this.#buckets[bucket] = pair;
  }

  #unlink(pair: Pair): void {
    const bucket = this.#bucketOf(pair.first, pair.second);
    let before = this.#buckets[bucket];
    if (before === pair) this.#buckets[bucket] = pair.next;
    else {
      while (before && before.next !== pair) before = before.next;
      if (before) before.next = pair.next;
    }
    pair.next = this.#spare;
    this.#spare = pair;
  }

  /** The same either way round. */
  #bucketOf({ id: a }: Body, { id: b }: Body): number {
    return (Math.imul(Math.min(a, b), 0x9e3779b1) + Math.max(a, b)) & (this.#buckets.length - 1);
  }
}
