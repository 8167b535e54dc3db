import { type Label, type LabelOptions, label, type Theme, webFont } from "greenroom-engine";

export const MUTED = "#a3abc4";
export const ACCENT = "#ffb86b";

/** The size of the text on a large screen. The panels' measures are multiples of whatever it is. */
export const TEXT_SIZE = 12;

export const THEME: Partial<Theme> = {
  size: TEXT_SIZE,
  font: webFont("system-ui, sans-serif"),
  panel: "#101426d9",
  border: "#ffffff22",
  face: "#ffffff12",
  hover: "#ffffff30",
  pressed: "#a5622a",
  well: "#00000070",
  accent: ACCENT,
  focus: ACCENT,
};

/** Small print. */
export function note(text: string, options?: LabelOptions): Label {
  return label(text, { color: MUTED, align: "left", ...options });
}
