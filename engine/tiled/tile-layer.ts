import type { Point, Rect } from "../core/geometry.js";
import { refuse } from "../core/validate.js";
import type { Graphics } from "../graphics/graphics.js";
import { PREPARE } from "../stage/keys.js";
import { Box, type NodeView } from "../stage/node-view.js";
import type { StageResources } from "../stage/resources.js";
import type { Cells } from "./cells.js";
import { LayerTables } from "./draw/layer-tables.js";
import { TileRenderer } from "./draw/tile-renderer.js";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from "./gid.js";
import { Legend } from "./legend.js";
import { FARTHEST_CELL } from "./limits.js";
import { MapLayer, type Setting } from "./map-layer.js";
import type { Cell, Flips, Tile, TileLayerData } from "./model.js";
import { packingOf } from "./packing.js";
import { Sweep } from "./sweep.js";

/** A grid of tiles that can be read and changed. Row 0 is the top one, also when y points up. */
export class TileLayer extends MapLayer<TileLayerData> {
  /** @internal Its own copy, as numbers of the legend. */
  readonly cells: Cells;
  /** @internal */
  readonly legend: Legend;
  readonly #where = this.label;
  readonly #sweep: Sweep;
  readonly #corner = new Box();
  /** Made when it first enters a stage that has a GPU. */
  #tables: LayerTables | undefined;

  /** @internal */
  constructor(data: TileLayerData, setting: Setting) {
    super(data, setting);
    const { cells, gids } = packingOf(data.chunks);
    this.cells = cells.copy();
    this.legend = new Legend(setting.map, setting.grid, gids, this.#where);
    this.#sweep = new Sweep(setting.grid, this.cells, setting.map.renderOrder);
  }

  /** The tile in a cell, if it has one. */
  get(column: number, row: number): Tile | undefined {
    return this.legend.looks[this.#numberAt(column, row)]?.tile;
  }

  /** The cell as Tiled saves it: a global id with its flip flags, or 0. */
  gid(column: number, row: number): number {
    return this.legend.gids[this.#numberAt(column, row)];
  }

  /**
   * Puts a tile or a global id in a cell, or with 0 or `undefined` empties it. Picture and collision follow at once. An
   * infinite map takes any cell.
   */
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
    this.#tables?.touch(column, row);
  }

  /** The cell at a point of the world, in any orientation. It may be outside the map. */
  cellAt(x: number, y: number, out: Cell = { column: 0, row: 0 }): Cell {
    return this.setting.grid.pick(x - this.x, this.setting.yUp ? this.y - y : y - this.y, out);
  }

  /** In an orthogonal map, the column that holds a world x. It may be outside the map. */
  columnAt(x: number): number {
    checkOrthogonal(this.setting, "columnAt()");
    return Math.floor((x - this.x) / this.setting.map.tileWidth);
  }

  /** In an orthogonal map, the row that holds a world y. It may be outside the map. */
  rowAt(y: number): number {
    checkOrthogonal(this.setting, "rowAt()");
    return Math.floor((this.setting.yUp ? this.y - y : y - this.y) / this.setting.map.tileHeight);
  }

  /** The centre of a cell in the world. In an orthogonal map the cell may be a fraction. */
  centerOf(column: number, row: number, out: Point = { x: 0, y: 0 }): Point {
    const { grid, yUp } = this.setting;
    grid.place(column, row, out);
    out.x = this.x + (out.x + grid.width / 2);
    out.y = this.y + (out.y + grid.height / 2) * (yUp ? -1 : 1);
    return out;
  }

  /** Visits every tile that it has at the call, row by row. `visit` may change the layer. */
  forEach(visit: (tile: Tile, column: number, row: number) => void): void {
    this.forEachOf(() => true, visit);
  }

  override destroy(): void {
    super.destroy();
    this.#tables?.dispose();
  }

  /** @internal Like `forEach`, for the kinds of tile that `wants` picks. */
  forEachOf(wants: (tile: Tile) => boolean, visit: (tile: Tile, column: number, row: number) => void): void {
    const tiles = this.legend.looks.map((look) => (look && wants(look.tile) ? look.tile : undefined));
    if (!tiles.some(Boolean)) return;
    const cells = this.cells.copy();
    const visitor = {
      visit(column: number, row: number, look: number): void {
        if (tiles[look]) visit(tiles[look], column, row);
      },
    };
    cells.scan(visitor, cells.minColumn, cells.minRow, cells.maxColumn, cells.maxRow);
  }

  /** @internal */
  [PREPARE](resources: StageResources): void {
    this.#tables ??= new LayerTables(this.setting.gpu, resources.get(TileRenderer), this.#sweep, this.legend);
  }

  /** @internal Draws one cell. */
  visit(column: number, row: number, look: number): void {
    const { brush } = this;
    this.setting.grid.place(column, row, this.#corner);
    brush.left = this.#corner.x;
    brush.top = this.#corner.y;
    brush.stamp(this.legend.looks[look]);
  }

  /** @internal */
  protected paint(g: Graphics, view: NodeView): void {
    if (!this.#sweep.cover(this.seen, this.legend.reach)) return;
    if (!this.#tables?.draw(g, this.brush, view)) this.#sweep.visit(this);
  }

  /** @internal */
  protected extent(out: Rect): boolean {
    const { minColumn, minRow, maxColumn, maxRow } = this.cells;
    if (minColumn <= maxColumn) this.setting.grid.measure(minColumn, minRow, maxColumn, maxRow, out);
    return minColumn <= maxColumn;
  }

  #numberAt(column: number, row: number): number {
    return isCell(column, row) ? this.cells.get(column, row) : 0;
  }
}

/** @internal In other maps one coordinate does not tell a column or a row. */
export function checkOrthogonal({ grid, label }: Pick<Setting, "grid" | "label">, method: string): void {
  if (grid.orientation === "orthogonal") return;
  refuse(
    `The orientation of ${label}`,
    grid.orientation,
    `"orthogonal" for ${method}. Use a tile layer's cellAt(x, y)`,
  );
}

function isCell(column: number, row: number): boolean {
  const farthest = Math.max(Math.abs(column), Math.abs(row));
  return Number.isInteger(column) && Number.isInteger(row) && farthest <= FARTHEST_CELL * 2;
}
