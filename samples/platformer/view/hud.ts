import { clamp, type Graphics } from "greenroom-engine";
import type { Art } from "./art.js";
import { GOLD, WIDTH, write } from "./style.js";

export function drawPurse(g: Graphics, art: Art, coins: number, left = 0, top = 0): void {
  g.sprite(art.sparks.clips.coin.frames[0], left + 11, top + 11);
  write(g, coins, left + 20, top + 7, { color: GOLD });
}

/** Drops in, stays for two seconds and leaves again. */
export function drawLevelTitle(g: Graphics, title: string, age: number): void {
  const away = 1 - clamp(Math.min(age - 0.2, 2.6 - age) * 3, 0, 1);
  if (away < 1) write(g, title, WIDTH / 2, 20 - 48 * away * away, { size: 16, align: "center" });
}
