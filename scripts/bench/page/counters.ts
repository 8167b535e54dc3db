/** The work of the label rows. Every font in them has the built-in font's digits, so all draw the same picture. */
import { PIXEL_FONT_ART } from "../../../engine/graphics/fixtures/pixel-font-art.js";
import { fontOfSquares } from "../../../engine/graphics/fixtures/square-font.js";
import { makeCanvas, type Place, scatter } from "./work.js";

export const SIZE = 8;
const ADVANCE = 6;
const HEIGHT = 7;

/** The pixels of each digit, as x and y from its top left. */
function digitPixels(): number[][][] {
  const rows = PIXEL_FONT_ART.split("\n\n")[1].split("\n");
  return Array.from({ length: 10 }, (_, digit) =>
    rows.flatMap((row, y) => [...row.split(" ")[digit]].flatMap((mark, x) => (mark === "#" ? [[x, y]] : []))),
  );
}

/** Adds the digits to the page as a TrueType font, and returns its family. */
export async function addWebFont(): Promise<string> {
  const side = 1024 / SIZE;
  const glyphs = digitPixels().map((pixels) => pixels.map(([x, y]) => [x * side, (HEIGHT - 1 - y) * side]));
  document.fonts.add(await new FontFace("Digits", fontOfSquares(48, ADVANCE * side, side, glyphs)).load());
  return "Digits";
}

/** The digits side by side, each in a cell of this size. */
export function digitSheet(): { canvas: HTMLCanvasElement; width: number; height: number } {
  const canvas = Object.assign(makeCanvas(), { width: ADVANCE * 10, height: SIZE });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  canvas.remove();
  context.fillStyle = "#fff";
  for (const [digit, pixels] of digitPixels().entries()) {
    for (const [x, y] of pixels) context.fillRect(digit * ADVANCE + x, y + 1, 1, 1);
  }
  return { canvas, width: ADVANCE, height: SIZE };
}

/** The top left of each label. */
export function labelPlaces(count: number): Omit<Place, "rotation">[] {
  return scatter(count).map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

/** Five digits, which differ from one frame to the next. */
export function labelText(index: number, frame: number): string {
  return `${10_000 + ((index * 7919 + frame * 13) % 90_000)}`;
}

/** Returns the function that gives every label its next text. A ragged one changes length too, as words would. */
export function counting(labels: { text: unknown }[], isRagged = false): () => void {
  let frame = 0;
  return () => {
    frame++;
    for (let i = 0; i < labels.length; i++) labels[i].text = labelText(i, frame).slice(isRagged ? (i + frame) % 2 : 0);
  };
}
