import type { Rect } from "../core/geometry.js";
import type { Texture } from "../gl/texture.js";
import { BARE, PARENT_SHIFT, RECORD_WORDS } from "../graphics/record.js";
import { Run } from "../graphics/record-list.js";
import type { Camera } from "../render/camera.js";
import { type Chunk, Glimpse } from "./chunk.js";
import { IS_KEPT } from "./keys.js";
import type { Place } from "./place.js";
import type { Plan } from "./plan.js";
import { slotOf } from "./sequence.js";
import { ADDS, blendOf, SHADED, type Shading, variantOf } from "./store.js";
import { BLOCK_BITS, grown, Table } from "./table.js";
import { ViewWindow } from "./view-window.js";

/** What has changed within so many draws is taken to be on the move, and is drawn without asking where it is. */
const RESTLESS_DRAWS = 64;

/** A run of entries in a view's order. */
export class Span extends Run {
  start = 0;
  /** If its records lie in a row under one transform, the first of them and that slot. Otherwise -1. */
  first = -1;
  slot = 0;
  adds = false;
  shader: Shading | undefined = undefined;
}

/** What a sight needs of those who keep the records of shapes and text. */
export interface Keeper {
  /** Counts draws. */
  readonly tick: number;
  /** The box round a node's ink, in its own coordinates. */
  reachOf(place: Place): Readonly<Rect>;
  capture(place: Place): void;
}

/**
 * What one camera may see of a plan, in the order of drawing and cut into draw calls. It is worked out for a window
 * that is larger than the view, so a camera moves for many frames at no cost, and only for the chunks that change.
 */
export class Sight {
  camera: Camera | undefined;
  usedAt = 0;
  /** Each entry is a record's index, with the slot of its texture from bit 24. */
  readonly order: Table;
  count = 0;
  /** Spans, nodes that draw on every frame, and both ends of the groups that do something as they are drawn. */
  readonly steps: (Span | Place | undefined)[] = [];
  stepCount = 0;

  readonly #plan: Plan;
  readonly #keeper: Keeper;
  readonly #id: number;
  readonly #window = new ViewWindow();
  /** By block of records, a bit for each sprite that has been left out. */
  #culled = new Int32Array();
  /** Likewise for each that has been found in the present window, where it may stay even if it moves out. */
  #found = new Int32Array();
  readonly #spans: Span[] = [];
  #spanCount = 0;
  #open: Span | undefined;
  /** Those of the latest entry, while its span is open. */
  #texture: Texture | undefined;
  #look = -1;
  #textureSlot = 0;
  #reviewedAt = 0;

  constructor(plan: Plan, keeper: Keeper) {
    this.#plan = plan;
    this.#keeper = keeper;
    this.order = new Table(1, plan.spares);
    this.#id = plan.sequence.firstChanged.push(0) - 1;
  }

  /** Has the draw calls worked out from the start, so that they name no texture that is no longer in use. */
  restart(): void {
    this.#plan.sequence.firstChanged[this.#id] = 0;
  }

  /** Some sprites of a block have changed. Brings back any that have come into the window. */
  recheck(block: number): void {
    const { store, transforms, sequence } = this.#plan;
    const { floats, words } = store.table;
    for (let bits = block < this.#culled.length ? this.#culled[block] : 0; bits; bits &= bits - 1) {
      const record = (block << BLOCK_BITS) + 31 - Math.clz32(bits & -bits);
      const chunk = sequence.chunkOfSprite[record];
      const at = record * RECORD_WORDS;
      if (!chunk || this.#id >= chunk.glimpses.length) continue;
      chunk.glimpses[this.#id].squaresHold = false;
      if (this.#window.holdsRecord(floats, at, transforms, words[at + 3] >>> PARENT_SHIFT)) sequence.touch(chunk);
    }
  }

  /** `visible` is in the world. */
  update(visible: Readonly<Rect>): void {
    const { chunks, firstChanged } = this.#plan.sequence;
    if (this.#window.follow(visible)) {
      this.restart();
      this.#found.fill(0);
    }
    if (this.#keeper.tick - this.#reviewedAt > RESTLESS_DRAWS * 2) this.#review();
    const from = firstChanged[this.#id];
    if (from >= chunks.length) return;
    this.#rewind(from ? chunks[from - 1].glimpses[this.#id] : undefined);
    for (let i = from; i < chunks.length; i++) {
      const chunk = chunks[i];
      while (chunk.glimpses.length <= this.#id) chunk.glimpses.push(new Glimpse());
      const glimpse = chunk.glimpses[this.#id];
      if (glimpse.version !== chunk.version || glimpse.windowVersion !== this.#window.version)
        this.#cull(chunk, glimpse);
      this.#list(glimpse);
      glimpse.version = chunk.version;
      glimpse.end = this.count;
      glimpse.stepCount = this.stepCount;
      glimpse.spanCount = this.#spanCount;
    }
    firstChanged[this.#id] = 0x3fffffff;
    for (let i = this.stepCount; i < this.steps.length && this.steps[i]; i++) this.steps[i] = undefined;
    for (let i = this.#spanCount; i < this.#spans.length && this.#spans[i].end; i++) {
      this.#spans[i].release();
      this.#spans[i].shader = undefined;
      this.#spans[i].end = 0;
    }
  }

  /** What was on the move may have come to rest out of sight. */
  #review(): void {
    const { sequence } = this.#plan;
    this.#reviewedAt = this.#keeper.tick;
    for (let i = 0; i < sequence.chunks.length; i++) {
      const { glimpses } = sequence.chunks[i];
      if (this.#id < glimpses.length && glimpses[this.#id].hasRestless) sequence.touch(sequence.chunks[i]);
    }
  }

  #cull({ items, count, version }: Chunk, glimpse: Glimpse): void {
    const { store, transforms, places, sequence } = this.#plan;
    const { floats, words, capacity } = store.table;
    if (this.#culled.length < capacity >> BLOCK_BITS) {
      this.#culled = grown(this.#culled, capacity >> BLOCK_BITS);
      this.#found = grown(this.#found, capacity >> BLOCK_BITS);
    }
    const found = this.#found;
    const culled = this.#culled;
    const window = this.#window;
    const calm = this.#keeper.tick - RESTLESS_DRAWS;
    let shown = 0;
    const { squares } = glimpse;
    const isKnown = glimpse.squaresHold && glimpse.version === version;
    glimpse.hasRestless = false;
    for (let i = 0; i < count; i++) {
      if (isKnown) i = window.nextSquare(squares, i, count);
      if (i === count) break;
      const item = items[i];
      const before = shown;
      squares[i * 3] = squares[i * 3 + 1] = 0;
      // What has gone, is hidden or only marks a group can reach no window.
      squares[i * 3 + 2] = -Infinity;
      if (item >= 0 && !sequence.chunkOfSprite[item]) continue;
      const slot = item < 0 ? slotOf(item) : words[item * RECORD_WORDS + 3] >>> PARENT_SHIFT;
      const place = places[slot] as Place;
      if (item >= 0) culled[item >> BLOCK_BITS] &= ~(1 << item);
      if (place.isHidden) continue;
      if (item >= 0 && found[item >> BLOCK_BITS] & (1 << item)) glimpse.items[shown++] = item;
      else if (item < 0 && !place.state.node[IS_KEPT]) {
        const { children } = place.state;
        if (!children || children.cullBounds || place.state.isLayer) glimpse.items[shown++] = item;
      } else if (place.changedAt > calm) {
        glimpse.hasRestless = true;
        glimpse.items[shown++] = item;
      } else if (
        item < 0
          ? window.holdsBox(this.#keeper.reachOf(place), transforms, slot)
          : window.holdsRecord(floats, item * RECORD_WORDS, transforms, slot)
      ) {
        glimpse.items[shown++] = item;
        if (item >= 0) found[item >> BLOCK_BITS] |= 1 << item;
      } else {
        place.isCulled = true;
        if (item >= 0) culled[item >> BLOCK_BITS] |= 1 << item;
        for (let k = 0; k < 3; k++) squares[i * 3 + k] = window.square[k];
      }
      if (shown > before) squares[i * 3 + 2] = Infinity;
    }
    glimpse.count = shown;
    glimpse.squaresHold = true;
    glimpse.windowVersion = window.version;
  }

  /** Goes back to the end of a chunk, or to the start. */
  #rewind(to: Glimpse | undefined): void {
    this.count = to?.end ?? 0;
    this.stepCount = to?.stepCount ?? 0;
    this.#spanCount = to?.spanCount ?? 0;
    const last = this.stepCount ? this.steps[this.stepCount - 1] : undefined;
    this.#open = last instanceof Span ? last : undefined;
    if (this.#open) this.#open.end = this.count;
    this.#look = -1;
  }

  #list({ items, count }: Glimpse): void {
    for (let i = 0; i < count; i++) {
      const item = items[i];
      if (item >= 0) {
        this.#enter(item);
        continue;
      }
      const place = this.#plan.places[slotOf(item)] as Place;
      if (place.state.node[IS_KEPT]) {
        if (place.isStale) this.#keeper.capture(place);
        for (let k = 0; k < place.count; k++) this.#enter(place.first + k);
      } else {
        this.steps[this.stepCount++] = place;
        this.#open = undefined;
        this.#look = -1;
      }
    }
  }

  #enter(record: number): void {
    const { store } = this.#plan;
    const { order } = this;
    if (store.looks[record] !== this.#look || store.textures[record] !== this.#texture) this.#choose(record);
    const span = this.#open as Span;
    const at = this.count++;
    const entry = record | (this.#textureSlot << 24);
    span.end = this.count;
    if (span.first >= 0) {
      const slot = store.table.words[record * RECORD_WORDS + 3] >>> PARENT_SHIFT;
      if (record - span.first !== at - span.start || slot !== span.slot) span.first = -1;
    }
    if (at === order.words.length) order.reserve(order.capacity + 1);
    if (order.words[at] === entry) return;
    order.words[at] = entry;
    order.touch(at >> 2);
  }

  /** Finds the span and the texture's slot for the next entry. */
  #choose(record: number): void {
    const { store } = this.#plan;
    const texture = store.textures[record];
    const look = store.looks[record];
    const shader = look & SHADED ? store.shaders.get(record) : undefined;
    const open = this.#open;
    const fits = open?.blend === blendOf(look) && open.shader === shader && (!shader || open.textures[0] === texture);
    let span = fits ? open : this.#startSpan(record);
    let slot = texture ? span.slotFor(texture) : 0;
    if (slot < 0) {
      span = this.#startSpan(record);
      slot = span.slotFor(texture as Texture);
    }
    span.variant = Math.max(span.variant, variantOf(look));
    span.adds ||= (look & ADDS) > 0;
    this.#texture = texture;
    // The next record may have the same look and another shader.
    this.#look = shader ? -1 : look;
    span.shader = shader;
    this.#textureSlot = slot;
  }

  #startSpan(record: number): Span {
    const { store } = this.#plan;
    if (this.#spanCount === this.#spans.length) this.#spans.push(new Span());
    const span = this.#spans[this.#spanCount++];
    span.release();
    span.start = this.count;
    span.first = record;
    span.slot = store.table.words[record * RECORD_WORDS + 3] >>> PARENT_SHIFT;
    span.blend = blendOf(store.looks[record]);
    span.variant = BARE;
    span.adds = false;
    this.steps[this.stepCount++] = this.#open = span;
    return span;
  }
}
