import { refuse } from "../core/validate.js";
import { Body } from "../world/collision/body.js";
import { Collider } from "../world/collision/collider.js";
import type { Search } from "../world/collision/field.js";
import { Bounds } from "../world/collision/hull.js";
import { TileGrid, type TileGridOptions } from "../world/collision/tile-grid.js";
import { type Filter, picks } from "./filter.js";
import { shapesOfLook } from "./geometry.js";
import type { Tile } from "./model.js";
import type { TileLayer } from "./tile-layer.js";

/** Which tiles collide, and how. */
export interface CollisionOptions {
  /** The tiles that stop things from every side. */
  solid?: Filter<Tile>;
  /** The tiles that stop only what comes down onto them, even if `solid` picks them too. */
  oneWay?: Filter<Tile>;
  /** With false, a tile fills its cell even if it has shapes from the collision editor. */
  shapes?: boolean;
}

interface Kind {
  /** `EMPTY`, `SOLID` or `ONE_WAY`. */
  readonly tile: number;
  readonly colliders: readonly Collider[];
}

/**
 * A `TileGrid` that reads the layers themselves rather than cells of its own. So it follows every change, has no edge
 * in an infinite map, and costs no memory for the space between chunks.
 */
export class TileCollision extends TileGrid {
  readonly #layers: readonly LayerField[];

  constructor(grid: TileGridOptions, layers: readonly TileLayer[], options: CollisionOptions) {
    super({ ...grid, columns: 0, rows: 0 });
    Object.assign(this, { columns: grid.columns, rows: grid.rows });
    const body = new Body(this);
    this.#layers = layers.map((layer) => new LayerField(layer, body, options));
  }

  override get(column: number, row: number): number {
    let found = TileGrid.EMPTY;
    for (let i = 0; i < this.#layers.length && found !== TileGrid.SOLID; i++) {
      found = this.#layers[i].get(column, row) || found;
    }
    return found;
  }

  override set(column: number, row: number): never {
    return refuse("The cell to set in a map's collision", `${column}, ${row}`, "changed through its TileLayer instead");
  }

  /** @internal */
  override gather(search: Search): void {
    for (let i = 0; i < this.#layers.length; i++) this.#layers[i].gather(search);
  }
}

class LayerField {
  readonly #layer: TileLayer;
  readonly #body: Body;
  readonly #options: CollisionOptions;
  /** By the numbers of the layer's legend. */
  readonly #kinds: Kind[] = [{ tile: TileGrid.EMPTY, colliders: [] }];
  /** Of all kinds' shapes, from a cell's top left, in the world's directions. */
  readonly #reach = new Bounds();
  readonly #area = new Bounds();
  #search!: Search;

  constructor(layer: TileLayer, body: Body, options: CollisionOptions) {
    this.#layer = layer;
    this.#body = body;
    this.#options = { ...options };
    this.#learn();
  }

  get(column: number, row: number): number {
    const layer = this.#layer;
    if (layer.destroyed || !layer.get(column, row)) return TileGrid.EMPTY;
    this.#learn();
    return this.#kinds[layer.cells.get(column, row)].tile;
  }

  gather(search: Search): void {
    const { cells, setting, state } = this.#layer;
    if (state.isDestroyed) return;
    this.#learn();
    const { tileWidth, tileHeight } = setting.map;
    const area = this.#area;
    const reach = this.#reach;
    search.cover(area);
    // A tile can touch the area when its top left lies between these.
    const minY = area.minY - reach.maxY - state.y;
    const maxY = area.maxY - reach.minY - state.y;
    const left = Math.max(Math.ceil((area.minX - reach.maxX - state.x) / tileWidth), cells.minColumn);
    const right = Math.min(Math.floor((area.maxX - reach.minX - state.x) / tileWidth), cells.maxColumn);
    const top = Math.max(Math.ceil((setting.yUp ? -maxY : minY) / tileHeight), cells.minRow);
    const bottom = Math.min(Math.floor((setting.yUp ? -minY : maxY) / tileHeight), cells.maxRow);
    if (!(left <= right && top <= bottom)) return;
    this.#search = search;
    if (search.moveY === 0 || right - left < 4) {
      cells.scan(this, left | 0, top | 0, right | 0, bottom | 0);
      return;
    }
    // A long diagonal, such as a ray, costs its length and not its area.
    const { box, moveX, moveY } = search;
    for (let row = cells.nextRow(top | 0); row <= bottom; row = cells.nextRow(row + 1)) {
      const y = state.y + row * (setting.yUp ? -tileHeight : tileHeight);
      const shiftA = moveX * Math.min(Math.max((y + reach.minY - box.maxY) / moveY, 0), 1);
      const shiftB = moveX * Math.min(Math.max((y + reach.maxY - box.minY) / moveY, 0), 1);
      const first = Math.max(Math.ceil((box.minX + Math.min(shiftA, shiftB) - reach.maxX - state.x) / tileWidth), left);
      const last = Math.min(
        Math.floor((box.maxX + Math.max(shiftA, shiftB) - reach.minX - state.x) / tileWidth),
        right,
      );
      if (first <= last) cells.scan(this, first | 0, row, last | 0, row);
    }
  }

  visit(column: number, row: number, look: number): void {
    const { tile, colliders } = this.#kinds[look];
    const { setting, state } = this.#layer;
    for (let i = 0; i < colliders.length; i++) {
      const obstacle = this.#search.add(this.#body, colliders[i]);
      obstacle.x = state.x + column * setting.map.tileWidth;
      obstacle.y = state.y + row * (setting.yUp ? -setting.map.tileHeight : setting.map.tileHeight);
      obstacle.moveX = obstacle.moveY = 0;
      obstacle.isOneWay = tile === TileGrid.ONE_WAY;
      obstacle.column = column;
      obstacle.row = row;
      obstacle.tile = tile;
    }
  }

  /** Catches up with the tiles that the layer has taken into use. */
  #learn(): void {
    while (this.#kinds.length < this.#layer.legend.looks.length) this.#kinds.push(this.#kindOf(this.#kinds.length));
  }

  #kindOf(number: number): Kind {
    const layer = this.#layer;
    const look = layer.legend.looks[number];
    const { solid, oneWay, shapes = true } = this.#options;
    const isOneWay = picks(oneWay, look.tile, layer);
    if (!isOneWay && !picks(solid, look.tile, layer)) return this.#kinds[0];
    const { tileWidth: width, tileHeight: height } = layer.setting.map;
    const down = layer.setting.yUp ? -1 : 1;
    const own = shapes ? shapesOfLook(look, (x, y) => ({ x, y: y * down })) : [];
    const colliders = (own.length ? own : [{ x: width / 2, y: (down * height) / 2, width, height }]).map((shape) => {
      const collider = new Collider().reset(shape);
      collider.fit(this.#body);
      this.#reach.include(collider.hull.bounds);
      return collider;
    });
    return { tile: isOneWay ? TileGrid.ONE_WAY : TileGrid.SOLID, colliders };
  }
}
