/** What decides a child's turn. */
export interface Ranked {
  readonly z: number;
  readonly y: number;
  /** 1 if a greater y comes later, -1 if it comes earlier, and 0 if y does not count. */
  readonly yWeight: number;
  readonly turn: number;
}

/** Fewer than this are not worth dealing out first. */
const LEAST_DEALT = 64;

export function isBefore(a: Ranked, b: Ranked): boolean {
  if (a.z !== b.z) return a.z < b.z;
  return a.yWeight && a.y !== b.y ? a.y * a.yWeight < b.y * a.yWeight : a.turn < b.turn;
}

/** Sorts siblings without allocating, as `Array.sort` would: games that sort by y do it on every frame. */
export class SiblingSort<Child extends Ranked> {
  readonly #spare: (Child | undefined)[] = [];
  /** The pile of each child, and after those where each pile starts. */
  #piles = new Int32Array();

  run(items: Child[]): void {
    const spare = this.#spare;
    while (spare.length < items.length) spare.push(undefined);
    if (items.length >= LEAST_DEALT && items[0].yWeight) this.#deal(items);
    this.#merge(items);
    for (let i = 0; i < items.length; i++) spare[i] = undefined;
  }

  /** Deals them into as many piles as there are children, by y, which leaves the merging little to do. */
  #deal(items: Child[]): void {
    const { length } = items;
    const spare = this.#spare as Child[];
    if (this.#piles.length < length * 2 + 1) this.#piles = new Int32Array(length * 4);
    const piles = this.#piles.fill(0, length, length * 2 + 1);
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < length; i++) {
      const { y } = items[i];
      if (y < least) least = y;
      if (y > most) most = y;
    }
    const { yWeight } = items[0];
    const start = yWeight > 0 ? least : most;
    const scale = (yWeight * (length - 1)) / (most - least);
    for (let i = 0; i < length; i++) {
      spare[i] = items[i];
      // What is not finite, as when they are all level, comes to 0.
      piles[i] = ((items[i].y - start) * scale) | 0;
      piles[length + 1 + piles[i]]++;
    }
    for (let i = length + 1; i < length * 2; i++) piles[i] += piles[i - 1];
    for (let i = 0; i < length; i++) items[piles[length + piles[i]]++] = spare[i];
  }

  /** Each merge moves only the children that are out of place. */
  #merge(items: Child[]): void {
    const spare = this.#spare as Child[];
    const { length } = items;
    for (let width = 1; width < length; width *= 2) {
      for (let middle = width; middle < length; middle += width * 2) {
        let start = middle;
        while (start > middle - width && !isBefore(items[start - 1], items[middle])) start--;
        const count = middle - start;
        const end = Math.min(middle + width, length);
        for (let i = 0; i < count; i++) spare[i] = items[start + i];
        for (let left = 0, right = middle, to = start; left < count; to++) {
          items[to] = right < end && isBefore(items[right], spare[left]) ? items[right++] : spare[left++];
        }
      }
    }
  }
}
