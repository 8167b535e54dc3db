import { WHITE } from "../gl/color.js";
import { Box } from "./node-view.js";
import type { Plan } from "./plan.js";
import { findShift, hasShift } from "./space.js";
import type { NodeState } from "./state.js";

/** The floats of one transform: the x axis, the y axis, the translation, the alpha, and the tint as `0xRRGGBB`. */
export const TRANSFORM_FLOATS = 8;
/** Transforms in a row of their texture, at two texels each. */
export const TRANSFORM_ROW = 512;

/** The world transform of every node but the sprites, which the vertex shader places under their parents'. */
export class Transforms {
  /** By slot, in whole rows if there is more than one. Slot 0 holds what the root is under. */
  data = new Float32Array(0);
  count = 0;
  /** By slot, the last rotation seen there with its cosine and sine, which cost more than all the rest. */
  #turns = new Float64Array(0);
  readonly #shift = new Box();

  /** Works them all out anew: that is cheaper than keeping track of which have changed. */
  update({ placed, slotCount }: Plan, fade: { alpha: number }): void {
    if (this.data.length < slotCount * TRANSFORM_FLOATS) {
      const wanted = slotCount * 2;
      const capacity = wanted > TRANSFORM_ROW ? Math.ceil(wanted / TRANSFORM_ROW) * TRANSFORM_ROW : wanted;
      this.data = new Float32Array(capacity * TRANSFORM_FLOATS);
      this.#turns = new Float64Array(capacity * 3).fill(NaN);
    }
    const { data } = this;
    this.count = slotCount;
    data[0] = data[3] = 1;
    data[6] = fade.alpha;
    data[7] = WHITE;
    for (let slot = 1; slot < slotCount; slot++) this.#place(placed[slot] as NodeState, slot);
  }

  /** Whether what is under this transform can be drawn as if it had none. */
  isIdentity(slot: number): boolean {
    const { data } = this;
    const at = slot * TRANSFORM_FLOATS;
    const isStill = data[at] === 1 && data[at + 3] === 1 && data[at + 4] === 0 && data[at + 5] === 0;
    return isStill && data[at + 1] === 0 && data[at + 2] === 0 && data[at + 6] === 1 && data[at + 7] === WHITE;
  }

  #place(state: NodeState, slot: number): void {
    const { data } = this;
    const turns = this.#turns;
    const at = slot * TRANSFORM_FLOATS;
    const up = state.parent ? state.parent.slot * TRANSFORM_FLOATS : 0;
    const { rotation, x, y, rgb } = state;
    if (turns[slot * 3] !== rotation) {
      turns[slot * 3] = rotation;
      turns[slot * 3 + 1] = Math.cos(rotation);
      turns[slot * 3 + 2] = Math.sin(rotation);
    }
    const cos = turns[slot * 3 + 1];
    const sin = turns[slot * 3 + 2];
    const scaleX = state.flipX ? -state.scaleX : state.scaleX;
    const scaleY = state.flipY ? -state.scaleY : state.scaleY;
    for (let i = 0; i < 2; i++) {
      const across = data[up + i];
      const down = data[up + 2 + i];
      data[at + i] = (across * cos + down * sin) * scaleX;
      data[at + 2 + i] = (down * cos - across * sin) * scaleY;
      data[at + 4 + i] = across * x + down * y + data[up + 4 + i];
    }
    if (hasShift(state)) {
      const shift = findShift(state, this.#shift);
      for (let i = at; i < at + 2; i++) data[i + 4] -= data[i] * shift.x + data[i + 2] * shift.y;
    }
    data[at + 6] = (data[up + 6] * Math.max(0, Math.min(state.alpha, 1)) * state.tintAlpha) / 255;
    data[at + 7] = rgb === WHITE ? data[up + 7] : multiply(rgb, data[up + 7] | 0);
  }
}

function multiply(a: number, b: number): number {
  let product = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    product |= ((((a >> shift) & 255) * ((b >> shift) & 255) + 127) / 255) << shift;
  }
  return product;
}
