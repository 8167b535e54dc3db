import { type Graphics, pixelFont, type TextOptions, type Theme } from "greenroom-engine";

export const WIDTH = 320;
export const HEIGHT = 180;

export const INK = "#2b1b3d";
export const CREAM = "#fff1d0";
export const GOLD = "#ffd23f";
export const RED = "#e23d5a";
export const RAIN = "#8fd8ff";

export const THEME = {
  size: 8,
  text: CREAM,
  muted: "#b9b7dc",
  panel: INK,
  border: "#65629a",
  face: "#463562",
  hover: "#5b4578",
  pressed: "#75588f",
  accent: GOLD,
  focus: GOLD,
} satisfies Partial<Theme>;

/** Text with a dark outline, which reads against any sky. */
export function write(g: Graphics, text: string | number, x: number, y: number, options: TextOptions = {}): void {
  const outline = { size: 8, ...options, color: INK };
  const width = Math.ceil(outline.size / 24);
  for (let dy = -1; dy <= 2; dy++) {
    for (let dx = -1; dx <= 1; dx++) g.text(pixelFont, text, x + dx * width, y + dy * width, outline);
  }
  g.text(pixelFont, text, x, y, { ...outline, color: options.color ?? CREAM });
}

export function panel(g: Graphics, x: number, y: number, width: number, height: number): void {
  g.rect(x, y, width, height, INK, { radius: 5 });
  g.rect(x + 1, y + 1, width - 2, height - 2, CREAM, { radius: 4, stroke: 1 });
}
