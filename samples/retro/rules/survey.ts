import type { Random } from "greenroom-engine";
import { COLUMNS, columnOf, DOWN, Ground, HOME, ROWS, rowOf, type Tile, WAYS } from "./ground.js";

/** A new mine, and the cells where its beetles start. */
export interface Survey {
  ground: Ground;
  dens: number[];
}

/** Lays out a mine. Each pond lies above a lava pit, so that a shaft between them makes crystals. */
export function survey(random: Random, depth: number, gems: number): Survey {
  const ground = new Ground();
  const dens: number[] = [];
  const isSolid = (cell: number): boolean =>
    ground.tiles[cell] === "dirt" && WAYS.every((way) => /dirt|stone/.test(ground.beside(cell, way)));
  const carve = (tile: Tile, column: number, row: number, width: number): void => {
    for (let i = 0; i < width; i++) ground.set(row * COLUMNS + column + i, tile);
  };
  /** Tries to find a run of untouched cells, clear of the shaft below the door. */
  const site = (width: number, firstRow: number): number | undefined => {
    for (let attempt = 0; attempt < 200; attempt++) {
      const start = random.int(firstRow, ROWS - 1) * COLUMNS + random.int(0, COLUMNS - width);
      const cells = Array.from({ length: width }, (_, i) => start + i);
      if (cells.every((cell) => isSolid(cell) && (columnOf(cell) !== HOME || rowOf(cell) > 3))) return start;
    }
    return undefined;
  };
  const scatter = (tile: Tile, count: number, firstRow: number, width = 1): number[] => {
    const placed: number[] = [];
    for (let i = 0; i < count; i++) {
      const cell = site(width, firstRow);
      if (cell === undefined) continue;
      carve(tile, columnOf(cell), rowOf(cell), width);
      placed.push(cell);
    }
    return placed;
  };

  for (const column of [random.int(1, 5), random.int(15, 19)]) {
    const pond = random.int(3, 5);
    const pit = random.int(11, 12);
    const shift = random.int(-1, 1);
    carve("water", column, pond, 5);
    carve("water", column + 1, pond + 1, 3);
    carve("lava", column + shift, pit, 5);
    carve("lava", column + shift + 1, pit + 1, 3);
  }
  for (const den of scatter("air", Math.min(1 + depth, 7), 5, 4)) dens.push(den + random.int(0, 3));
  scatter("gem", gems, 2);
  scatter("glowcap", 3, 5);
  scatter("boulder", 12 + Math.min(depth, 8), 2);
  scatter("stone", 3 + Math.min(depth, 5), 3, 2);
  ground.set(HOME + DOWN, "air");
  return { ground, dens };
}
