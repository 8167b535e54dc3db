import type { Rect } from "../core/geometry.js";
import { checkChoice } from "../core/validate.js";

/** A corner, the middle of an edge, or the centre of the visible screen. */
export type Anchor =
  "top-left" | "top" | "top-right" | "left" | "center" | "right" | "bottom-left" | "bottom" | "bottom-right";

/** @internal The anchor's place in reading order, from 0 to 8. */
export function anchorIndex(what: string, anchor: Anchor): number {
  const anchors = "top-left top top-right left center right bottom-left bottom bottom-right".split(" ");
  return anchors.indexOf(checkChoice(what, anchor, anchors));
}

/** @internal Moves `box` to an anchor of `screen`, `margin` inside its edges. */
export function pin(box: Rect, screen: Readonly<Rect>, anchor: number, margin: number): void {
  box.x = Math.round(screen.x + margin + ((screen.width - 2 * margin - box.width) * (anchor % 3)) / 2) | 0;
  box.y = Math.round(screen.y + margin + ((screen.height - 2 * margin - box.height) * ((anchor / 3) | 0)) / 2) | 0;
}
