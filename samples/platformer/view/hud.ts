import { clamp, type Graphics } from "greenroom-engine";
import type { Art } from "./art.js";
import { GOLD, HEIGHT, WIDTH, write } from "./style.js";

export function drawPurse(g: Graphics, art: Art, coins: number): void {
  g.sprite(art.sparks.clips.coin.frames[0], 11, 11);
  write(g, coins, 20, 7, { color: GOLD });
}

/** Drops in, stays for two seconds and leaves again. */
export function drawLevelTitle(g: Graphics, title: string, age: number): void {
  const away = 1 - clamp(Math.min(age - 0.2, 2.6 - age) * 3, 0, 1);
  if (away < 1) write(g, title, WIDTH / 2, 20 - 48 * away * away, { size: 16, align: "center" });
}

export function drawPaused(g: Graphics): void {
  g.rect(0, 0, WIDTH, HEIGHT, "#2b1b3d99");
  write(g, "Paused", WIDTH / 2, 76, { size: 16, align: "center" });
}

/** What to press for the action "next". */
export function nextControl(device: string): string {
  if (device === "keyboard") return "Press Space";
  return device === "gamepad" ? "Press A" : device === "mouse" ? "Click" : "Tap";
}
