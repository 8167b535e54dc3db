import { type Graphics, pixelFont, type TextOptions } from "greenroom-engine";
import type { Arena } from "../rules/arena.js";
import { HEIGHT, LEFT, LEVEL_COUNT, WIDTH } from "../rules/field.js";
import { DURATION, POWERS } from "../rules/power-ups.js";
import { COMBO_TIME } from "../rules/tally.js";
import { ART_SCALE, type Art } from "./art.js";
import { GOLD, INK, MUTED, NIGHT, POWER_COLORS } from "./palette.js";
import { type Framing, MIDDLE } from "./screen.js";

/** The middles of the margins beside the field. */
const WEST = MIDDLE - (WIDTH - LEFT) / 2;
const EAST = 2 * MIDDLE - WEST;
const CAPTION: TextOptions = { size: 16, color: MUTED, align: "center" };
const PLAIN = { scale: ART_SCALE };

/** The level, the lives, the score and what is running out: beside the field, or on a narrow screen round it. */
export class Hud {
  readonly #art: Art;
  readonly #arena: Arena;
  readonly #caption: string;
  readonly #name: string;

  constructor(art: Art, arena: Arena, index: number, name: string) {
    this.#art = art;
    this.#arena = arena;
    this.#caption = `LEVEL ${index + 1}/${LEVEL_COUNT}`;
    this.#name = name;
  }

  draw(g: Graphics, { isWide, top, zoom, safeArea }: Framing): void {
    if (isWide) {
      this.#drawLevel(g, WEST, 104);
      this.#drawScore(g, EAST, 104);
      this.#drawPowers(g, WEST, 250);
      this.#drawCombo(g, EAST, 206);
      return;
    }
    this.#drawLevel(g, MIDDLE - 220, top - 90);
    this.#drawScore(g, MIDDLE + 130, top - 90);
    // Below the field if there is room, and else on it.
    const below = Math.min(top + HEIGHT * zoom + 30, safeArea.y + safeArea.height - 220);
    this.#drawPowers(g, MIDDLE - 220, below);
    this.#drawCombo(g, MIDDLE + 220, below);
  }

  #drawLevel(g: Graphics, x: number, y: number): void {
    const { lives } = this.#arena.tally;
    g.text(pixelFont, this.#caption, x, y, CAPTION);
    headline(g, this.#name, x, y + 36, 24, INK);
    for (let i = 0; i < lives; i++) g.sprite(this.#art.capsule.heart, x + (i - (lives - 1) / 2) * 27, y + 72, PLAIN);
  }

  #drawScore(g: Graphics, x: number, y: number): void {
    g.text(pixelFont, "SCORE", x, y, CAPTION);
    headline(g, this.#arena.tally.score, x, y + 40, 32, INK);
  }

  #drawPowers(g: Graphics, x: number, top: number): void {
    const { powerUps } = this.#arena;
    let y = top;
    for (const power of POWERS) {
      if (!powerUps.has(power)) continue;
      g.sprite(this.#art.capsule[power], x - 42, y, PLAIN);
      drawBar(g, x - 16, y - 4, 76, powerUps.secondsLeft[power] / DURATION[power], POWER_COLORS[power]);
      y += 32;
    }
  }

  #drawCombo(g: Graphics, x: number, y: number): void {
    const { combo, multiplier, comboSecondsLeft } = this.#arena.tally;
    if (multiplier < 2) return;
    const left = comboSecondsLeft / COMBO_TIME;
    headline(g, `${combo} COMBO`, x, y, 16, INK);
    headline(g, `x${multiplier}`, x, y + 50, 48 + Math.max(0, left - 0.9) * 160, GOLD);
    drawBar(g, x - 48, y + 82, 96, left, GOLD);
  }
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
