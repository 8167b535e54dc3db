import { type Graphics, pixelFont, type TextOptions } from "greenroom-engine";
import type { Arena } from "../rules/arena.js";
import { LEFT, LEVEL_COUNT, RIGHT, WIDTH } from "../rules/field.js";
import { DURATION, POWERS } from "../rules/power-ups.js";
import { COMBO_TIME } from "../rules/tally.js";
import { ART_SCALE, type Art } from "./art.js";
import { GOLD, INK, MUTED, NIGHT, POWER_COLORS } from "./palette.js";

/** The middles of the margins beside the field. */
const WEST = LEFT / 2;
const EAST = (RIGHT + WIDTH) / 2;
const CAPTION: TextOptions = { size: 16, color: MUTED, align: "center" };

export function drawHud(g: Graphics, art: Art, { tally, powerUps }: Arena, index: number, name: string): void {
  g.text(pixelFont, `LEVEL ${index + 1}/${LEVEL_COUNT}`, WEST, 104, CAPTION);
  headline(g, name, WEST, 140, 24, INK);
  for (let i = 0; i < tally.lives; i++) {
    g.sprite(art.capsule.heart, WEST + (i - (tally.lives - 1) / 2) * 27, 180, { scale: ART_SCALE });
  }
  let y = 250;
  for (const power of POWERS) {
    if (!powerUps.has(power)) continue;
    g.sprite(art.capsule[power], WEST - 42, y, { scale: ART_SCALE });
    drawBar(g, WEST - 16, y - 4, 76, powerUps.secondsLeft[power] / DURATION[power], POWER_COLORS[power]);
    y += 32;
  }

  g.text(pixelFont, "SCORE", EAST, 104, CAPTION);
  headline(g, tally.score, EAST, 144, 32, INK);
  if (tally.multiplier < 2) return;
  const left = tally.comboSecondsLeft / COMBO_TIME;
  headline(g, `${tally.combo} COMBO`, EAST, 206, 16, INK);
  headline(g, `x${tally.multiplier}`, EAST, 256, 48 + Math.max(0, left - 0.9) * 160, GOLD);
  drawBar(g, EAST - 48, 288, 96, left, GOLD);
}

/** Centred on a point, with a shadow. */
export function headline(g: Graphics, text: string | number, x: number, y: number, size: number, color: string): void {
  g.text(pixelFont, text, x, y + size / 16 + 1, {
    size,
    color: NIGHT,
    alpha: 0.7,
    align: "center",
    baseline: "middle",
  });
  g.text(pixelFont, text, x, y, { size, color, align: "center", baseline: "middle" });
}

function drawBar(g: Graphics, x: number, y: number, width: number, share: number, color: string): void {
  g.rect(x, y, width, 8, NIGHT, { radius: 4, alpha: 0.7 });
  g.rect(x, y, width * share, 8, color, { radius: 4 });
}
