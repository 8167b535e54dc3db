import { Opaque } from "../../core/opaque.js";
import { checkFinite, checkPositive, refuse } from "../../core/validate.js";
import { Body } from "./body.js";
import type { ColliderShape } from "./collider.js";
import { GATHER, type Search } from "./field.js";
import { type TileCells, TileField } from "./tile-field.js";

const MOST_CELLS = 0x4000000;
const MOST_KINDS = 0x10000;

/** The size and place of a `TileGrid`. */
export interface TileGridOptions {
  columns: number;
  rows: number;
  tileWidth: number;
  /** `tileWidth` by default. */
  tileHeight?: number;
  /** The top left corner as seen on screen. (0, 0) by default. */
  x?: number;
  y?: number;
  /** For a world whose y points up. Row 0 is still the top one, so rows run towards negative y. */
  yUp?: boolean;
}

/** A kind of tile. */
export interface TileDefinition {
  /** From the tile's top left with y down, also in a y-up grid. They may overhang. By default the whole tile. */
  shapes?: readonly ColliderShape[];
  /** Stops only what comes down onto it. */
  oneWay?: boolean;
}

/**
 * Static collision on a grid. Each cell holds a number: `EMPTY`, `SOLID`, `ONE_WAY`, or what `define` returned. It
 * holds up to 2²⁶ cells of 65,536 kinds.
 */
export class TileGrid extends Opaque {
  /** A cell that stops nothing. */
  static readonly EMPTY: number = 0;
  /** A cell that is a full box. */
  static readonly SOLID: number = 1;
  /** A cell that stops only what falls onto its top. */
  static readonly ONE_WAY: number = 2;

  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number = 1;
  readonly tileHeight: number = 1;
  readonly x: number = 0;
  readonly y: number = 0;
  readonly yUp: boolean;

  readonly #cells: DenseCells;
  readonly #field: TileField;

  constructor({ columns, rows, tileWidth, tileHeight = tileWidth, x = 0, y = 0, yUp = false }: TileGridOptions) {
    super();
    if (![columns, rows].every((count) => Number.isInteger(count) && count >= 0) || columns * rows > MOST_CELLS) {
      refuse("A TileGrid's size", `${columns}×${rows}`, `whole numbers, with at most ${MOST_CELLS} cells`);
    }
    this.columns = columns;
    this.rows = rows;
    this.tileWidth = checkPositive("A TileGrid's tileWidth", tileWidth);
    this.tileHeight = checkPositive("A TileGrid's tileHeight", tileHeight);
    this.x = checkFinite("A TileGrid's x", x);
    this.y = checkFinite("A TileGrid's y", y);
    this.yUp = yUp;
    this.#cells = new DenseCells(columns, rows);
    this.#field = new TileField(new Body(this), tileWidth, tileHeight, yUp);
    this.#field.x = x;
    this.#field.y = y;
    this.define({ shapes: [] });
    this.define({});
    this.define({ oneWay: true });
  }

  /** Adds a kind of tile, and returns its number. */
  define({ shapes, oneWay = false }: TileDefinition): number {
    const tile = this.#field.kinds.length;
    if (tile === MOST_KINDS) refuse("The number of kinds of tile", MOST_KINDS + 1, "at most 65536");
    this.#field.define(tile, oneWay, shapes);
    return tile;
  }

  /** `EMPTY` outside the grid. */
  get(column: number, row: number): number {
    return this.#has(column, row) ? this.#cells.values[row * this.columns + column] : 0;
  }

  /** Takes effect at once. A cell outside the grid is refused. */
  set(column: number, row: number, tile: number): void {
    if (!this.#has(column, row))
      refuse("The cell", `${column}, ${row}`, `inside the ${this.columns}×${this.rows} grid`);
    if (!this.#field.kinds[tile]) refuse("The tile", tile, "EMPTY, SOLID, ONE_WAY or a number from define()");
    this.#cells.values[row * this.columns + column] = tile;
  }

  /** Sets a rectangle of cells. */
  fill(column: number, row: number, columns: number, rows: number, tile: number): void {
    for (let j = 0; j < rows; j++) for (let i = 0; i < columns; i++) this.set(column + i, row + j, tile);
  }

  /** The column that holds a world x. It may be outside the grid. */
  columnAt(x: number): number {
    return Math.floor((x - this.x) / this.tileWidth);
  }

  /** The row that holds a world y. It may be outside the grid. */
  rowAt(y: number): number {
    return Math.floor((this.yUp ? this.y - y : y - this.y) / this.tileHeight);
  }

  /** @internal */
  [GATHER](search: Search): void {
    this.#field.gather(search, this.#cells);
  }

  #has(column: number, row: number): boolean {
    const isWhole = Number.isInteger(column) && Number.isInteger(row);
    return isWhole && column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }
}

class DenseCells implements TileCells {
  readonly minColumn = 0;
  readonly minRow = 0;
  readonly maxColumn: number;
  readonly maxRow: number;
  /** Row by row. */
  readonly values: Uint16Array;

  constructor(columns: number, rows: number) {
    this.maxColumn = columns - 1;
    this.maxRow = rows - 1;
    this.values = new Uint16Array(columns * rows);
  }

  nextRow(row: number): number {
    return row;
  }

  scan(visitor: TileField, left: number, top: number, right: number, bottom: number): void {
    for (let row = top; row <= bottom; row++) {
      const start = row * (this.maxColumn + 1);
      for (let column = left; column <= right; column++) {
        const tile = this.values[start + column];
        if (tile !== 0) visitor.visit(column, row, tile);
      }
    }
  }
}
