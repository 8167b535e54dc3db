import { type Graphics, PictureCache, type Pipeline, type ServiceHost } from "greenroom-engine";
import { HEIGHT, ORIGIN, WIDTH } from "../art/scenery.js";
import { TILE } from "../art/sprites.js";
import { CELLS, COLUMNS, columnOf, Ground, HOME, isLiquid, rowOf, type Tile, UP, WAYS } from "../rules/ground.js";
import type { Painter } from "./painter.js";

const isHollow = (tile: Tile): boolean => tile === "air" || tile === "crystal" || isLiquid(tile);

/**
 * Draws a ground once, into a cache, and afterwards only around the cells that change. The cache holds indices, so its
 * water still ripples and its lights still run: only the palette moves.
 */
export class Terrain {
  readonly #painter: Painter;
  readonly #pipeline: Pipeline;
  #ground = new Ground();

  constructor(host: ServiceHost, painter: Painter) {
    this.#painter = painter;
    this.#pipeline = host.createPipeline({
      name: "terrain",
      priority: -1,
      // Dirty rectangles count from here, however much more a phone shows.
      viewport: { x: 0, y: 0, width: WIDTH, height: HEIGHT },
      cache: PictureCache,
      draw: ({ g }) => this.#draw(g),
    });
  }

  show(ground: Ground): void {
    this.#ground = ground;
    this.#pipeline.invalidate();
    // A cell shapes the rims of its neighbours, so they are redrawn with it.
    ground.onChange = (cell) =>
      this.#pipeline.invalidate({
        x: ORIGIN.x + (columnOf(cell) - 1) * TILE,
        y: ORIGIN.y + (rowOf(cell) - 1) * TILE,
        width: 3 * TILE,
        height: 3 * TILE,
      });
  }

  /** The engine's scissor keeps this to the dirty rectangle. */
  #draw(g: Graphics): void {
    const painter = this.#painter;
    const ground = this.#ground;
    painter.patch(g, "land", 0, 0, WIDTH, HEIGHT);
    for (let cell = COLUMNS; cell < CELLS; cell++) {
      const tile = ground.tiles[cell];
      const x = ORIGIN.x + columnOf(cell) * TILE;
      const y = ORIGIN.y + rowOf(cell) * TILE;
      const closed = WAYS.reduce((sides: number, way, i) => sides | (+!isHollow(ground.beside(cell, way)) << i), 0);
      const liesInTunnel = (tile === "boulder" || tile === "glowcap") && (closed & 3) !== 3;
      if (isHollow(tile) || liesInTunnel) {
        painter.patch(g, "wall", x, y, TILE, TILE);
        if (tile === "water" || tile === "lava") {
          const ullage = ground.beside(cell, UP) === tile ? 0 : 3;
          painter.patch(g, tile, x, y + ullage, TILE, TILE - ullage);
        }
        painter.rim(g, closed, x, y);
        // The turf stays, or the house would stand on nothing.
        if (rowOf(cell) === 1 && columnOf(cell) !== HOME) painter.patch(g, "land", x, y, TILE, 2);
      }
      if (tile !== "air" && tile !== "dirt" && tile !== "water" && tile !== "lava") painter.sprite(g, tile, x, y);
    }
  }
}
