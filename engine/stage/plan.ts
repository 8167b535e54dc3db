import { RECORD_WORDS } from "../graphics/record.js";
import type { Children } from "./children.js";
import { type Backlog, Place } from "./place.js";
import { Queue } from "./queue.js";
import { endOf, Sequence, startOf } from "./sequence.js";
import type { Spares } from "./spares.js";
import { restyle } from "./sprite-record.js";
import { type NodeState, nextNode, type TreePlan } from "./state.js";
import { RecordStore } from "./store.js";
import { BLOCK_BITS } from "./table.js";
import { Transforms } from "./transforms.js";

/** How many nodes may go before what they leave behind is cleared away. */
const MOST_GONE = 256;
/** A group with more children than this changes places by having all its siblings put in order. */
const MOST_CARRIED = 16;

/** A tree as it is kept for drawing: its records, its transforms and their order. Each edit changes only its own part. */
export class Plan implements Backlog, TreePlan {
  readonly spares: Spares;
  readonly store: RecordStore;
  readonly transforms: Transforms;
  /** By slot. Slot 0 is not used. */
  readonly places: (Place | undefined)[] = [undefined];
  readonly sequence: Sequence;
  moved: Place | undefined = undefined;
  readonly spoilt = new Queue<Place>();
  /** The stage has ended, so there is no need to keep anything in order. */
  isOver = false;

  readonly #freeSlots = new Queue<number>();
  /** Groups whose children are not in the sequence in their present order. */
  readonly #shuffled = new Queue<NodeState>();
  #gone = 0;
  /** The item before which `#insert` puts others. */
  #anchor: number | undefined;

  constructor(spares: Spares) {
    this.spares = spares;
    this.store = new RecordStore(spares);
    this.transforms = new Transforms(spares);
    this.sequence = new Sequence(this.places, spares);
  }

  /** Takes in a node with all below it. */
  add(top: NodeState): void {
    if (this.isOver) return;
    this.#aim(top);
    if (top.picture) this.#addOne(top, false);
    else this.#walk(top, this.#addOne);
  }

  /** Lets go of one node. */
  remove(state: NodeState): void {
    const { store } = state;
    const place = state.place as Place | undefined;
    state.place = state.store = undefined;
    if (this.isOver) return;
    this.#gone++;
    if (store) {
      this.store.retire(state.at / RECORD_WORDS, 1);
      this.sequence.forget(state.at / RECORD_WORDS);
    } else if (place) {
      this.sequence.remove(startOf(place));
      if (state.children) this.sequence.remove(endOf(place));
      if (place.room) this.store.retire(place.first, place.room);
      place.unlink();
      this.places[place.slot] = undefined;
      this.#freeSlots.push(place.slot);
    }
  }

  reorder(state: NodeState): void {
    if (this.isOver) return;
    const parent = state.parent as NodeState;
    if ((state.children?.count ?? 0) > MOST_CARRIED) this.#shuffle(parent);
    this.#aim(state);
    if (!parent.children?.isShuffled) this.#walk(state, this.#carryOne);
  }

  retrace({ place, at }: NodeState): void {
    if (this.isOver) return;
    const { sequence } = this;
    const record = at / RECORD_WORDS;
    // A sprite that is being added is in no chunk yet.
    const chunk = !place && record < sequence.chunkOfSprite.length && sequence.chunkOfSprite[record];
    if (place) sequence.touchPlace(place as Place);
    else if (chunk) sequence.touch(chunk);
  }

  reblend(top: NodeState): void {
    for (let state: NodeState | undefined = top; state; ) {
      const mode = state.wantedMode;
      const isNew: boolean = mode !== state.mode;
      state.mode = mode;
      if (isNew && state.picture) restyle(state);
      else if (isNew && !state.children) state.place?.spoil();
      state = nextNode(state, top, isNew || state === top);
    }
  }

  /** Gives a place room for so many records. What they held is lost. */
  resize(place: Place, count: number): void {
    if (count !== place.count) this.sequence.touch(place.chunk);
    place.count = count;
    if (count <= place.room) return;
    if (place.room) {
      this.store.retire(place.first, place.room);
      this.#gone++;
    }
    // Few lengths, so that freed ranges find takers.
    place.room = count <= 16 ? count : 1 << (32 - Math.clz32(count - 1));
    place.first = this.store.take(place.room);
  }

  patch({ place: given, originX, originY }: NodeState, isResized: boolean): number {
    const place = given as Place | undefined;
    if (!place || place.isStale || !place.count) return -1;
    if (isResized && (place.isCulled || (originX ?? originY) !== undefined)) return -1;
    if (isResized) place.isMeasured = false;
    this.store.table.touchAll(place.first, place.count);
    return place.first * RECORD_WORDS;
  }

  /** Does what was put off until the next draw. */
  tidy(): void {
    for (let group = this.#shuffled.take(); group; group = this.#shuffled.take()) {
      if (!group.children?.isShuffled || !group.place || group.tree?.plan !== this) continue;
      this.sequence.seek(startOf(group.place));
      this.#walk(group, this.#overwriteOne);
    }
    if (this.#gone < MOST_GONE) return;
    this.#gone = 0;
    this.sequence.sweep();
    this.store.recycle();
  }

  #shuffle(group: NodeState): void {
    const children = group.children as Children<NodeState>;
    if (!children.isShuffled) this.#shuffled.push(group);
    children.isShuffled = true;
  }

  /** Sets the anchor to what follows a node. Among shuffled siblings any place will do. */
  #aim({ parent, index }: NodeState): void {
    const siblings = parent?.children;
    if (parent && !siblings?.isSorted) this.#shuffle(parent);
    const next = siblings?.isShuffled ? undefined : siblings?.from(index + 1);
    this.#anchor = next ? itemOf(next, false) : parent && itemOf(parent, true);
  }

  /** Visits a node and all below it in the order of drawing, and each group again at its end. */
  #walk(top: NodeState, visit: (state: NodeState, isEnd: boolean) => void): void {
    for (let state = top; ; ) {
      visit(state, false);
      let next = state.children?.count ? state.children.ordered()[0] : undefined;
      for (; !next; state = state.parent as NodeState) {
        if (state.children) {
          state.children.isShuffled = false;
          visit(state, true);
        }
        if (state === top) return;
        next = state.parent?.children?.items[state.index + 1];
      }
      state = next;
    }
  }

  readonly #addOne = (state: NodeState, isEnd: boolean): void => {
    if (!isEnd) {
      state.mode = state.wantedMode;
      if (state.picture) this.#giveRecord(state);
      else this.#givePlace(state);
    }
    this.sequence.insert(itemOf(state, isEnd), this.#anchor);
  };

  readonly #carryOne = (state: NodeState, isEnd: boolean): void => {
    this.sequence.remove(itemOf(state, isEnd));
    this.sequence.insert(itemOf(state, isEnd), this.#anchor);
  };

  readonly #overwriteOne = (state: NodeState, isEnd: boolean): void => this.sequence.overwrite(itemOf(state, isEnd));

  #giveRecord(state: NodeState): void {
    const record = this.store.take(1);
    state.at = record * RECORD_WORDS;
    state.store = this.store;
    state.block = record >> BLOCK_BITS;
    this.store.looks[record] = 0;
    const floats = this.store.edit(state.block);
    floats[state.at] = state.x;
    floats[state.at + 1] = state.y;
    floats[state.at + 2] = state.rotation;
    restyle(state);
  }

  #givePlace(state: NodeState): void {
    const place = new Place(state, this.#freeSlots.take() ?? this.places.length, this);
    state.place = this.places[place.slot] = place;
    if (state.parent) place.link(state.parent.place as Place);
    place.move();
  }
}

function itemOf({ place, at }: NodeState, isEnd: boolean): number {
  return place ? (isEnd ? endOf(place) : startOf(place)) : at / RECORD_WORDS;
}
