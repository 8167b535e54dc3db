// For games under scale "expand", where more than the logical size may show.
import type { AppOptions, Color, Display, Graphics, ScaleMode } from "greenroom-engine";

/** CSS pixels. A canvas whose shorter side is below this is taken for a phone's. */
const PHONE = 500;
const FILL = { alpha: 1 };

/**
 * The scale for a game with a picture of one size. On a phone it is "expand": the picture is then as large as it can be,
 * and the touch controls lie beside it rather than on it.
 */
export function scaleFor({ canvas }: AppOptions, otherwise: ScaleMode): ScaleMode {
  return canvas && Math.min(canvas.clientWidth, canvas.clientHeight) < PHONE ? "expand" : otherwise;
}

export function fillScreen(g: Graphics, { visible }: Display, color: Color, alpha: number): void {
  FILL.alpha = alpha;
  g.rect(visible.x, visible.y, visible.width, visible.height, color, FILL);
}
