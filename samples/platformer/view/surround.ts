import type { Graphics, Rect } from "greenroom-engine";
import { INK } from "./style.js";

/** Further than any screen reaches, in logical pixels. */
const FAR = 10_000;

/** Covers all that lies outside a rectangle, such as what is beyond the edges of a map. */
export function surround(g: Graphics, { x, y, width, height }: Readonly<Rect>): void {
  g.rect(x - FAR, y - FAR, width + 2 * FAR, FAR, INK);
  g.rect(x - FAR, y + height, width + 2 * FAR, FAR, INK);
  g.rect(x - FAR, y, FAR, height, INK);
  g.rect(x + width, y, FAR, height, INK);
}
