import { CHUNK, type Chunk } from "./chunk.js";
import type { Spares } from "./spares.js";

/** Any node but a sprite, as the sequence knows it. */
export interface Placed {
  readonly slot: number;
  /** Where it is, and where a group ends. */
  chunk: Chunk;
  endChunk: Chunk | undefined;
}

// An item is a sprite's record, or below zero the start or the end of a place.

export function startOf(place: { readonly slot: number }): number {
  return ~(place.slot * 2);
}

export function endOf(place: { readonly slot: number }): number {
  return ~(place.slot * 2 + 1);
}

export function slotOf(item: number): number {
  return ~item >> 1;
}

/** A stage's nodes in the order of drawing. It is cut into chunks, so that a change anywhere costs the same at any size. */
export class Sequence {
  readonly chunks: Chunk[];
  /** By record. Undefined for a sprite that has gone, whose item stays until the next sweep. */
  readonly chunkOfSprite: (Chunk | undefined)[] = [];
  /** For each view, the first chunk that has changed since it last looked. */
  readonly firstChanged: number[] = [];

  readonly #places: readonly (Placed | undefined)[];
  readonly #spares: Spares;
  /** Where `overwrite` is. */
  #chunk = 0;
  #at = 0;

  constructor(places: readonly (Placed | undefined)[], spares: Spares) {
    this.#places = places;
    this.#spares = spares;
    this.chunks = [spares.chunk()];
  }

  dispose(): void {
    for (const chunk of this.chunks.splice(0)) this.#spares.keepChunk(chunk);
  }

  touch(chunk: Chunk): void {
    const { firstChanged } = this;
    chunk.version = (chunk.version + 1) & 0x3fffffff;
    for (let i = 0; i < firstChanged.length; i++) if (chunk.index < firstChanged[i]) firstChanged[i] = chunk.index;
  }

  /** Touches all that a place spans. */
  touchPlace({ chunk, endChunk = chunk }: Placed): void {
    for (let i = chunk.index, last = endChunk.index; i <= last; i++) this.touch(this.chunks[i]);
  }

  /** Without `before`, the item goes last. */
  insert(item: number, before: number | undefined): void {
    let chunk = before === undefined ? this.chunks[this.chunks.length - 1] : this.#chunkOf(before);
    let at = before === undefined ? chunk.count : find(chunk, before);
    if (chunk.count === CHUNK) {
      // Where items keep coming at the end, this leaves full chunks behind.
      const cut = Math.max(at, CHUNK / 2) - (at === CHUNK ? 1 : 0);
      const rest = this.#split(chunk, cut);
      if (at >= cut) {
        chunk = rest;
        at -= cut;
      }
    }
    const { items } = chunk;
    for (let i = chunk.count++; i > at; i--) items[i] = items[i - 1];
    this.#put(item, chunk, at);
    this.touch(chunk);
  }

  remove(item: number): void {
    const chunk = this.#chunkOf(item);
    const at = find(chunk, item);
    chunk.items.copyWithin(at, at + 1, chunk.count--);
    chunk.hasGaps = true;
    this.touch(chunk);
  }

  /** For a sprite whose record has been blanked: no view needs to hear of it yet. */
  forget(record: number): void {
    this.#chunkOf(record).hasGaps = true;
    this.chunkOfSprite[record] = undefined;
  }

  /** Starts to put the same items in another order, from this one on. */
  seek(item: number): void {
    const chunk = this.#chunkOf(item);
    this.#chunk = chunk.index;
    this.#at = find(chunk, item);
  }

  overwrite(item: number): void {
    for (; ; this.#chunk++, this.#at = 0) {
      const chunk = this.chunks[this.#chunk];
      while (this.#at < chunk.count) {
        const at = this.#at++;
        const old = chunk.items[at];
        if (old === item) return;
        if (this.#isGone(old)) continue;
        this.#put(item, chunk, at);
        this.touch(chunk);
        return;
      }
    }
  }

  /** Drops the sprites that have gone, and joins small chunks. */
  sweep(): void {
    const { chunks } = this;
    let kept = 0;
    for (let i = 0; i < chunks.length; i++) {
      const chunk = chunks[i];
      const before = kept ? chunks[kept - 1] : undefined;
      chunk.index = kept;
      if (chunk.hasGaps) this.#closeGaps(chunk);
      if (before && (!chunk.count || before.count + chunk.count <= CHUNK / 2)) {
        this.#moveItems(chunk, 0, before);
        this.#spares.keepChunk(chunk);
      } else chunks[kept++] = chunk;
    }
    while (chunks.length > kept) chunks.pop();
  }

  #closeGaps(chunk: Chunk): void {
    const { items, count } = chunk;
    chunk.count = 0;
    for (let i = 0; i < count; i++) if (!this.#isGone(items[i])) items[chunk.count++] = items[i];
    chunk.hasGaps = false;
    this.touch(chunk);
  }

  #split(chunk: Chunk, at: number): Chunk {
    const { chunks } = this;
    const rest = this.#spares.chunk();
    for (let i = chunks.push(rest) - 1; i > chunk.index; i--) {
      chunks[i] = i > chunk.index + 1 ? chunks[i - 1] : rest;
      chunks[i].index = i;
    }
    this.#moveItems(chunk, at, rest);
    this.touch(chunk);
    return rest;
  }

  /** Moves the items from `at` on to the end of another chunk. */
  #moveItems(from: Chunk, at: number, to: Chunk): void {
    for (let i = at; i < from.count; i++) if (!this.#isGone(from.items[i])) this.#put(from.items[i], to, to.count++);
    from.count = at;
    this.touch(to);
  }

  #put(item: number, chunk: Chunk, at: number): void {
    const { chunkOfSprite } = this;
    chunk.items[at] = item;
    if (item >= 0) {
      while (chunkOfSprite.length < item) chunkOfSprite.push(undefined);
      chunkOfSprite[item] = chunk;
    } else if (~item & 1) (this.#places[slotOf(item)] as Placed).endChunk = chunk;
    else (this.#places[slotOf(item)] as Placed).chunk = chunk;
  }

  #chunkOf(item: number): Chunk {
    if (item >= 0) return this.chunkOfSprite[item] as Chunk;
    const place = this.#places[slotOf(item)] as Placed;
    return ~item & 1 ? (place.endChunk as Chunk) : place.chunk;
  }

  #isGone(item: number): boolean {
    return item >= 0 && !this.chunkOfSprite[item];
  }
}

/** From the end, where most changes are. */
function find({ items, count }: Chunk, item: number): number {
  let at = count - 1;
  while (at > 0 && items[at] !== item) at--;
  return at;
}
