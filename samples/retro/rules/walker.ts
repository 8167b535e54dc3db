import { lerp } from "greenroom-engine";
import { columnOf, LEFT, RIGHT, rowOf } from "./ground.js";

/** Something that goes from cell to cell. For the rules it is in the new cell as soon as it sets off. */
export class Walker {
  cell: number;
  way: number = RIGHT;
  facesLeft = false;
  /** Fixed steps until it arrives. */
  stepsLeft = 0;

  #from: number;
  #steps = 1;

  constructor(cell: number) {
    this.cell = this.#from = cell;
  }

  /** In cells, with a fraction while it is on its way. */
  get x(): number {
    return lerp(columnOf(this.cell), columnOf(this.#from), this.stepsLeft / this.#steps);
  }

  get y(): number {
    return lerp(rowOf(this.cell), rowOf(this.#from), this.stepsLeft / this.#steps);
  }

  go(way: number, steps: number): void {
    this.#from = this.cell;
    this.cell += way;
    this.way = way;
    this.stepsLeft = this.#steps = steps;
    if (way === LEFT || way === RIGHT) this.facesLeft = way === LEFT;
  }

  /** Returns whether it has arrived, and so may set off again. */
  advance(): boolean {
    if (this.stepsLeft > 0) this.stepsLeft--;
    return this.stepsLeft === 0;
  }

  touches(other: Walker): boolean {
    return Math.abs(this.x - other.x) + Math.abs(this.y - other.y) < 0.7;
  }
}
