import { CELLS, COLUMNS, DOWN, type Ground, LEFT, RIGHT, type Tile, WAYS } from "./ground.js";

/** Moves each cell of a liquid once. Every move leads downwards, so a pool comes to rest and needs no redrawing. */
export function flow(ground: Ground, liquid: Tile): void {
  let filled = -1;
  for (let cell = CELLS - 1; cell >= COLUMNS; cell--) {
    if (ground.tiles[cell] !== liquid || cell === filled) continue;
    const to = outlet(ground, cell, liquid);
    if (to === cell) continue;
    ground.swap(cell, to);
    filled = to;
  }
}

/** Where water touches lava it boils away, and the lava sets as a crystal. */
export function quench(ground: Ground, onCrystal: (cell: number) => void): void {
  for (let cell = COLUMNS; cell < CELLS; cell++) {
    for (let i = 0; i < WAYS.length && ground.tiles[cell] === "lava"; i++) {
      if (ground.beside(cell, WAYS[i]) !== "water") continue;
      ground.set(cell + WAYS[i], "air");
      ground.set(cell, "crystal");
      onCrystal(cell);
    }
  }
}

function outlet(ground: Ground, cell: number, liquid: Tile): number {
  const below = ground.beside(cell, DOWN);
  if (below === "air") return cell + DOWN;
  for (let way: number = LEFT; way <= RIGHT; way += 2) {
    // Its weight pushes the layer below it outwards.
    let end = cell + DOWN;
    while (below === liquid && ground.beside(end, way) === liquid) end += way;
    if (below === liquid && ground.beside(end, way) === "air") return end + way;
  }
  for (let way: number = LEFT; way <= RIGHT; way += 2) {
    // It creeps along a floor that ends in a drop.
    for (let ahead = cell; ground.beside(ahead, way) === "air"; ahead += way) {
      if (ground.beside(ahead + way, DOWN) === "air") return cell + way;
    }
  }
  return cell;
}
