import { checkPositive, refuse } from "../../core/validate.js";
import { Body } from "./body.js";
import { Collider, type ColliderShape, checkFinite } from "./collider.js";
import type { Search } from "./field.js";
import { Bounds } from "./hull.js";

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

/** Static collision on a grid. Each cell holds a number: `EMPTY`, `SOLID`, `ONE_WAY`, or what `define` returned. */
export class TileGrid {
  static readonly EMPTY: number = 0;
  static readonly SOLID: number = 1;
  static readonly ONE_WAY: number = 2;

  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number = 1;
  readonly tileHeight: number = 1;
  readonly x: number = 0;
  readonly y: number = 0;
  readonly yUp: boolean;

  readonly #cells: Uint16Array;
  readonly #kinds: { colliders: Collider[]; isOneWay: boolean }[] = [];
  readonly #body = new Body(this);
  /** Of all kinds' shapes, from a tile's top left, in the world's directions. */
  readonly #reach = new Bounds();

  constructor({ columns, rows, tileWidth, tileHeight = tileWidth, x = 0, y = 0, yUp = false }: TileGridOptions) {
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
    this.#cells = new Uint16Array(columns * rows);
    this.define({ shapes: [] });
    this.define({});
    this.define({ oneWay: true });
  }

  /** Adds a kind of tile, and returns its number. */
  define({ shapes, oneWay = false }: TileDefinition): number {
    if (this.#kinds.length === MOST_KINDS) refuse("The number of kinds of tile", MOST_KINDS + 1, "at most 65536");
    const { tileWidth: width, tileHeight: height } = this;
    const colliders = (shapes ?? [{ x: width / 2, y: height / 2, width, height }]).map((shape) => {
      const collider = new Collider().reset(shape);
      if (this.yUp) mirror(collider);
      collider.fit(this.#body);
      this.#reach.include(collider.hull.bounds);
      return collider;
    });
    return this.#kinds.push({ colliders, isOneWay: oneWay }) - 1;
  }

  /** `EMPTY` outside the grid. */
  get(column: number, row: number): number {
    return this.#has(column, row) ? this.#cells[row * this.columns + column] : 0;
  }

  /** Takes effect at once. A cell outside the grid is refused. */
  set(column: number, row: number, tile: number): void {
    if (!this.#has(column, row))
      refuse("The cell", `${column}, ${row}`, `inside the ${this.columns}×${this.rows} grid`);
    if (!this.#kinds[tile]) refuse("The tile", tile, "EMPTY, SOLID, ONE_WAY or a number from define()");
    this.#cells[row * this.columns + column] = tile;
  }

  /** Sets a rectangle of cells. */
  fill(column: number, row: number, columns: number, rows: number, tile: number): void {
    for (let j = 0; j < rows; j++) for (let i = 0; i < columns; i++) this.set(column + i, row + j, tile);
  }

  /** The column that holds a world x. It may be outside the grid. */
  columnAt(x: number): number {
    return Math.floor((x - this.x) / this.tileWidth);
  }

  rowAt(y: number): number {
    return Math.floor((this.yUp ? this.y - y : y - this.y) / this.tileHeight);
  }

  /** @internal Visits only the cells along the way, so a long diagonal costs its length and not its area. */
  gather(search: Search): void {
    const { box, moveX, moveY } = search;
    const { tileWidth, columns } = this;
    const reach = this.#reach;
    const rowStep = this.yUp ? -this.tileHeight : this.tileHeight;
    // A tile can touch the box when its top left lies between these.
    const minX = box.minX - reach.maxX - this.x;
    const maxX = box.maxX - reach.minX - this.x;
    const minY = box.minY - reach.maxY - this.y;
    const maxY = box.maxY - reach.minY - this.y;
    const rowA = (minY + Math.min(moveY, 0)) / rowStep;
    const rowB = (maxY + Math.max(moveY, 0)) / rowStep;
    const firstRow = Math.max(Math.ceil(Math.min(rowA, rowB)), 0);
    const lastRow = Math.min(Math.floor(Math.max(rowA, rowB)), this.rows - 1);
    if (!(firstRow <= lastRow)) return;
    for (let row = firstRow | 0; row <= lastRow; row++) {
      const top = row * rowStep;
      const shiftA = moveY === 0 ? 0 : moveX * Math.min(Math.max((top - maxY) / moveY, 0), 1);
      const shiftB = moveY === 0 ? moveX : moveX * Math.min(Math.max((top - minY) / moveY, 0), 1);
      const first = Math.max(Math.ceil((minX + Math.min(shiftA, shiftB)) / tileWidth), 0);
      const last = Math.min(Math.floor((maxX + Math.max(shiftA, shiftB)) / tileWidth), columns - 1);
      if (!(first <= last)) continue;
      for (let column = first | 0; column <= last; column++) {
        const tile = this.#cells[row * columns + column];
        if (tile !== 0) this.#addTile(search, column, row, tile);
      }
    }
  }

  #addTile(search: Search, column: number, row: number, tile: number): void {
    const { colliders, isOneWay } = this.#kinds[tile];
    for (let i = 0; i < colliders.length; i++) {
      const obstacle = search.add(this.#body, colliders[i]);
      obstacle.x = this.x + column * this.tileWidth;
      obstacle.y = this.y + row * (this.yUp ? -this.tileHeight : this.tileHeight);
      obstacle.moveX = obstacle.moveY = 0;
      obstacle.isOneWay = isOneWay;
      obstacle.column = column;
      obstacle.row = row;
      obstacle.tile = tile;
    }
  }

  #has(column: number, row: number): boolean {
    const isWhole = Number.isInteger(column) && Number.isInteger(row);
    return isWhole && column >= 0 && column < this.columns && row >= 0 && row < this.rows;
  }
}

function mirror(collider: Collider): void {
  collider.y = -collider.y;
  if (collider.kind !== "polygon") return;
  collider.points = collider.points.map((value, i) => (i % 2 ? -value : value));
  collider.rotation = -collider.rotation;
}
