import type { Rect } from "../core/geometry.js";

/** Whole numbers only. As a literal it would share its layout with fractional rectangles, and be boxed when read. */
export class PixelRect implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}

export function setRect(out: Rect, x: number, y: number, width: number, height: number): void {
  out.x = x;
  out.y = y;
  out.width = width;
  out.height = height;
}

/** `out` may be `a` or `b`. Returns whether they overlap. */
export function intersect(out: Rect, a: Rect, b: Rect): boolean {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  setRect(out, x, y, width, height);
  return width * height > 0;
}
