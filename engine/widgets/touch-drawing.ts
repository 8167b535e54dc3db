import type { Skin } from "./skin.js";
import type { Pad } from "./touch-layout.js";

/** @internal Draws a button or a stick, see-through so that it hides little of the game. */
export function drawPad(skin: Skin, { box, action, label, arrow, fingers, knobX, knobY }: Pad): void {
  const { g, theme } = skin;
  const { x, y, width } = box;
  const radius = width >> 1;
  g.alpha = fingers ? 0.9 : 0.6;
  skin.shape(x, y, width, width, fingers && action ? theme.pressed : theme.panel, radius);
  skin.shape(x, y, width, width, fingers ? theme.accent : theme.muted, radius, Math.max(1, radius >> 4));
  if (arrow) g.polygon(arrow, theme.text);
  else if (action) {
    // The built-in font is sharp only at multiples of 8.
    let size = Math.max(8, (radius >> 4) << 3);
    while (size > 8 && skin.font(size).widthOf(label) > width - (radius >> 2)) size -= 8;
    skin.font(size).write(label, x + radius, y + radius, "center");
  } else {
    const left = x + (radius >> 1) + knobX;
    skin.shape(left, y + (radius >> 1) + knobY, radius, radius, fingers ? theme.accent : theme.muted, radius);
  }
}
