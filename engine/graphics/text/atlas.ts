import type { Gpu } from "../../gl/gpu.js";
import type { Texture } from "../../gl/texture.js";
import { CANVAS_EM, type TextCanvas } from "./canvas.js";
import { HAS_RIGHT_TO_LEFT } from "./characters.js";
import { type Glyph, type Piece, Raster, RasterStyle } from "./glyph.js";

/** The largest texture that WebGL2 guarantees: 16 MiB. */
const SIDE = 2048;
/** How many times the room of the glyphs in use the atlas may take before it starts again. */
const SLACK = 3;

interface Shelf {
  page: number;
  x: number;
  y: number;
  height: number;
}

/**
 * Rasterised glyphs, packed on shelves. It takes further pages when one is full, and starts again between draws if
 * they hold far more than is in use.
 */
export class TextAtlas {
  /** That of the next `rasterOf`. */
  readonly style = new RasterStyle();
  /** A piece of another generation has lost its place. */
  generation = 1;
  /** Each is one texel until it is needed. */
  readonly #pages: Texture[];
  readonly #canvas: TextCanvas;
  readonly #flush: () => void;
  readonly #onRestart: () => void;
  /** The shelf that is being filled, for each height. */
  readonly #shelves = new Map<number, Shelf>();
  #page = 0;
  #bottom = 0;
  /** The texels of this generation's pieces that were in the last one too, and so are in use. */
  #repainted = 0;
  /** The glyphs that were painted in this generation, and in the last. */
  #painted = new Set<Glyph>();
  #paintedBefore = new Set<Glyph>();

  /** `flush` must draw everything that refers to the atlas so far. */
  constructor(gpu: Gpu, pages: Texture[], canvas: TextCanvas, flush: () => void, onRestart: () => void) {
    this.#pages = pages;
    this.#canvas = canvas;
    this.#flush = flush;
    this.#onRestart = onRestart;
    gpu.onRestore(() => this.#restart());
  }

  /** Call it while nothing that is yet to be drawn refers to the atlas. */
  tidy(): void {
    if (!this.#page) return;
    const needed = Math.ceil((this.#repainted * SLACK) / SIDE ** 2);
    if (this.#page < needed) return;
    for (const page of this.#pages.slice(Math.max(needed, 1))) if (page.width > 1) page.resize(1, 1);
    this.#restart();
  }

  /** The glyph in the present `style`. Its pieces may have yet to be painted. */
  rasterOf(glyph: Glyph): Raster {
    const latest = glyph.latest?.[this.style.phase];
    return latest && this.#isInStyle(latest) ? latest : this.#find(glyph);
  }

  /** Finds room for a piece of `glyph` in the present `style`, and rasterises it there. */
  paint(glyph: Glyph, piece: Piece): void {
    const { width, height } = piece;
    const { density, outline, phase, ink } = this.style;
    const { sheet, picture, text } = glyph;
    const shelf = this.#shelfFor(width, height);
    const context = this.#canvas.painter(width, height, glyph.css, glyph.isRightToLeft);
    const unit = sheet?.unit ?? CANVAS_EM;
    context.setTransform(density / unit, 0, 0, density / unit, phase / 4 - piece.x, -piece.y);
    context.fillStyle = context.strokeStyle = `#${ink.toString(16).padStart(6, "0")}`;
    if (picture) sheet?.trace?.(context, picture, outline * unit);
    else {
      context.fillText(text, 0, 0);
      context.lineJoin = "round";
      context.lineWidth = outline * unit * 2;
      if (outline) context.strokeText(text, 0, 0);
    }
    const texture = this.#pages[shelf.page];
    if (texture.width < SIDE) texture.resize(SIDE, SIDE);
    texture.upload(context.canvas, shelf.x, shelf.y, width, height);
    if (piece.generation === this.generation - 1) this.#repainted += width * height;
    piece.texture = texture;
    piece.u = shelf.x;
    piece.v = shelf.y;
    piece.generation = this.generation;
    shelf.x += width;
    this.#painted.add(glyph);
  }

  #isInStyle({ density, outline, ink }: Raster): boolean {
    return density === this.style.density && outline === this.style.outline && ink === this.style.ink;
  }

  #find(glyph: Glyph): Raster {
    const { density, outline, phase, ink } = this.style;
    const key =
      (((Math.imul(ink, 0x9e3779b1) ^ ((outline * 4096) << 15) ^ (density * 1024)) << 2) | phase) & 0x3fffffff;
    const kept = glyph.rasters?.get(key);
    glyph.latest ??= new Array(4).fill(undefined);
    glyph.latest[phase] = kept && this.#isInStyle(kept) ? kept : this.#cut(glyph, key);
    return glyph.latest[phase];
  }

  /** Measures the ink of a glyph, and cuts it into pieces that fit a page. */
  #cut(glyph: Glyph, key: number): Raster {
    const raster = Object.assign(new Raster(), this.style);
    const { picture, sheet } = glyph;
    const scale = raster.density / (sheet?.unit ?? CANVAS_EM);
    // The bounds are rounded at the size of shaping, and the edges need a clear texel to fade into.
    const margin = (picture ? 0 : scale) + 2 + raster.outline * raster.density;
    let ink = picture && [picture.x, picture.y, picture.x + picture.width, picture.y + picture.height];
    if (!ink) {
      const box = this.#canvas.measure(glyph.css, glyph.text, glyph.isRightToLeft);
      const { actualBoundingBoxLeft: left, actualBoundingBoxAscent: ascent } = box;
      // Of text in two directions, Firefox bounds only the widest run. A slanted letter may reach past its advance.
      const end = glyph.isRightToLeft || HAS_RIGHT_TO_LEFT.test(glyph.text) ? box.width + CANVAS_EM / 4 : -Infinity;
      ink = [-left, -ascent, Math.max(box.actualBoundingBoxRight, end), box.actualBoundingBoxDescent];
    }
    const y = Math.floor(ink[1] * scale - margin);
    const height = Math.min(Math.ceil(ink[3] * scale + margin) - y, SIDE);
    const right = Math.ceil(ink[2] * scale + margin);
    for (let x = Math.floor(ink[0] * scale - margin); x < right; x += SIDE) {
      const width = Math.min(right - x, SIDE);
      raster.pieces.push({ texture: undefined, x, y, width, height, u: 0, v: 0, generation: -1 });
    }
    glyph.rasters ??= new Map();
    glyph.rasters.set(key, raster);
    return raster;
  }

  #shelfFor(width: number, least: number): Shelf {
    // Four heights to an octave.
    const step = Math.max(4, 1 << (29 - Math.clz32(least | 4)));
    const height = Math.ceil(least / step) * step;
    let shelf = this.#shelves.get(height);
    if (shelf && shelf.x + width <= SIDE) return shelf;
    if (this.#bottom + height > SIDE) {
      this.#bottom = 0;
      if (++this.#page === this.#pages.length) {
        this.#flush();
        this.#restart();
      }
    }
    shelf = { page: this.#page, x: 0, y: this.#bottom, height };
    this.#shelves.set(height, shelf);
    this.#bottom += height;
    return shelf;
  }

  #restart(): void {
    // Or a glyph would remember every size and colour that it was ever drawn in.
    for (const { rasters } of this.#paintedBefore) {
      for (const [key, { pieces }] of rasters ?? []) {
        if (pieces.every(({ generation }) => generation < this.generation)) rasters?.delete(key);
      }
    }
    this.#paintedBefore = this.#painted;
    this.#painted = new Set();
    this.#shelves.clear();
    this.#page = this.#bottom = this.#repainted = 0;
    this.generation++;
    this.#onRestart();
  }
}
