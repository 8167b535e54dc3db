import { clamp, type Graphics, pixelFont, type Rect, type TextOptions } from "greenroom-engine";
import type { Ruin } from "./ruin.js";

export const FLAMES = [0xff6a14, 0xff2460, 0x28b4ff, 0xffa018, 0x9a3cff, 0x3cff78];

const NAME: TextOptions = { size: 24 };
const CLOCK: TextOptions = { size: 24, align: "right", color: "#fff" };
const HINT: TextOptions = { align: "center", alpha: 1 };
const RING = { stroke: 2 };

/** The night's name, its clock, and how much fuel each lantern has left. */
export function drawHud(g: Graphics, safeArea: Readonly<Rect>, name: string, ruin: Ruin): void {
  const { lanterns, seconds, isWon } = ruin;
  // Whole numbers only: a fraction that is passed to a call is allocated, and so is a string.
  const x = safeArea.x | 0;
  const y = safeArea.y | 0;
  const width = safeArea.width | 0;
  g.text(pixelFont, name, x + 24, y + 20, NAME);
  CLOCK.color = isWon ? "gold" : "#fff";
  g.text(pixelFont, Math.floor(seconds), x + width - 51, y + 20, CLOCK);
  g.text(pixelFont, ".", x + width - 42, y + 20, CLOCK);
  g.text(pixelFont, Math.floor(seconds * 10) % 10, x + width - 24, y + 20, CLOCK);
  for (let i = 0; i < lanterns.length; i++) {
    g.circle(x + 32 + i * 22, y + 64, 8, "#fff6", RING);
    g.circle(x + 32 + i * 22, y + 64, Math.ceil(7 * Math.sqrt(lanterns[i].fuel)) | 0, FLAMES[i % FLAMES.length]);
  }
}

/** It fades once the wisp has been under way for a while. */
export function drawHint(g: Graphics, hint: string, x: number, y: number, ruin: Ruin): void {
  HINT.alpha = clamp(5 - ruin.seconds, 0, 1);
  g.text(pixelFont, hint, x, y, HINT);
  g.text(pixelFont, "Have every lantern alight at once.", x, y + 22, HINT);
}
