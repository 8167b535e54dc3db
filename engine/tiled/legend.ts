import { refuse } from "../core/validate.js";
import { Bounds } from "../world/collision/hull.js";
import { flipsOf, ID_BITS } from "./gid.js";
import { Look } from "./look.js";
import type { MapData } from "./model.js";

/** Numbers the tiles that a layer uses, each way of flipping apart. Cells hold these numbers, from 1 up. */
export class Legend {
  /** Relative to the cell's top left. Both lists have a filler at 0. */
  readonly looks: Look[] = [undefined as never];
  readonly gids: number[] = [0];
  /** Round all the looks. */
  readonly reach = new Bounds();
  readonly #map: MapData;
  readonly #numbers = new Map<number, number>([[0, 0]]);

  constructor(map: MapData) {
    this.#map = map;
  }

  /** `where` names the layer in an error. */
  numberOf(gid: number, where: string): number {
    return this.#numbers.get(gid) ?? this.#add(gid, where);
  }

  #add(gid: number, where: string): number {
    const { tiles, tileWidth, tileHeight } = this.#map;
    const isWhole = Number.isInteger(gid) && gid >= -0x80000000 && gid <= 0xffffffff;
    if (isWhole && !(gid & ID_BITS)) return 0;
    const tile = isWhole ? tiles.get(gid & ID_BITS) : undefined;
    if (!tile) return refuse(`The tile for ${where}`, gid, "0, or a tile or global id of the map's tilesets");
    const width = tile.tileset.fitsGrid ? tileWidth : tile.frame.width;
    const height = tile.tileset.fitsGrid ? tileHeight : tile.frame.height;
    const look = new Look(tile, flipsOf(gid), 0, tileHeight - height, width, height);
    const { reach } = this;
    reach.minX = Math.min(reach.minX, look.left);
    reach.minY = Math.min(reach.minY, look.top);
    reach.maxX = Math.max(reach.maxX, look.left + look.width);
    reach.maxY = Math.max(reach.maxY, look.top + look.height);
    this.#numbers.set(gid, this.looks.length);
    this.gids.push(gid >>> 0);
    return this.looks.push(look) - 1;
  }
}
