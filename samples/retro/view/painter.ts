import {
  type Graphics,
  type IndexedImage,
  type Palette,
  pixelFont,
  type ServiceHost,
  type TextOptions,
} from "greenroom-engine";
import type { Bitmap } from "../art/bitmap.js";
import { Ink, RAMP } from "../art/inks.js";
import { land, lava, ORIGIN, rims, WIDTH, wall, water } from "../art/scenery.js";
import { SPRITE_NAMES, type SpriteName, sprites, TILE } from "../art/sprites.js";
import { Lights } from "./lights.js";

type Sheet = "land" | "wall" | "water" | "lava";

/**
 * Draws in inks, which the palette's effect turns into colours. It keeps to whole pixels and hard edges, because a
 * blend of two inks would be a third, unrelated one.
 */
export class Painter {
  readonly #palette: Palette;
  readonly #sheets: Record<Sheet, IndexedImage>;
  readonly #sprites: IndexedImage;
  readonly #rims: IndexedImage;

  constructor(app: ServiceHost) {
    const { palette } = app.app.use(Lights);
    const image = ({ width, height, data }: Bitmap): IndexedImage =>
      palette.greyImage({ width, height, indices: data, transparent: Ink.clear });
    this.#palette = palette;
    this.#sheets = { land: image(land()), wall: image(wall()), water: image(water()), lava: image(lava()) };
    this.#sprites = image(sprites());
    this.#rims = image(rims());
  }

  /** A rectangle of a screen-sized picture, in its own place. */
  patch(g: Graphics, sheet: Sheet, x: number, y: number, width: number, height: number): void {
    g.sprite(this.#sheets[sheet], x + width / 2, y + height / 2, { frame: { x, y, width, height } });
  }

  rim(g: Graphics, closedSides: number, x: number, y: number): void {
    this.#square(g, this.#rims, closedSides, x, y, false);
  }

  sprite(g: Graphics, name: SpriteName, x: number, y: number, flipX = false): void {
    this.#square(g, this.#sprites, SPRITE_NAMES.indexOf(name), x, y, flipX);
  }

  /** A sprite at a position in cells. */
  actor(g: Graphics, name: SpriteName, column: number, row: number, facesLeft = false): void {
    this.sprite(g, name, ORIGIN.x + Math.round(column * TILE), ORIGIN.y + Math.round(row * TILE), facesLeft);
  }

  box(g: Graphics, x: number, y: number, width: number, height: number, ink: number): void {
    g.rect(x, y, width, height, this.#palette.ink(ink));
  }

  text(
    g: Graphics,
    text: string | number,
    x: number,
    y: number,
    ink: number,
    align: TextOptions["align"] = "left",
  ): void {
    const left = leftEdge(g, text, x, 8, align);
    this.#write(g, text, left + 1, y + 1, 8, Ink.black);
    this.#write(g, text, left, y, 8, ink);
  }

  /** Large centred letters, striped with the inks of a cycling ramp. */
  banner(g: Graphics, text: string, x: number, y: number, size: number, ramp: number): void {
    const left = leftEdge(g, text, x, size, "center");
    const stripe = size / RAMP;
    for (let i = 0; i < 12; i++) this.#write(g, text, left + (i % 3) - 1, y + Math.floor(i / 3) - 1, size, Ink.black);
    for (let i = 0; i < RAMP; i++) {
      g.pushClip(0, y + i * stripe, WIDTH, stripe);
      this.#write(g, text, left, y, size, ramp + RAMP - 1 - i);
      g.popClip();
    }
  }

  #write(g: Graphics, text: string | number, x: number, y: number, size: number, ink: number): void {
    g.text(pixelFont, text, x, y + (size * 7) / 8, { size, baseline: "alphabetic", color: this.#palette.ink(ink) });
  }

  #square(g: Graphics, strip: IndexedImage, index: number, x: number, y: number, flipX: boolean): void {
    g.sprite(strip, x + TILE / 2, y + TILE / 2, { flipX, frame: { x: index * TILE, y: 0, width: TILE, height: TILE } });
  }
}

/** On the game's own pixel grid, which is coarser than the screen's. */
function leftEdge(g: Graphics, text: string | number, x: number, size: number, align: TextOptions["align"]): number {
  return align === "left"
    ? x
    : Math.round(x - g.measureText(pixelFont, text, { size }).width / (align === "center" ? 2 : 1));
}
