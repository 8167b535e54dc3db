import type { Rect } from "../core/geometry.js";
import { PixelRect, type Size } from "./rect.js";
import { type Surface, TRANSPARENT } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";

/** Each dirty rectangle costs a whole draw, so past this many one full redraw is cheaper. */
const MOST_DIRTY_RECTS = 8;

/** Give this class as a pipeline's `cache`, and it is drawn once and then copied until `pipeline.invalidate()`. */
export class PictureCache {
  #surface: Surface | undefined;
  /** With multisampling, where the picture is drawn before it is copied to the surface. */
  #draft: Surface | undefined;
  /** Its target's, when it was last drawn in whole. A context loss or a resize changes that. */
  #generation: number | undefined;
  /** Where the logical picture lay on it then. */
  readonly #viewport = new PixelRect();
  /** The rectangles to draw again, four numbers each. The array only grows, so that it allocates once. */
  readonly #dirty: number[] = [];
  #dirtyLength = 0;
  readonly #patch = new PixelRect();

  /** @internal */
  invalidate(rect?: Readonly<Rect>): void {
    const dirty = this.#dirty;
    const isFull = this.#dirtyLength >= MOST_DIRTY_RECTS * 4;
    if (!rect || isFull || !(rect.x + rect.y + rect.width + rect.height < Infinity)) {
      this.#generation = undefined;
      return;
    }
    dirty[this.#dirtyLength++] = rect.x;
    dirty[this.#dirtyLength++] = rect.y;
    dirty[this.#dirtyLength++] = rect.width;
    dirty[this.#dirtyLength++] = rect.height;
  }

  /** @internal The picture to lay over `view`, brought up to date with `paint`. `logical` is the viewport's size. */
  refresh(view: Surface, logical: Size, pool: SurfacePool, paint: (surface: Surface) => void): Surface {
    this.#surface ??= pool.make(view.scissor, !pool.samples);
    const surface = this.#surface.standIn(view);
    const { target, viewport, scissor } = surface;
    const was = this.#viewport;
    const dirty = this.#dirty;
    // What the draw itself invalidates is left for the next frame.
    const dirtyLength = this.#dirtyLength;
    target?.resize(scissor.width, scissor.height);
    const hasMoved = was.x !== viewport.x || was.y !== viewport.y || !was.isSizeOf(viewport);
    if (hasMoved || this.#generation !== target?.generation) {
      this.#generation = target?.generation;
      was.copy(viewport);
      this.#redraw(surface, view, pool, paint);
    } else {
      const scaleX = viewport.width / logical.width;
      const scaleY = viewport.height / logical.height;
      for (let i = 0; i < dirtyLength; i += 4) {
        const left = Math.floor(dirty[i] * scaleX);
        const top = Math.floor(dirty[i + 1] * scaleY);
        const right = Math.ceil((dirty[i] + dirty[i + 2]) * scaleX);
        const bottom = Math.ceil((dirty[i + 1] + dirty[i + 3]) * scaleY);
        this.#patch.set(viewport.x + left, viewport.y + viewport.height - bottom, right - left, bottom - top);
        if (scissor.overlap(scissor, this.#patch)) this.#redraw(surface, view, pool, paint);
        surface.standIn(view);
      }
    }
    dirty.copyWithin(0, dirtyLength, this.#dirtyLength);
    this.#dirtyLength -= dirtyLength;
    return surface;
  }

  /** @internal */
  dispose(): void {
    this.#surface?.target?.dispose();
    this.#draft?.target?.dispose();
  }

  /** Draws again what lies inside the scissor of `surface`. */
  #redraw(surface: Surface, view: Surface, pool: SurfacePool, paint: (surface: Surface) => void): void {
    if (!pool.samples) {
      paint(surface.clear(TRANSPARENT, true));
      return;
    }
    // Mesa's llvmpipe lets a multisampled draw spill half a pixel past the scissor, so only the inside is copied.
    this.#draft ??= pool.make(view.scissor, true);
    const draft = this.#draft.standIn(view);
    draft.target?.resize(draft.scissor.width, draft.scissor.height);
    draft.scissor.copy(surface.scissor);
    paint(draft.clear(TRANSPARENT, true));
    surface.bind(draft.standIn(view).scissor);
    pool.gl.disable(pool.gl.BLEND);
    pool.copy(draft.read());
  }
}
