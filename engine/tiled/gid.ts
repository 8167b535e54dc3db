import type { Flips } from "./model.js";

/** The flags in the top bits of a global tile id. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
/** The rest, less one more flag that only hexagonal maps use. */
export const ID_BITS = 0x0fffffff;

export function flipsOf(gid: number): Flips {
  return { flipX: !!(gid & FLIP_X), flipY: !!(gid & FLIP_Y), flipDiagonal: !!(gid & FLIP_DIAGONAL) };
}
