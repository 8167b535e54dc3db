import type { Point, Rect } from "../../core/geometry.js";

/** Where a node lies: its top left corner in logical pixels, and its size in Gum's units. */
export class Pose {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** Logical pixels to the unit. */
  scale = 1;
  /** In radians, clockwise. */
  angle = 0;
  cos = 1;
  sin = 0;
  isMirrored = false;

  /** From units right of and below its corner to logical pixels. */
  toScreen(across: number, down: number): Point {
    const { cos, sin, scale } = this;
    return { x: this.x + (across * cos - down * sin) * scale, y: this.y + (across * sin + down * cos) * scale };
  }

  contains(x: number, y: number): boolean {
    const across = ((x - this.x) * this.cos + (y - this.y) * this.sin) / this.scale;
    const down = ((y - this.y) * this.cos - (x - this.x) * this.sin) / this.scale;
    return across >= 0 && down >= 0 && across < this.width && down < this.height;
  }

  /** False if all within `reach` of its top lies above or below a clip, as do most rows of a long list. */
  mayReach(clip: Rect, reach: number): boolean {
    return this.y + reach > clip.y && this.y - reach < clip.y + clip.height;
  }

  /** The upright rectangle around it. */
  bounds(): Point & { width: number; height: number } {
    const middle = this.toScreen(this.width / 2, this.height / 2);
    const width = (Math.abs(this.width * this.cos) + Math.abs(this.height * this.sin)) * this.scale;
    const height = (Math.abs(this.width * this.sin) + Math.abs(this.height * this.cos)) * this.scale;
    if (!this.angle && this.width >= 0 && this.height >= 0) return { x: this.x, y: this.y, width, height };
    return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
  }
}
