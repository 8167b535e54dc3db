import type { Gpu } from "../gl/gpu.js";
import type { Texture } from "../gl/texture.js";
import { CANVAS_EM, type Layout, type Piece, type TextLayouts } from "./text-layouts.js";

/** The largest texture that WebGL2 guarantees: 16 MiB. */
const SIDE = 2048;

/** One texture of rasterised lines, packed on shelves. When it is full it starts again. */
export class TextAtlas {
  /** One texel until it is first used. */
  readonly texture: Texture;
  /** A piece of another generation has lost its place. */
  generation = 1;
  readonly #layouts: TextLayouts;
  readonly #flush: () => void;
  #shelves: { x: number; y: number; height: number }[] = [];
  #bottom = 0;

  /** `flush` must draw everything that refers to the atlas so far. */
  constructor(gpu: Gpu, texture: Texture, layouts: TextLayouts, flush: () => void) {
    this.texture = texture;
    this.#layouts = layouts;
    this.#flush = flush;
    gpu.onRestore(() => this.#empty());
  }

  /** The ink of one line, cut into pieces that fit the atlas. */
  cut(text: string, layout: Layout): Piece[] {
    const context = this.#layouts.context(layout);
    const scale = layout.style.density / CANVAS_EM;
    const ink = context.measureText(text);
    // The bounds are rounded at the size of shaping, and the edges need a clear texel to fade into.
    const margin = scale + 2;
    const y = Math.floor(-ink.actualBoundingBoxAscent * scale - margin);
    const height = Math.min(Math.ceil(ink.actualBoundingBoxDescent * scale + margin) - y, SIDE);
    const right = Math.ceil(ink.actualBoundingBoxRight * scale + margin);
    const pieces: Piece[] = [];
    for (let x = Math.floor(-ink.actualBoundingBoxLeft * scale - margin); x < right; x += SIDE) {
      pieces.push({ x, y, width: Math.min(right - x, SIDE), height, u: 0, v: 0, generation: 0 });
    }
    return pieces;
  }

  /** Finds room for `piece` and rasterises it there. */
  paint(piece: Piece, text: string, layout: Layout): void {
    const { width, height } = piece;
    let shelf = this.#shelves.find((s) => s.x + width <= SIDE && s.height >= height && s.height < height * 1.3 + 4);
    if (!shelf) {
      if (this.#bottom + height > SIDE) {
        this.#flush();
        this.#empty();
      }
      shelf = { x: 0, y: this.#bottom, height };
      this.#shelves.push(shelf);
      this.#bottom += height;
    }
    const context = this.#layouts.context(layout, width, height);
    const scale = layout.style.density / CANVAS_EM;
    context.setTransform(scale, 0, 0, scale, -piece.x, -piece.y);
    context.fillStyle = `#${layout.style.ink.toString(16).padStart(6, "0")}`;
    context.fillText(text, 0, 0);
    if (this.texture.width < SIDE) this.texture.resize(SIDE, SIDE);
    this.texture.upload(context.canvas, shelf.x, shelf.y, context.canvas.width, context.canvas.height);
    piece.u = shelf.x;
    piece.v = shelf.y;
    piece.generation = this.generation;
    shelf.x += width;
  }

  #empty(): void {
    this.#shelves = [];
    this.#bottom = 0;
    this.generation++;
  }
}
