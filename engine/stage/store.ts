import type { Program } from "../gl/program.js";
import type { Texture } from "../gl/texture.js";
import { BARE, RECORD_WORDS } from "../graphics/record.js";
import { USE } from "./keys.js";
import { Queue } from "./queue.js";
import type { Spares } from "./spares.js";
import { BLOCK_BITS, grown, Table } from "./table.js";

/** In a look: the record adds light. */
export const ADDS = 16;
/** In a look: the record has a shader of its own. */
export const SHADED = 32;

/** A program that draws records in place of the usual ones. */
export interface Shading {
  /** Sets its uniforms for a draw. */
  [USE](): Program;
}

/** What decides which records can share a draw call, apart from their textures, in one byte. */
export function lookOf(blend: number, variant: number, adds: boolean): number {
  return blend | ((variant - BARE) << 2) | (adds ? ADDS : 0);
}

export function blendOf(look: number): number {
  return look & 3;
}

export function variantOf(look: number): number {
  return ((look >> 2) & 3) + BARE;
}

/**
 * The records of one stage, in no order. Each stays where it is for as long as its node does. A picture's kind is 0
 * here: which slot its texture has is up to the draw call that it is in.
 */
export class RecordStore {
  readonly table: Table;
  /** By record. */
  readonly textures: (Texture | undefined)[] = [];
  looks = new Uint8Array();
  readonly shaders = new Map<number, Shading>();
  /** Those of the table, and by block of records 1 if a sprite has written there since the last draw. */
  floats = new Float32Array();
  marks = new Uint8Array();
  /** The same marks, four at a time. */
  markWords = new Int32Array();
  /** How many records have ever been handed out. */
  count = 0;

  /** The first records of the free ranges, by their length. */
  readonly #free = new Map<number, Queue<number>>();
  /** Ranges that have been blanked, but that lists of what to draw may still name: first record, then length. */
  readonly #retired = new Queue<number>();

  constructor(spares: Spares) {
    this.table = new Table(RECORD_WORDS / 4, spares);
  }

  /** The floats, for a change in one block. It is inlined in a game's loops, where V8 has room for little more. */
  edit(block: number): Float32Array {
    this.marks[block] = 1;
    return this.floats;
  }

  /** Returns the first of so many records in a row. */
  take(length: number): number {
    const free = this.#free.size ? this.#free.get(length)?.take() : undefined;
    if (free !== undefined) return free;
    const first = this.count;
    this.count += length;
    if (this.count > this.table.capacity) this.#grow();
    while (this.textures.length < this.count) this.textures.push(undefined);
    return first;
  }

  /** Makes a range draw nothing. It is not handed out again before `recycle`. */
  retire(first: number, length: number): void {
    const { words } = this.table;
    for (let record = first; record < first + length; record++) {
      for (let at = record * RECORD_WORDS + 3; at < record * RECORD_WORDS + 8; at++) words[at] = 0;
      this.dress(record, undefined, this.looks[record] & ~SHADED, undefined);
      this.table.touch(record);
    }
    this.#retired.push(first);
    this.#retired.push(length);
  }

  recycle(): void {
    for (let first = this.#retired.take(); first !== undefined; first = this.#retired.take()) {
      const length = this.#retired.take() as number;
      if (!this.#free.has(length)) this.#free.set(length, new Queue());
      this.#free.get(length)?.push(first);
    }
  }

  /** Returns whether that is news. */
  dress(record: number, texture: Texture | undefined, plainLook: number, shader: Shading | undefined): boolean {
    const look = shader ? plainLook | SHADED : plainLook;
    const before = this.looks[record] & SHADED ? this.shaders.get(record) : undefined;
    if (this.textures[record] === texture && this.looks[record] === look && before === shader) return false;
    this.textures[record] = texture;
    this.looks[record] = look;
    if (shader) this.shaders.set(record, shader);
    else if (before) this.shaders.delete(record);
    return true;
  }

  #grow(): void {
    const { table } = this;
    table.reserve(this.count);
    this.looks = grown(this.looks, table.capacity);
    this.floats = table.floats;
    this.marks = grown(this.marks, table.capacity >> BLOCK_BITS);
    this.markWords = new Int32Array(this.marks.buffer);
  }
}
