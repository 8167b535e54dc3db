import type { Graphics } from "greenroom-engine";
import { HEIGHT, WIDTH } from "./game.js";

export const GOLD = "#ffd866";
export const PALE = "#c9c4f0";

/** The sky and the hills behind both scenes. `time` makes the far stars twinkle. */
export function drawNight(g: Graphics, time: number): void {
  g.rect(0, 0, WIDTH, HEIGHT, "#0b0d2e", { gradient: "#6b3a7d" });
  for (let i = 1; i < 70; i++) {
    const alpha = 0.45 + 0.35 * Math.sin(time * 2 + i);
    g.circle((i * i * 37) % WIDTH, (i * i * i * 11) % 251, 0.7 + (i % 3) * 0.3, "white", { alpha });
  }
  g.circle(548, 72, 38, PALE, { alpha: 0.08 });
  g.circle(548, 72, 24, "#f4f0dc");
  g.circle(110, 610, 330, "#2c2156");
  g.circle(540, 690, 400, "#231a49");
  g.circle(300, 1525, 1200, "#150f30");
}
