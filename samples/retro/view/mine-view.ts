import type { Graphics } from "greenroom-engine";
import { Ink } from "../art/inks.js";
import { HOME } from "../rules/ground.js";
import { FULL_LAMP, type Mine } from "../rules/mine.js";
import type { Run } from "../rules/run.js";
import type { Painter } from "./painter.js";

/** Whatever moves, over the cached terrain. */
export function drawCreatures(g: Graphics, painter: Painter, mine: Mine): void {
  const { mole, steps } = mine;
  const isStriding = (steps & 4) > 0;
  if (mine.isDoorOpen) painter.box(g, HOME * 12 + 6, 22, 8, 10, Ink.glow);
  for (const { x, y, facesLeft } of mine.beetles)
    painter.actor(g, isStriding ? "beetleStride" : "beetle", x, y, facesLeft);
  const pose = mine.state === "hurt" ? "moleHurt" : mole.stepsLeft > 0 && isStriding ? "moleStride" : "mole";
  painter.actor(g, pose, mole.x, mole.y, mole.facesLeft);
  for (const { x, y, way } of mine.boulders) painter.actor(g, "boulder", x + (way ? 0 : isStriding ? 0.08 : -0.08), y);
}

/** The line across the top of the screen. */
export function drawStatus(g: Graphics, painter: Painter, mine: Mine, { lives, depth, score }: Run): void {
  for (let i = 0; i < lives; i++) painter.sprite(g, "heart", 2 + 9 * i, 0);
  painter.sprite(g, "gem", 34, 0);
  if (mine.isDoorOpen) painter.text(g, "GO HOME!", 48, 2, Ink.bulb);
  else painter.text(g, `${mine.gems}/${mine.quota}`, 48, 2, Ink.gem + 2);
  const light = mine.lamp / FULL_LAMP;
  painter.text(g, "LAMP", 124, 2, Ink.cream, "right");
  painter.box(g, 128, 2, 66, 7, Ink.sky + 4);
  painter.box(g, 129, 3, Math.ceil(64 * light), 5, light < 0.25 ? Ink.lava : Ink.gold);
  painter.text(g, `MINE ${depth}`, 216, 2, Ink.belly);
  painter.text(g, score, 316, 2, Ink.gold, "right");
}
