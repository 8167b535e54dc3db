import type { Rect } from "../core/geometry.js";
import type { Device } from "../gl/device.js";
import { Texture } from "../gl/texture.js";
import type { Graphics } from "../graphics/graphics.js";
import { ADD, FULL, GLYPH, KIND, MANY, PARENT_SHIFT, PLAIN, RECORD_WORDS, SLOTS } from "../graphics/record.js";
import type { RecordList } from "../graphics/record-list.js";
import type { View } from "../render/view.js";
import { IS_KEPT, REACH, REREAD } from "./keys.js";
import type { LocalView } from "./local-view.js";
import { type Place, redraw } from "./place.js";
import type { Plan } from "./plan.js";
import { type Keeper, Sight } from "./sight.js";
import { restyle } from "./sprite-record.js";
import { nextNode } from "./state.js";
import { lookOf } from "./store.js";
import { BLOCK_BITS } from "./table.js";

/** A camera that has not looked for so many draws gives its sight up to a new one. */
const IDLE_DRAWS = 64;
/** A change in the size of a pixel by less than this share cannot be seen. */
const PIXEL_TOLERANCE = 1e-4;

/** Has a node draw into the list of `g`, as it is seen through the local view. */
export type Scribe = (place: Place) => void;

/** Brings a plan up to date before a draw, at a cost that depends on what has changed and not on what there is. */
export class Upkeep implements Keeper {
  tick = 0;
  /** The pen's, when the kept records were last known to be right. */
  epoch = 0;
  /** While true, what is in the list of `g` is not for drawing. */
  isCapturing = false;

  readonly #plan: Plan;
  readonly #g: Graphics;
  readonly #local: LocalView;
  readonly #scribe: Scribe;
  readonly #sights: Sight[] = [];
  readonly #device: Device;
  /** The device's, when the sprites were last known to have the sizes of their textures. */
  #resizes: number;
  #yUp = false;
  #pixelScale = 0;
  /** Whether any records depend on the size of a pixel. */
  #hasFitted = false;

  constructor(plan: Plan, device: Device, g: Graphics, local: LocalView, scribe: Scribe) {
    this.#plan = plan;
    this.#device = device;
    this.#resizes = device.resizes;
    this.#g = g;
    this.#local = local;
    this.#scribe = scribe;
  }

  /** Returns what the view can see. The local view must have begun, and `yUp` is that of the stage's own camera. */
  run(view: View, yUp: boolean, fade: { alpha: number }): Sight {
    const plan = this.#plan;
    const { pen } = this.#g;
    this.tick++;
    this.#g.poll();
    if (pen.epoch !== this.epoch || yUp !== this.#yUp) this.#spoilAll();
    this.epoch = pen.epoch;
    this.#yUp = yUp;
    if (this.#device.resizes !== this.#resizes) this.#followResizes();
    plan.tidy();
    if (plan.transforms.setFade(fade)) plan.places[1]?.move();
    this.#placeAll();
    if (this.#hasFitted && (this.#local.hasZoomed || view.pixelScale !== this.#pixelScale)) this.#refitAll(view);
    this.#pixelScale = view.pixelScale;
    for (let place = plan.spoilt.take(); place; place = plan.spoilt.take()) this.#renew(place);
    const sight = this.#sightOf(view);
    this.#passOnEdits();
    sight.update(this.#local.seeAll(plan.transforms));
    return sight;
  }

  dispose(): void {
    for (const sight of this.#sights) sight.order.dispose();
  }

  reachOf(place: Place): Readonly<Rect> {
    const { node } = place.state;
    const box = place.box();
    if (place.isMeasured) return box;
    place.isMeasured = true;
    let hasBox = false;
    try {
      hasBox = node[REACH] ? node[REACH](box) : node.measure(box);
    } catch {
      // It is then drawn, which fails in the same way and is reported.
    }
    if (!hasBox) box.x = box.y = NaN;
    return box;
  }

  capture(place: Place): void {
    const { pen } = this.#g;
    place.isStale = pen.hasMeasuredPixel = false;
    this.isCapturing = pen.isKept = true;
    this.#scribe(place);
    this.isCapturing = pen.isKept = false;
    place.pixel = 0;
    if (pen.hasMeasuredPixel) {
      this.#hasFitted = true;
      place.pixel = this.#local.measurePixel(this.#plan.transforms, place.slot).size || Infinity;
    }
    if (place.state.place === place) this.#keep(pen.list, place);
    pen.list.clear();
  }

  /** Copies what a node has written to its own part of the store. */
  #keep({ words, count, runs }: RecordList, place: Place): void {
    const { store, sequence } = this.#plan;
    this.#plan.resize(place, count);
    const kept = store.table.words;
    let hasChanged = false;
    for (let word = 0, to = place.first * RECORD_WORDS; word < count * RECORD_WORDS; word += 4, to += 4) {
      kept[to] = words[word];
      kept[to + 1] = words[word + 1];
      kept[to + 2] = words[word + 2];
      kept[to + 3] = words[word + 3];
    }
    store.table.touchAll(place.first, count);
    for (let i = 0, run = 0; i < count; i++) {
      while (runs[run].end <= i) run++;
      const { textures, blend, variant } = runs[run];
      const record = place.first + i;
      const to = record * RECORD_WORDS;
      const flags = kept[to + 3];
      const kind = flags & KIND;
      kept[to + 3] = (kind < SLOTS ? flags - kind : flags) | (place.slot << PARENT_SHIFT);
      const look = lookOf(blend, kind === GLYPH ? FULL : variant === MANY ? PLAIN : variant, (flags & ADD) > 0);
      if (store.dress(record, kind < SLOTS ? textures[kind] : undefined, look, place.state.shader)) hasChanged = true;
    }
    if (hasChanged) sequence.touch(place.chunk);
  }

  /** Has the blocks that sprites have written to uploaded, and looked at by every view that left any of them out. */
  #passOnEdits(): void {
    const { marks, markWords, table, count } = this.#plan.store;
    for (let word = 0; word << (BLOCK_BITS + 2) < count; word++) {
      if (!markWords[word]) continue;
      for (let block = word * 4; block < word * 4 + 4; block++) {
        if (!marks[block]) continue;
        table.touch(block << BLOCK_BITS);
        for (let i = 0; i < this.#sights.length; i++) this.#sights[i].recheck(block);
      }
      markWords[word] = 0;
    }
  }

  #placeAll(): void {
    const plan = this.#plan;
    for (let place = plan.moved; place; place = plan.moved) {
      plan.moved = place.nextMoved;
      place.nextMoved = undefined;
      place.isListed = false;
      if (place.hasMoved) this.#placeFrom(place);
    }
  }

  /** Works out the transforms from the highest of a place's ancestors that has moved. */
  #placeFrom(moved: Place): void {
    if (moved.state.place !== moved) return;
    let top = moved;
    // All that is above an ancestor which this draw has passed before is up to date.
    for (let above = moved.parent; above && above.passedAt !== this.tick; above = above.parent) {
      if (above.hasMoved) top = above;
      above.passedAt = this.tick;
    }
    for (let place: Place | undefined = top; place; ) {
      this.#placeOne(place);
      let next: Place | undefined = place.firstChild;
      for (let at: Place = place; !next && at !== top; at = at.parent as Place) next = at.next;
      place = next;
    }
  }

  #placeOne(place: Place): void {
    const { transforms } = this.#plan;
    const { isHidden, isTurned, isNew } = place;
    transforms.place(place);
    place.hasMoved = place.isNew = false;
    if (isNew) return;
    place.changedAt = this.tick;
    if (place.parent?.wokenAt === this.tick) place.wokenAt = this.tick;
    if (place.isHidden !== isHidden || (place.isCulled && !isHidden)) this.#wake(place);
    if (place.state.children) return;
    if (place.isTurned !== isTurned) place.spoil();
    else if (place.pixel) this.#refit(place);
  }

  /** Has every view look at a place again, with all that it holds. */
  #wake(place: Place): void {
    if (place.wokenAt !== this.tick) this.#plan.sequence.touchPlace(place);
    place.wokenAt = this.tick;
    place.isCulled = false;
  }

  /** Records are written only once a view needs them, so those out of sight cost nothing and take no room in an atlas. */
  #renew(place: Place): void {
    place.isQueued = false;
    if (place.state.place !== place || place.isHidden || !place.state.node[IS_KEPT]) return;
    if (place.isCulled || !place.room) this.#wake(place);
    else if (place.isStale) this.capture(place);
  }

  #spoilAll(): void {
    const { places } = this.#plan;
    for (let slot = 1; slot < places.length; slot++) {
      const place = places[slot];
      if (place && !place.state.children) redraw(place.state);
    }
  }

  /** Anything may show the texture of the target that has changed size. */
  #followResizes(): void {
    this.#resizes = this.#device.resizes;
    this.#spoilAll();
    const root = this.#plan.places[1]?.state;
    for (let state = root; root && state; state = nextNode(state, root, true)) {
      if (state.picture instanceof Texture) restyle(state);
      else state.node[REREAD]?.();
    }
  }

  #refitAll(view: View): void {
    const { places } = this.#plan;
    for (let slot = 1; slot < places.length; slot++) {
      const place = places[slot];
      // A counter that waits to be written still has its stamps, which suit only the old pixel.
      if (!place?.pixel || (place.isStale && !place.digits)) continue;
      if (view.pixelScale === this.#pixelScale) this.#refit(place);
      else place.spoil();
    }
  }

  #refit(place: Place): void {
    const { size } = this.#local.measurePixel(this.#plan.transforms, place.slot);
    if (!(Math.abs(size / place.pixel - 1) < PIXEL_TOLERANCE)) place.spoil();
  }

  #sightOf({ camera }: View): Sight {
    const sights = this.#sights;
    let sight: Sight | undefined;
    for (let i = 0; i < sights.length; i++) {
      if (sights[i].camera === camera || (!sight && this.tick - sights[i].usedAt > IDLE_DRAWS)) sight = sights[i];
    }
    if (!sight) {
      sight = new Sight(this.#plan, this);
      sights.push(sight);
    }
    sight.camera = camera;
    sight.usedAt = this.tick;
    return sight;
  }
}
