import type { Rect } from "../core/geometry.js";
import { TRANSFORM_FLOATS, type Transforms } from "./transforms.js";

/** How far past each side of the view the window reaches, as a share of the view's size. */
const SLACK = 0.25;
/** The most of that slack which is moved from behind a travelling view to ahead of it. */
const LEAD = 0.6;
/** A view that has shrunk to less than this share of the window's width or height gets a new one. */
const LEAST_SHARE = 0.35;

/** An upright box of the world that holds a view, and moves only when the view leaves it. */
export class ViewWindow {
  /** Goes up whenever it moves. */
  version = 0;
  /** Round what was last asked about, in the world: x, y and half the side. */
  readonly square = new Float32Array(3);
  #x = NaN;
  #y = NaN;
  /** Half its size. */
  #across = NaN;
  #down = NaN;

  /** Returns whether it had to move. */
  follow({ x, y, width, height }: Readonly<Rect>): boolean {
    if (!(width + height < Infinity)) {
      if (this.#across === Infinity) return false;
      this.#x = this.#y = 0;
      this.#across = this.#down = Infinity;
    } else {
      const centreX = x + width / 2;
      const centreY = y + height / 2;
      const isInside =
        Math.abs(centreX - this.#x) + width / 2 <= this.#across &&
        Math.abs(centreY - this.#y) + height / 2 <= this.#down;
      if (isInside && width >= this.#across * 2 * LEAST_SHARE && height >= this.#down * 2 * LEAST_SHARE) return false;
      // A view that has only just left will likely go on the same way, so the window leads it.
      const leadX = ((centreX - this.#x) / width) * 2;
      const leadY = ((centreY - this.#y) / height) * 2;
      const lead = Math.abs(leadX) < 1 && Math.abs(leadY) < 1 ? SLACK : 0;
      this.#x = lead ? centreX + Math.max(-LEAD, Math.min(leadX, LEAD)) * lead * width : centreX;
      this.#y = lead ? centreY + Math.max(-LEAD, Math.min(leadY, LEAD)) * lead * height : centreY;
      this.#across = width * (0.5 + SLACK);
      this.#down = height * (0.5 + SLACK);
    }
    this.version++;
    return true;
  }

  /** The first of some squares, from `index` on, that reaches into it. `count` if there is none. */
  nextSquare(squares: Float32Array, index: number, count: number): number {
    const x = this.#x;
    const y = this.#y;
    const across = this.#across;
    const down = this.#down;
    let i = index;
    for (let at = i * 3; i < count; i++, at += 3) {
      // One test for both axes, which the processor can then predict.
      const gapX = Math.abs(squares[at] - x) - across;
      const gapY = Math.abs(squares[at + 1] - y) - down;
      if (!(+(gapX > squares[at + 2]) | +(gapY > squares[at + 2]))) break;
    }
    return i;
  }

  /** Whether the picture whose record starts at `at` may reach into it, however it is turned. */
  holdsRecord(floats: Float32Array, at: number, { data }: Transforms, slot: number): boolean {
    const from = slot * TRANSFORM_FLOATS;
    const x = data[from] * floats[at] + data[from + 2] * floats[at + 1] + data[from + 4];
    const y = data[from + 1] * floats[at] + data[from + 3] * floats[at + 1] + data[from + 5];
    if (Math.abs(x - this.#x) <= this.#across && Math.abs(y - this.#y) <= this.#down) return true;
    const { square } = this;
    const width = floats[at + 4] / 2;
    const height = floats[at + 5] / 2;
    const radius =
      Math.abs(floats[at + 6] + width) + Math.abs(width) + Math.abs(floats[at + 7] + height) + Math.abs(height);
    square[0] = x;
    square[1] = y;
    square[2] =
      radius * (Math.abs(data[from]) + Math.abs(data[from + 1]) + Math.abs(data[from + 2]) + Math.abs(data[from + 3]));
    return this.#holdsSquare();
  }

  /** Whether a box under a transform may reach into it. A box of NaN may. */
  holdsBox(box: Readonly<Rect>, { data }: Transforms, slot: number): boolean {
    const from = slot * TRANSFORM_FLOATS;
    const { square } = this;
    square[2] = 0;
    for (let i = 0; i < 2; i++) {
      const across = data[from + i];
      const down = data[from + i + 2];
      square[i] = across * (box.x + box.width / 2) + down * (box.y + box.height / 2) + data[from + i + 4];
      square[2] = Math.max(square[2], (Math.abs(across * box.width) + Math.abs(down * box.height)) / 2);
    }
    return this.#holdsSquare();
  }

  #holdsSquare(): boolean {
    const { square } = this;
    return !(
      Math.abs(square[0] - this.#x) - this.#across > square[2] || Math.abs(square[1] - this.#y) - this.#down > square[2]
    );
  }
}
