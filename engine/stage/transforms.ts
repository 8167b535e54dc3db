import { WHITE } from "../gl/color.js";
import { IS_KEPT } from "./keys.js";
import { Box } from "./node-view.js";
import type { Place } from "./place.js";
import { findShift, hasShift } from "./space.js";
import type { Spares } from "./spares.js";
import type { NodeState } from "./state.js";
import { Table } from "./table.js";

/** The floats of one transform: the x axis, the y axis, the translation, the alpha, and the tint as `0xRRGGBB`. */
export const TRANSFORM_FLOATS = 8;

/** The world transform of every node but the sprites, which the vertex shader places under their parents'. */
export class Transforms {
  /** By slot. Slot 0 does nothing. */
  readonly table: Table;
  data: Float32Array;
  /** Set during a rehearsal, which may not call a game's `measure`: gets the nodes that it left off their origins. */
  unshifted: NodeState[] | undefined;
  #fade = 1;
  readonly #shift = new Box();

  constructor(spares: Spares) {
    this.table = new Table(TRANSFORM_FLOATS / 4, spares);
    this.table.reserve(1);
    this.data = this.table.floats;
    this.data.set([1, 0, 0, 1, 0, 0, 1, WHITE]);
  }

  /** Sets the alpha that the root is under. Returns whether that is news. */
  setFade({ alpha }: { alpha: number }): boolean {
    if (this.#fade === alpha) return false;
    this.#fade = alpha;
    return true;
  }

  /** Whether what is under this transform can be drawn as if it had none. */
  isIdentity(slot: number): boolean {
    const { data } = this;
    const at = slot * TRANSFORM_FLOATS;
    const isStill = data[at] === 1 && data[at + 3] === 1 && data[at + 4] === 0 && data[at + 5] === 0;
    return isStill && data[at + 1] === 0 && data[at + 2] === 0 && data[at + 6] === 1 && data[at + 7] === WHITE;
  }

  /** Works out a node's transform from its parent's. */
  place(place: Place): void {
    const { state, slot, parent } = place;
    if (slot >= this.table.capacity) {
      this.table.reserve(slot + 1);
      this.data = this.table.floats;
    }
    const { data } = this;
    const at = slot * TRANSFORM_FLOATS;
    const up = parent ? parent.slot * TRANSFORM_FLOATS : 0;
    const { rotation, x, y, rgb } = state;
    if (place.rotation !== rotation) {
      place.rotation = rotation;
      place.cos = Math.cos(rotation);
      place.sin = Math.sin(rotation);
    }
    const { cos, sin } = place;
    const scaleX = state.flipX ? -state.scaleX : state.scaleX;
    const scaleY = state.flipY ? -state.scaleY : state.scaleY;
    for (let i = 0; i < 2; i++) {
      const across = data[up + i];
      const down = data[up + 2 + i];
      data[at + i] = (across * cos + down * sin) * scaleX;
      data[at + 2 + i] = (down * cos - across * sin) * scaleY;
      data[at + 4 + i] = across * x + down * y + data[up + 4 + i];
    }
    if (hasShift(state)) this.#shiftToOrigin(state, at);
    if (place.isInWorld) data.copyWithin(at, 0, 6);
    // The alpha of a masked group is in what it holds, and must not count twice.
    const above = !parent ? this.#fade : state.holdsMask ? 1 : data[up + 6];
    data[at + 6] = (above * Math.max(0, Math.min(state.alpha, 1)) * state.tintAlpha) / 255;
    data[at + 7] = rgb === WHITE ? data[up + 7] : multiply(rgb, data[up + 7] | 0);
    place.isHidden = !state.visible || !!parent?.isHidden;
    place.isTurned = data[at + 1] !== 0 || data[at + 2] !== 0;
    this.table.touch(slot);
  }

  #shiftToOrigin(state: NodeState, at: number): void {
    const { data } = this;
    if (this.unshifted && !state.node[IS_KEPT]) {
      this.unshifted.push(state);
      return;
    }
    try {
      const shift = findShift(state, this.#shift);
      for (let i = at; i < at + 2; i++) data[i + 4] -= data[i] * shift.x + data[i + 2] * shift.y;
    } catch {
      // A node that cannot be measured fails again as it is drawn, where that is reported.
    }
  }
}

function multiply(a: number, b: number): number {
  let product = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    product |= ((((a >> shift) & 255) * ((b >> shift) & 255) + 127) / 255) << shift;
  }
  return product;
}
