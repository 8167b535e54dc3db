import type { Flips, MapData } from "./model.js";

/** The flags in the top bits of a global tile id. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
/** In a hexagonal cell this turns a tile by 120°, and the diagonal flip by 60° instead. Elsewhere it means nothing. */
const TURN_TWICE = 0x10000000;
/** The rest. */
export const ID_BITS = 0x0fffffff;

/** How a tile is mirrored and then turned in a cell of that orientation. */
export function poseOf(gid: number, orientation: MapData["orientation"]): Flips & { rotation: number } {
  if (orientation !== "hexagonal") return { ...flipsOf(gid), rotation: 0 };
  const sixths = (gid & FLIP_DIAGONAL ? 1 : 0) + (gid & TURN_TWICE ? 2 : 0);
  return { ...flipsOf(gid), flipDiagonal: false, rotation: (sixths * Math.PI) / 3 };
}

export function flipsOf(gid: number): Flips {
  return { flipX: !!(gid & FLIP_X), flipY: !!(gid & FLIP_Y), flipDiagonal: !!(gid & FLIP_DIAGONAL) };
}
