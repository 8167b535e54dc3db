import type { Point } from "../core/geometry.js";
import type { Body } from "./collision/body.js";

/** @internal Two numbers of a body's row. `x` and `y` are own members, so it spreads and prints like a plain point. */
export class RowVector implements Point {
  declare x: number;
  declare y: number;
  readonly #body: Body;
  readonly #place: number;

  /** Shared, so that all vectors have one layout. */
  static readonly #members: PropertyDescriptorMap = {
    x: {
      enumerable: true,
      get(this: RowVector): number {
        const body = this.#body;
        return body.numbers[body.row + this.#place];
      },
      set(this: RowVector, value: number): void {
        const body = this.#body;
        body.numbers[body.row + this.#place] = +value;
      },
    },
    y: {
      enumerable: true,
      get(this: RowVector): number {
        const body = this.#body;
        return body.numbers[body.row + this.#place + 1];
      },
      set(this: RowVector, value: number): void {
        const body = this.#body;
        body.numbers[body.row + this.#place + 1] = +value;
      },
    },
  };

  constructor(body: Body, place: number) {
    this.#body = body;
    this.#place = place;
    Object.defineProperties(this, RowVector.#members);
  }
}
