import type { Point, Rect } from "../core/geometry.js";
import { refuse } from "../core/validate.js";
import { Cells } from "./cells.js";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from "./gid.js";
import { Legend } from "./legend.js";
import { FARTHEST_CELL } from "./limits.js";
import { MapLayer, type Setting } from "./map-layer.js";
import type { Flips, Tile, TileLayerData } from "./model.js";

/** A grid of tiles that can be read and changed. Row 0 is the top one, also when y points up. */
export class TileLayer extends MapLayer<TileLayerData> {
  /** @internal Its own copy, as numbers of the legend. */
  readonly cells = new Cells();
  /** @internal */
  readonly legend: Legend;
  readonly #where = this.label;

  /** @internal */
  constructor(data: TileLayerData, setting: Setting) {
    super(data, setting);
    this.legend = new Legend(setting.map);
    // In this order blocks are appended rather than inserted.
    for (const { column, row, columns, cells } of data.chunks.toSorted(
      (a, b) => a.row - b.row || a.column - b.column,
    )) {
      for (let i = 0; i < cells.length; i++) {
        if (!cells[i]) continue;
        this.cells.set(
          column + (i % columns),
          row + ((i / columns) | 0),
          this.legend.numberOf(cells[i] | 0, this.#where),
        );
      }
    }
  }

  /** The tile in a cell, if it has one. */
  get(column: number, row: number): Tile | undefined {
    return this.legend.looks[this.#numberAt(column, row)]?.tile;
  }

  /** The cell as Tiled saves it: a global id with its flip flags, or 0. */
  gid(column: number, row: number): number {
    return this.legend.gids[this.#numberAt(column, row)];
  }

  /** Puts a tile or a global id in a cell, or with 0 or `undefined` empties it. Picture and collision follow at once. */
  set(column: number, row: number, tile: Tile | number | undefined, flips?: Partial<Flips>): void {
    const { columns, rows, isInfinite, tilesets } = this.setting.map;
    const isInside = isInfinite || (column >= 0 && column < columns && row >= 0 && row < rows);
    // Other tools write layers that overhang their map.
    if (!isCell(column, row) || !(isInside || this.get(column, row))) {
      const expected = isInfinite ? "two whole numbers" : `inside the map's ${columns}×${rows} cells`;
      refuse(`The cell to set in ${this.#where}`, `${column}, ${row}`, expected);
    }
    let gid = tile ?? 0;
    if (typeof gid === "object") {
      const { id, tileset } = gid;
      const home = tilesets.find((entry) => entry.tileset === tileset);
      gid = home ? home.firstGid + id : refuse(`The tileset for ${this.#where}`, tileset?.name, "one of the map's");
    }
    const flags = (flips?.flipX ? FLIP_X : 0) | (flips?.flipY ? FLIP_Y : 0) | (flips?.flipDiagonal ? FLIP_DIAGONAL : 0);
    this.cells.set(column, row, this.legend.numberOf(flags && Number.isInteger(gid) ? gid ^ flags : gid, this.#where));
  }

  /** The column that holds a world x. It may be outside the map. */
  columnAt(x: number): number {
    return Math.floor((x - this.x) / this.setting.map.tileWidth);
  }

  rowAt(y: number): number {
    return Math.floor((this.setting.yUp ? this.y - y : y - this.y) / this.setting.map.tileHeight);
  }

  /** The centre of a cell in the world. */
  centerOf(column: number, row: number, out: Point = { x: 0, y: 0 }): Point {
    const { map, yUp } = this.setting;
    out.x = this.x + (column + 0.5) * map.tileWidth;
    out.y = this.y + (row + 0.5) * (yUp ? -map.tileHeight : map.tileHeight);
    return out;
  }

  /** Visits every tile that it has at the call, row by row. `visit` may change the layer. */
  forEach(visit: (tile: Tile, column: number, row: number) => void): void {
    const { cells } = this;
    const found: number[] = [];
    const collector = { visit: (column: number, row: number, look: number) => found.push(look, column, row) };
    cells.scan(collector, cells.minColumn, cells.minRow, cells.maxColumn, cells.maxRow);
    for (let i = 0; i < found.length; i += 3) visit(this.legend.looks[found[i]].tile, found[i + 1], found[i + 2]);
  }

  /** @internal Draws one cell. */
  visit(column: number, row: number, look: number): void {
    const { brush } = this;
    brush.left = column * this.setting.map.tileWidth;
    brush.top = row * this.setting.map.tileHeight;
    brush.stamp(this.legend.looks[look]);
  }

  /** @internal */
  protected paint(): void {
    const { cells, seen } = this;
    const { tileWidth, tileHeight, renderOrder } = this.setting.map;
    const { reach } = this.legend;
    const left = Math.max(Math.ceil((seen.x - reach.maxX) / tileWidth), cells.minColumn);
    const top = Math.max(Math.ceil((seen.y - reach.maxY) / tileHeight), cells.minRow);
    const right = Math.min(Math.floor((seen.x + seen.width - reach.minX) / tileWidth), cells.maxColumn);
    const bottom = Math.min(Math.floor((seen.y + seen.height - reach.minY) / tileHeight), cells.maxRow);
    if (!(left <= right && top <= bottom)) return;
    const across = renderOrder === "right-down" || renderOrder === "right-up" ? 1 : -1;
    const down = renderOrder === "right-down" || renderOrder === "left-down" ? 1 : -1;
    cells.scan(this, left | 0, top | 0, right | 0, bottom | 0, across, down);
  }

  /** @internal */
  protected extent(out: Rect): boolean {
    const { minColumn, minRow, maxColumn, maxRow } = this.cells;
    const { tileWidth, tileHeight } = this.setting.map;
    out.x = minColumn * tileWidth;
    out.y = minRow * tileHeight;
    out.width = (maxColumn - minColumn + 1) * tileWidth;
    out.height = (maxRow - minRow + 1) * tileHeight;
    return out.width > 0;
  }

  #numberAt(column: number, row: number): number {
    return isCell(column, row) ? this.cells.get(column, row) : 0;
  }
}

function isCell(column: number, row: number): boolean {
  const farthest = Math.max(Math.abs(column), Math.abs(row));
  return Number.isInteger(column) && Number.isInteger(row) && farthest <= FARTHEST_CELL * 2;
}
