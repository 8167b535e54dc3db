import type { Body } from "./body.js";
import { blankRow, ROW_LENGTH } from "./row.js";

/** @internal Bodies of one table. A loop reads the rows, and turns to a body only when its row calls for that. */
export interface Roster {
  readonly numbers: number[];
  readonly bodies: readonly Body[];
  /** Where the row of each body begins. */
  readonly rows: readonly number[];
}

/** @internal The rows of many bodies, side by side in memory. */
export class Table {
  readonly numbers = blankRow();
  readonly #free = [0];

  /** Moves a body's row in, unless it is here already. */
  add(body: Body): void {
    const { numbers } = this;
    if (body.numbers === numbers) return;
    const row = this.#free.pop() ?? numbers.length;
    for (let i = 0; i < ROW_LENGTH; i++) numbers[row + i] = body.numbers[body.row + i];
    body.numbers = numbers;
    body.row = row;
  }

  /** The body takes a copy of its row with it, so it can still be read. */
  remove(body: Body): void {
    this.#free.push(body.row);
    body.numbers = this.numbers.slice(body.row, body.row + ROW_LENGTH);
    body.row = 0;
  }
}
