import { clamp, type Entity, type Graphics, type Scene } from "greenroom-engine";
import { INK } from "../game.js";

const MARGIN = 5;
const UNDER_HUD = 24;

/** Marks the edge of the view in the direction of something that is beyond it. */
export function drawPointer(g: Graphics, { app, camera }: Scene, target: Entity, color: string): void {
  const { x: left, y: top, width, height } = app.display.safeArea;
  const x = app.width / 2 + target.drawX - camera.x;
  const y = app.height / 2 - target.drawY + camera.y;
  if (x > left && x < left + width && y > top && y < top + height) return;
  const edgeX = clamp(x, left + MARGIN, left + width - MARGIN);
  const edgeY = clamp(y, top + UNDER_HUD, top + height - MARGIN);
  g.circle(edgeX, edgeY, 3, INK);
  g.circle(edgeX, edgeY, 2, color);
}
