import { Bounds } from "./hull.js";

/** Each level holds boxes up to four times the size of the one before, from 1/128 to 2^24 and beyond. */
const LEVELS = 17;
/** Cell numbers stop here, so whatever is further out shares the outermost cells. */
const FARTHEST_CELL = 0x1fffffff;
const ANY_ROW = FARTHEST_CELL + 1;
const NONE = -1;
const SEVERAL = -2;
/** In the place of a level: the box has left its cell. */
const STRAY = -3;

/**
 * @internal Finds the boxes that overlap a box. Boxes are sorted into levels by size, and each is hashed into one cell
 * of its level's grid, so neither a huge box nor a far one costs more than any other. Neighbours in a row get
 * neighbouring buckets, which lie one after another in memory: a search reads one short run for each row.
 */
export class BroadPhase {
  /** The numbers of the boxes that the latest `find` found, rising. */
  found = new Int32Array(0);

  #count = 0;
  #foundCount = 0;
  /** By number: four extremes; and level, row and bucket, or once it is built, the place in `#boxes`. */
  #given = new Float64Array(0);
  #places = new Int32Array(0);
  /** In the order of buckets: four extremes; and number and row. */
  #boxes = new Float64Array(0);
  #labels = new Int32Array(0);
  /** Where each bucket's boxes begin. */
  #starts = new Int32Array(0);
  /** By number, after `pairUp`: the one later box that it meets, or `NONE` or `SEVERAL`. */
  #partners = new Int32Array(0);
  /** The numbers of the boxes that have moved since `build`, which every `find` tries. */
  #strays = new Int32Array(0);
  #strayCount = 0;
  readonly #box = new Bounds();
  /** By level. Each has a power of two of buckets. */
  readonly #population = new Int32Array(LEVELS);
  readonly #firstBucket = new Int32Array(LEVELS + 1);
  readonly #largest = new Float64Array(LEVELS);
  readonly #levelsInUse = new Int32Array(LEVELS);
  #levelCount = 0;

  /** Starts over, for boxes numbered below `count`. Call `set` for any of them, then `build`. */
  reset(count: number): void {
    if (count >= this.found.length) {
      const capacity = 2 * count + 8;
      this.found = new Int32Array(capacity);
      this.#partners = new Int32Array(capacity);
      this.#given = new Float64Array(4 * capacity);
      this.#places = new Int32Array(3 * capacity);
      this.#boxes = new Float64Array(4 * capacity);
      this.#labels = new Int32Array(2 * capacity);
      this.#starts = new Int32Array(4 * capacity);
      // So many that trying them costs about as much as building again does.
      this.#strays = new Int32Array(4 * Math.ceil(Math.sqrt(capacity)));
    }
    this.#count = count;
    this.#strayCount = 0;
    this.#places.fill(NONE, 0, 3 * count);
    this.#partners.fill(SEVERAL, 0, count);
    for (let level = 0; level < LEVELS; level++) {
      this.#population[level] = 0;
      this.#largest[level] = 1 / 128;
    }
  }

  /** A box that is not finite is left out. */
  set(index: number, box: Bounds): void {
    const size = Math.max(box.maxX - box.minX, box.maxY - box.minY);
    if (!(size >= 0 && size < Infinity)) return;
    this.#give(index, box);
    const level = (32 - Math.clz32(Math.min(size * 256, 0xffffffff))) >> 1;
    this.#places[3 * index] = level;
    this.#population[level]++;
    // A little more, for the rounding of the subtraction above.
    this.#largest[level] = Math.max(this.#largest[level], size * 1.001);
  }

  /** Changes one box after `build`, for `find` alone. Returns false, having done nothing, if too many have changed. */
  move(index: number, box: Bounds): boolean {
    const level = this.#places[3 * index];
    if (level !== STRAY) {
      if (this.#strayCount === this.#strays.length) return false;
      if (level !== NONE) this.#boxes[4 * this.#places[3 * index + 2]] = NaN;
      this.#places[3 * index] = STRAY;
      this.#strays[this.#strayCount++] = index;
    }
    const size = Math.max(box.maxX - box.minX, box.maxY - box.minY);
    this.#give(index, box);
    if (!(size >= 0 && size < Infinity)) this.#given[4 * index] = NaN;
    return true;
  }

  #give(index: number, { minX, minY, maxX, maxY }: Bounds): void {
    const given = this.#given;
    given[4 * index] = minX;
    given[4 * index + 1] = minY;
    given[4 * index + 2] = maxX;
    given[4 * index + 3] = maxY;
  }

  /** A counting sort by bucket. */
  build(): void {
    const given = this.#given;
    const places = this.#places;
    const starts = this.#starts;
    const firstBucket = this.#firstBucket;
    this.#levelCount = 0;
    for (let level = 0; level < LEVELS; level++) {
      const population = this.#population[level];
      firstBucket[level + 1] = firstBucket[level] + (population && 2 << (32 - Math.clz32(population - 1)));
      if (population > 0) this.#levelsInUse[this.#levelCount++] = level;
    }
    const buckets = firstBucket[LEVELS];
    starts.fill(0, 0, buckets + 1);
    for (let index = 0; index < this.#count; index++) {
      const level = places[3 * index];
      if (level === NONE) continue;
      const scale = 1 / this.#largest[level];
      const row = cellOf(given[4 * index + 1] * scale);
      const mask = firstBucket[level + 1] - firstBucket[level] - 1;
      const bucket = firstBucket[level] + (hash(cellOf(given[4 * index] * scale), row) & mask);
      places[3 * index + 1] = row;
      places[3 * index + 2] = bucket;
      starts[bucket]++;
    }
    for (let bucket = 0; bucket < buckets; bucket++) starts[bucket + 1] += starts[bucket];
    for (let index = this.#count - 1; index >= 0; index--) {
      if (places[3 * index] === NONE) continue;
      const at = --starts[places[3 * index + 2]];
      for (let i = 0; i < 4; i++) this.#boxes[4 * at + i] = given[4 * index + i];
      places[3 * index + 2] = at;
      this.#labels[2 * at] = index;
      this.#labels[2 * at + 1] = places[3 * index + 1];
    }
  }

  /**
   * Answers ahead what `findAfter` will be asked for each box. It goes through the cells in order, and looks only
   * onwards: at the rest of the cell, the next one, the three below and the levels above. That meets every pair.
   */
  pairUp(): void {
    const boxes = this.#boxes;
    const labels = this.#labels;
    const starts = this.#starts;
    this.#partners.fill(NONE, 0, this.#count);
    for (let i = 0; i < this.#levelCount; i++) {
      const level = this.#levelsInUse[i];
      const first = this.#firstBucket[level];
      const end = this.#firstBucket[level + 1];
      const scale = 1 / this.#largest[level];
      for (let at = starts[first]; at < starts[end]; at++) {
        const column = cellOf(boxes[4 * at] * scale);
        const own = first + (hash(column, labels[2 * at + 1]) & (end - first - 1));
        const below = first + (hash(column - 1, labels[2 * at + 1] + 1) & (end - first - 1));
        const isAtEdge = own + 2 > end || below + 3 > end;
        this.#pairWith(at, at + 1, starts[Math.min(own + 2, end)]);
        this.#pairWith(at, starts[below], starts[Math.min(below + 3, end)]);
        if (isAtEdge) this.#pairWith(at, starts[first], starts[first + 2]);
        if (i + 1 < this.#levelCount) this.#pairAbove(at, i + 1);
      }
    }
  }

  #pairWith(at: number, from: number, to: number): void {
    const boxes = this.#boxes;
    for (let other = from; other < to; other++) {
      const meetsX = +(boxes[4 * other] <= boxes[4 * at + 2]) & +(boxes[4 * other + 2] >= boxes[4 * at]);
      const meetsY = +(boxes[4 * other + 1] <= boxes[4 * at + 3]) & +(boxes[4 * other + 3] >= boxes[4 * at + 1]);
      if (meetsX & meetsY && other !== at) this.#pair(this.#labels[2 * at], this.#labels[2 * other]);
    }
  }

  #pairAbove(at: number, fromLevel: number): void {
    const box = this.#box;
    box.minX = this.#boxes[4 * at];
    box.minY = this.#boxes[4 * at + 1];
    box.maxX = this.#boxes[4 * at + 2];
    box.maxY = this.#boxes[4 * at + 3];
    const count = this.find(box, -1, fromLevel);
    for (let i = 0; i < count; i++) this.#pair(this.#labels[2 * at], this.found[i]);
  }

  /** Meeting a pair twice does no harm. */
  #pair(a: number, b: number): void {
    const earlier = Math.min(a, b);
    this.#partners[earlier] = this.#partners[earlier] === NONE ? Math.max(a, b) : SEVERAL;
  }

  /** The same as `find`, and quicker if `box` is still the one that was set for `index`. */
  findAfter(box: Bounds, index: number): number {
    const given = this.#given;
    const partner = this.#partners[index];
    const isSameX = given[4 * index] === box.minX && given[4 * index + 2] === box.maxX;
    const isSameY = given[4 * index + 1] === box.minY && given[4 * index + 3] === box.maxY;
    if (partner === SEVERAL || !isSameX || !isSameY) return this.find(box, index);
    this.found[0] = partner;
    return +(partner !== NONE);
  }

  /** Puts the numbers above `after` of the boxes that overlap or touch `box` into `found`. Returns how many. */
  find(box: Bounds, after: number, fromLevel = 0): number {
    this.#foundCount = 0;
    if (!(box.minX <= box.maxX && box.minY <= box.maxY)) return 0;
    for (let i = fromLevel; i < this.#levelCount; i++) {
      const level = this.#levelsInUse[i];
      const first = this.#firstBucket[level];
      const end = this.#firstBucket[level + 1];
      // A box is filed under its least corner, which may lie one box before the area.
      const largest = this.#largest[level];
      const scale = 1 / largest;
      const left = cellOf((box.minX - largest) * scale);
      const top = cellOf((box.minY - largest) * scale);
      const columns = cellOf(box.maxX * scale) - left + 1;
      const bottom = cellOf(box.maxY * scale);
      if (columns * (bottom - top + 1) + 8 > this.#population[level]) {
        this.#scan(first, end, ANY_ROW, box, after);
        continue;
      }
      for (let row = top; row <= bottom; row++) {
        const from = first + (hash(left, row) & (end - first - 1));
        this.#scan(from, Math.min(from + columns, end), row, box, after);
        if (from + columns > end) this.#scan(first, first + from + columns - end, row, box, after);
      }
    }
    if (this.#strayCount > 0) this.#scanStrays(box, after);
    sort(this.found, this.#foundCount);
    return this.#foundCount;
  }

  #scanStrays({ minX, minY, maxX, maxY }: Bounds, after: number): void {
    const given = this.#given;
    for (let i = 0; i < this.#strayCount; i++) {
      const index = this.#strays[i];
      const meetsX = given[4 * index] <= maxX && given[4 * index + 2] >= minX;
      const meetsY = given[4 * index + 1] <= maxY && given[4 * index + 3] >= minY;
      if (meetsX && meetsY && index > after) this.found[this.#foundCount++] = index;
    }
  }

  #scan(fromBucket: number, toBucket: number, row: number, { minX, minY, maxX, maxY }: Bounds, after: number): void {
    const { found } = this;
    const boxes = this.#boxes;
    const labels = this.#labels;
    let count = this.#foundCount;
    // Without branches, which the processor could not predict here.
    for (let at = this.#starts[fromBucket], end = this.#starts[toBucket]; at < end; at++) {
      const meetsX = +(boxes[4 * at] <= maxX) & +(boxes[4 * at + 2] >= minX);
      const meetsY = +(boxes[4 * at + 1] <= maxY) & +(boxes[4 * at + 3] >= minY);
      const isWanted = +(labels[2 * at] > after) & (+(labels[2 * at + 1] === row) | +(row === ANY_ROW));
      found[count] = labels[2 * at];
      count += meetsX & meetsY & isWanted;
    }
    this.#foundCount = count;
  }
}

function cellOf(position: number): number {
  return Math.floor(Math.max(Math.min(position, FARTHEST_CELL), -FARTHEST_CELL)) | 0;
}

function hash(column: number, row: number): number {
  return (column + (Math.imul(row, 0x9e3779b1) >>> 8)) & 0x3fffffff;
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
