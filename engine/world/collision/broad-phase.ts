import type { Bounds } from "./hull.js";

/** Each level holds boxes up to four times the size of the one before, from 1/128 to 2^24 and beyond. */
const LEVELS = 17;
/** Cell numbers stop here, so whatever is further out shares the outermost cells. */
const FARTHEST_CELL = 0x3fffffff;
const NONE = -1;

/**
 * @internal Finds the boxes that overlap a box. Boxes are sorted into levels by size, and each is hashed into one cell
 * of its level's grid, so neither a huge box nor a far one costs more than any other. Results come in the order added,
 * whatever the hashing did.
 */
export class BroadPhase {
  /** The numbers of the boxes that the latest `find` found. */
  found = new Int32Array(0);

  #count = 0;
  /** Four numbers a box. */
  #boxes = new Float64Array(0);
  /** Four numbers a box: its column, row and level, and the next box of its bucket. */
  #cells = new Int32Array(0);
  #nextOfLevel = new Int32Array(0);
  #buckets = new Int32Array(0);
  #mask = 0;
  readonly #firstOfLevel = new Int32Array(LEVELS);
  readonly #population = new Int32Array(LEVELS);
  readonly #largest = new Float64Array(LEVELS);
  #lowest = 0;
  #highest = 0;

  /** Starts over, for boxes numbered below `count`. Call `set` for any of them, then `build`. */
  reset(count: number): void {
    let capacity = 8;
    while (capacity < count) capacity *= 2;
    if (capacity > this.found.length) {
      this.found = new Int32Array(capacity);
      this.#boxes = new Float64Array(4 * capacity);
      this.#cells = new Int32Array(4 * capacity);
      this.#nextOfLevel = new Int32Array(capacity);
      this.#buckets = new Int32Array(2 * capacity);
    }
    this.#count = count;
    this.#mask = 2 * capacity - 1;
    this.#buckets.fill(NONE, 0, 2 * capacity);
    this.#cells.fill(NONE, 0, 4 * count);
    this.#firstOfLevel.fill(NONE);
    this.#population.fill(0);
    this.#largest.fill(1 / 128);
    this.#lowest = LEVELS;
    this.#highest = NONE;
  }

  /** A box that is not finite is left out. */
  set(index: number, { minX, minY, maxX, maxY }: Bounds): void {
    const size = Math.max(maxX - minX, maxY - minY);
    if (!(size >= 0 && size < Infinity)) return;
    const level = (32 - Math.clz32(Math.min(size * 256, 0xffffffff))) >> 1;
    const boxes = this.#boxes;
    boxes[4 * index] = minX;
    boxes[4 * index + 1] = minY;
    boxes[4 * index + 2] = maxX;
    boxes[4 * index + 3] = maxY;
    this.#cells[4 * index + 2] = level;
    this.#nextOfLevel[index] = this.#firstOfLevel[level];
    this.#firstOfLevel[level] = index;
    this.#population[level]++;
    // A little more, for the rounding of the subtraction above.
    this.#largest[level] = Math.max(this.#largest[level], size * 1.001);
    this.#lowest = Math.min(this.#lowest, level);
    this.#highest = Math.max(this.#highest, level);
  }

  build(): void {
    const cells = this.#cells;
    for (let index = 0; index < this.#count; index++) {
      const at = 4 * index;
      const level = cells[at + 2];
      if (level === NONE) continue;
      const scale = 0.5 / this.#largest[level];
      cells[at] = cellOf(this.#boxes[at] * scale);
      cells[at + 1] = cellOf(this.#boxes[at + 1] * scale);
      const bucket = hash(cells[at], cells[at + 1], level) & this.#mask;
      cells[at + 3] = this.#buckets[bucket];
      this.#buckets[bucket] = index;
    }
  }

  /** Puts the numbers above `after` of the boxes that overlap or touch `box` into `found`. Returns how many. */
  find(box: Bounds, after: number): number {
    const { found } = this;
    const cells = this.#cells;
    let count = 0;
    if (!(box.minX <= box.maxX && box.minY <= box.maxY)) return 0;
    for (let level = this.#lowest; level <= this.#highest; level++) {
      if (this.#population[level] === 0) continue;
      // A box is filed under its least corner, which may lie one box before the area.
      const largest = this.#largest[level];
      const scale = 0.5 / largest;
      const left = cellOf((box.minX - largest) * scale);
      const top = cellOf((box.minY - largest) * scale);
      const right = cellOf(box.maxX * scale);
      const bottom = cellOf(box.maxY * scale);
      if ((right - left + 1) * (bottom - top + 1) > this.#population[level]) {
        for (let i = this.#firstOfLevel[level]; i > after; i = this.#nextOfLevel[i]) {
          if (this.#meets(i, box)) found[count++] = i;
        }
        continue;
      }
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) {
          // Chains run from high numbers to low, and end in NONE.
          for (let i = this.#buckets[hash(column, row, level) & this.#mask]; i > after; i = cells[4 * i + 3]) {
            const isHere = cells[4 * i] === column && cells[4 * i + 1] === row && cells[4 * i + 2] === level;
            if (isHere && this.#meets(i, box)) found[count++] = i;
          }
        }
      }
    }
    sort(found, count);
    return count;
  }

  #meets(index: number, box: Bounds): boolean {
    const boxes = this.#boxes;
    const at = 4 * index;
    return boxes[at] <= box.maxX && boxes[at + 2] >= box.minX && boxes[at + 1] <= box.maxY && boxes[at + 3] >= box.minY;
  }
}

function cellOf(position: number): number {
  return Math.floor(Math.max(Math.min(position, FARTHEST_CELL), -FARTHEST_CELL)) | 0;
}

/** Neighbours in a row get neighbouring buckets, which share a cache line. */
function hash(column: number, row: number, level: number): number {
  return (column + (Math.imul(row + (level << 24), 0x9e3779b1) >>> 8)) & 0x3fffffff;
}

/** Shell sort, because the built-in one needs a new view for a part of an array. */
function sort(values: Int32Array, count: number): void {
  let gap = 1;
  while (3 * gap < count) gap = 3 * gap + 1;
  for (; gap > 0; gap = (gap / 3) | 0) {
    for (let i = gap; i < count; i++) {
      const value = values[i];
      let j = i;
      for (; j >= gap && values[j - gap] > value; j -= gap) values[j] = values[j - gap];
      values[j] = value;
    }
  }
}
