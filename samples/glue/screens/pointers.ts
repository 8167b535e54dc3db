import { clamp, type Entity, type Graphics, type Scene } from "greenroom-engine";

const MARGIN = 5;
const UNDER_HUD = 24;

/** Marks the edge of the view in the direction of something that is beyond it. */
export function drawPointer(g: Graphics, { app, camera }: Scene, target: Entity, color: string): void {
  const x = app.width / 2 + target.drawX - camera.x;
  const y = app.height / 2 - target.drawY + camera.y;
  if (x > 0 && x < app.width && y > 0 && y < app.height) return;
  const edgeX = clamp(x, MARGIN, app.width - MARGIN);
  const edgeY = clamp(y, UNDER_HUD, app.height - MARGIN);
  g.circle(edgeX, edgeY, 3, "#22324a");
  g.circle(edgeX, edgeY, 2, color);
}
