import type { Chunk } from "./chunk.js";
import type { Digits } from "./digits.js";
import { IS_IN_WORLD } from "./keys.js";
import { Box } from "./node-view.js";
import type { Queue } from "./queue.js";
import type { Placed } from "./sequence.js";
import type { NodePlace, NodeState } from "./state.js";

/** Where places wait for the next draw. */
export interface Backlog {
  /** The first of a linked list, which takes less of the room that V8 has for inlining in a game's loop. */
  moved: Place | undefined;
  readonly spoilt: Queue<Place>;
}

/** What a stage that draws keeps for each node but a sprite: its transform's slot, and its records if they are kept. */
export class Place implements NodePlace, Placed {
  readonly state: NodeState;
  readonly slot: number;
  readonly isInWorld: boolean;
  /** The places of its children, so that moving a group never has to look at its sprites. */
  parent: Place | undefined = undefined;
  firstChild: Place | undefined = undefined;
  next: Place | undefined = undefined;
  previous: Place | undefined = undefined;
  /** Where it is in the order of drawing, and where a group ends. */
  chunk!: Chunk;
  endChunk: Chunk | undefined = undefined;

  hasMoved = false;
  isListed = false;
  nextMoved: Place | undefined = undefined;
  isNew = true;
  /** The draw in which its transform last changed. Being placed for the first time does not count. */
  changedAt = -0x3fffffff;
  /** The last draws that passed it on the way up from a node that moved, and that had the views look at it again. */
  passedAt = 0;
  wokenAt = 0;
  /** Whether it or a group above is not visible, and whether its axes are not those of the world. */
  isHidden = false;
  isTurned = false;
  /** Whether some view may have left it out, or any of a group's own sprites. */
  isCulled = false;
  /** While drawing: whether the steps are between this group's two ends, and what it has opened for them. */
  isOpen = false;
  opened: "layer" | "clip" | undefined = undefined;
  /** The last rotation seen, with its cosine and sine, which cost more than all the rest. */
  rotation = 0;
  cos = 1;
  sin = 0;

  /** Its kept records: the first, how many, and how many there is room for. */
  first = 0;
  count = 0;
  room = 0;
  /** Whether they must be written before they are next drawn, and whether it is waiting to be looked at for that. */
  isStale = true;
  isQueued = false;
  digits: Digits | undefined = undefined;
  /** The size of a pixel that they were written for, or 0 if they suit any. */
  pixel = 0;
  /** Round its ink, once measured. Infinite if it has no box. */
  reach: Box | undefined = undefined;
  isMeasured = false;

  readonly #backlog: Backlog;

  constructor(state: NodeState, slot: number, backlog: Backlog) {
    this.state = state;
    this.slot = slot;
    this.isInWorld = !!state.node[IS_IN_WORLD];
    this.#backlog = backlog;
  }

  /** Its transform must be worked out again. */
  move(): void {
    this.hasMoved = true;
    if (this.isListed) return;
    this.isListed = true;
    this.nextMoved = this.#backlog.moved;
    this.#backlog.moved = this;
  }

  /** Its records must be written again. */
  spoil(isOnlyDigits?: boolean): void {
    this.digits?.outdate(isOnlyDigits);
    this.isStale = true;
    this.isMeasured = false;
    if (this.isQueued) return;
    this.isQueued = true;
    this.#backlog.spoilt.push(this);
  }

  /** The box to measure into. */
  box(): Box {
    this.reach ??= new Box();
    return this.reach;
  }

  link(parent: Place): void {
    this.parent = parent;
    this.next = parent.firstChild;
    if (this.next) this.next.previous = this;
    parent.firstChild = this;
  }

  unlink(): void {
    const { parent, next, previous } = this;
    if (next) next.previous = previous;
    if (previous) previous.next = next;
    else if (parent) parent.firstChild = next;
  }
}

/** For a node whose records are kept: what it draws has changed. */
export function redraw({ place, originX, originY }: NodeState, isOnlyDigits?: boolean): void {
  place?.spoil(isOnlyDigits);
  // An origin is a share of the box.
  if (originX !== undefined || originY !== undefined) place?.move();
}

/** The kind of step that a node is drawn by has changed. */
export function retrace(state: NodeState): void {
  state.tree?.plan?.retrace(state);
}
