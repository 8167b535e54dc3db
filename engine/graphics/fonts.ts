import { checkChoice, refuse } from "../core/validate.js";
import { CANVAS_EM, SYSTEM_FACE } from "./text/canvas.js";
import { pixelSheet } from "./text/pixel-sheet.js";
import type { Typeface } from "./text/typeface.js";
import { TextWriter } from "./text/writer.js";

/** What `g.text` draws with: `pixelFont`, a `webFont`, or what a font loader gives. It holds no state. */
export interface Font extends Typeface {
  /** The CSS font family, or list of them. Empty for `pixelFont` and bitmap fonts. */
  readonly family: string;
  /** @internal The only way to the text code, which thus stays out of a game that imports no font. */
  readonly Writer: typeof TextWriter;
}

/** The options of `webFont`. */
export interface WebFontOptions {
  /** A CSS font weight: from 1 to 1000, `"normal"` (the default) or `"bold"`. */
  weight?: number | "normal" | "bold";
  /** Default `"normal"`. */
  style?: "normal" | "italic" | "oblique";
}

/**
 * The built-in font, which is proportional. It has ASCII, Latin-1, Latin Extended-A, ș, ț and `– — ‘ ’ ‚ “ ” „ • … €`,
 * and takes any other character from the system's sans-serif. Its pixel is an eighth of `size`: capitals are 7 high,
 * descenders 2, and accents reach 2 above the line. Where that is no whole number of device pixels, edges blend over
 * one.
 */
export const pixelFont: Font = {
  family: "",
  size: 16,
  lineHeight: 1.25,
  drop: 0.375,
  sheet: pixelSheet,
  face: SYSTEM_FACE,
  Writer: TextWriter,
};

/** A CSS font family, or a list of them, of the system or of the page. Make it once, outside the draw. */
export function webFont(family: string, { weight = "normal", style = "normal" }: WebFontOptions = {}): Font {
  if (typeof family !== "string" || !family.trim())
    refuse("A font's family", family, 'a name such as "Georgia, serif"');
  if (weight !== "normal" && weight !== "bold" && !(weight >= 1 && weight <= 1000)) {
    refuse("A font's weight", weight, '"normal", "bold" or a number from 1 to 1000');
  }
  checkChoice("A font's style", style, ["normal", "italic", "oblique"]);
  // A name such as Press Start 2P is valid CSS only in quotes, and a generic family only without.
  const names = family
    .split(",")
    .map((name) => (/^\s*([a-z-]+\s*$|["'])/i.test(name) ? name : JSON.stringify(name.trim())));
  const face = `${style} ${weight} ${CANVAS_EM}px ${names},sans-serif`;
  return { family, size: 16, lineHeight: 1.25, drop: 0.375, sheet: undefined, face, Writer: TextWriter };
}
