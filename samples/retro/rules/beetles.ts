import { CELLS, COLUMNS, type Ground, WAYS } from "./ground.js";
import type { Walker } from "./walker.js";

/** Beetles follow the mole's scent through open tunnels, but shun the open air. */
export class Scent {
  /** Cells to walk to the mole, or -1 where no tunnel leads there. */
  readonly #distance = new Int16Array(CELLS);
  readonly #queue = new Int16Array(CELLS);

  /** The way for a beetle to go: after the mole if it can, or else up and down its den. 0 if it is walled in. */
  lead(ground: Ground, beetle: Walker, mole: Walker): number {
    const isOpen = (cell: number, way: number): boolean => ground.beside(cell, way) === "air" && cell + way >= COLUMNS;
    const distance = this.#distance.fill(-1);
    const queue = this.#queue;
    queue[0] = mole.cell;
    distance[mole.cell] = 0;
    for (let head = 0, length = 1; head < length; head++) {
      for (const way of WAYS) {
        const next = queue[head] + way;
        if (!isOpen(queue[head], way) || distance[next] >= 0) continue;
        distance[next] = distance[queue[head]] + 1;
        queue[length++] = next;
      }
    }
    const open = WAYS.filter((way) => isOpen(beetle.cell, way));
    const nearer = open.find((way) => distance[beetle.cell + way] < distance[beetle.cell]);
    return nearer ?? open.find((way) => way === beetle.way) ?? open.find((way) => way !== -beetle.way) ?? open[0] ?? 0;
  }
}
