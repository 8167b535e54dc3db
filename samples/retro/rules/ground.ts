export const COLUMNS = 26;
/** The first row is the open air above the mine. */
export const ROWS = 15;
export const CELLS = COLUMNS * ROWS;
/** The cell of the mole's front door. */
export const HOME = 12;

export type Tile = "air" | "dirt" | "stone" | "boulder" | "gem" | "crystal" | "glowcap" | "water" | "lava";

/** What to add to a cell's number to go that way. */
export const LEFT = -1;
export const RIGHT = 1;
export const UP = -COLUMNS;
export const DOWN = COLUMNS;
export const WAYS = [LEFT, RIGHT, UP, DOWN] as const;

export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);
export const isLiquid = (tile: Tile): boolean => tile === "water" || tile === "lava";

/** The tiles of a mine, numbered row by row. */
export class Ground {
  readonly tiles: Tile[] = Array.from({ length: CELLS }, (_, cell) => (cell < COLUMNS ? "air" : "dirt"));
  /** Hears of every cell that changes. */
  onChange: ((cell: number) => void) | undefined;

  /** The tile next to a cell. All around the mine there is stone. */
  beside(cell: number, way: number): Tile {
    const isOverEdge = (way === LEFT || way === RIGHT) && rowOf(cell + way) !== rowOf(cell);
    return isOverEdge || cell + way < 0 || cell + way >= CELLS ? "stone" : this.tiles[cell + way];
  }

  set(cell: number, tile: Tile): void {
    if (this.tiles[cell] === tile) return;
    this.tiles[cell] = tile;
    this.onChange?.(cell);
  }

  swap(one: number, other: number): void {
    const tile = this.tiles[one];
    this.set(one, this.tiles[other]);
    this.set(other, tile);
  }
}
