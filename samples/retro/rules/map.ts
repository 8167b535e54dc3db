import { COLUMNS, Ground, type Tile } from "./ground.js";

// biome-ignore format: a table
const KEY: Record<string, Tile> = {
  ".": "air", "#": "stone", o: "boulder", v: "gem", "^": "crystal", T: "glowcap", "~": "water", "%": "lava",
};

/** Makes a ground from a letter for each cell below the surface. Any other letter is dirt. */
export function groundFrom(map: string): Ground {
  const ground = new Ground();
  for (const [i, letter] of [...map.replace(/\s/g, "")].entries()) ground.set(COLUMNS + i, KEY[letter] ?? "dirt");
  return ground;
}
