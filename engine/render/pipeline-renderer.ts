import type { Rect } from "../core/geometry.js";
import type { Device } from "../gl/device.js";
import type { Blender, FrameClock, Writable } from "./blender.js";
import type { Display } from "./display.js";
import type { Pipeline } from "./pipeline.js";
import type { PipelineFrame } from "./pipeline-options.js";
import { intersect, PixelRect, setRect } from "./rect.js";
import { Surface, TRANSPARENT } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";
import type { Painter } from "./view.js";

/** Draws one pipeline: its viewport, clear, cache and effects. */
export class PipelineRenderer {
  readonly #display: Display;
  readonly #pool: SurfacePool;
  readonly #blender: Blender;
  readonly #clock: FrameClock;
  readonly #view: Surface;
  readonly #frame: Writable<PipelineFrame>;
  readonly #dirty = new PixelRect();

  constructor(
    device: Device,
    display: Display,
    painter: Painter,
    pool: SurfacePool,
    blender: Blender,
    clock: FrameClock,
  ) {
    this.#clock = clock;
    const view = new Surface(device, display.buffer);
    const gl = device.gl as WebGL2RenderingContext;
    this.#display = display;
    this.#pool = pool;
    this.#blender = blender;
    this.#view = view;
    this.#frame = {
      gl,
      g: painter,
      framebuffer: null,
      camera: view.camera,
      width: 0,
      height: 0,
      time: 0,
      blend: 1,
      view,
    };
  }

  /** `surface` is the screen, or stands in for it; a pipeline with a target ignores it. Reports failures, once. */
  draw(pipeline: Pipeline, surface: Surface, wipesTarget = false): void {
    const { target, effects, camera } = pipeline;
    const view = this.#view;
    try {
      const whole = target ?? this.#display;
      const part = pipeline.viewport;
      const { width, height } = part ?? whole;
      view.target = target ?? surface.target;
      if (target) setRect(view.scissor, 0, 0, target.width, target.height);
      if (wipesTarget) view.clear(TRANSPARENT, true);
      place(view.viewport, part, whole, target ? view.scissor : surface.viewport);
      if (!intersect(view.scissor, view.viewport, target ? view.scissor : surface.scissor)) return;
      view.pixelScale = target ? 1 : surface.pixelScale;
      view.camera = camera;
      camera.resize(width, height, part?.x, part?.y);
      this.#frame.time = this.#clock.time;

      if (pipeline.options.cached) this.#blender.filter(this.#refresh(pipeline, width, height), effects, view);
      else if (effects.last < 0) this.#paint(pipeline, view);
      else {
        const layer = this.#pool.standIn(view, true).clear(TRANSPARENT, true);
        this.#paint(pipeline, layer);
        this.#blender.filter(layer, effects, view);
      }
      target?.resolve();
    } catch (thrown) {
      pipeline.home.owner.reportOnce(pipeline.what, thrown);
    }
  }

  /** Brings the pipeline's cache up to date. `width` and `height` are its viewport's logical size. */
  #refresh(pipeline: Pipeline, width: number, height: number): Surface {
    const view = this.#view;
    const { scissor, viewport } = view;
    pipeline.cache ??= this.#pool.make(scissor.width, scissor.height, true);
    const { cache, dirty, dirtyLength } = pipeline;
    const was = cache.viewport;
    const isStale =
      pipeline.isStale ||
      cache.scissor.width !== scissor.width ||
      cache.scissor.height !== scissor.height ||
      was.x !== viewport.x - scissor.x ||
      was.y !== viewport.y - scissor.y ||
      was.width !== viewport.width ||
      was.height !== viewport.height;
    cache.target?.resize(scissor.width, scissor.height);
    cache.standIn(view);
    // What the draw itself invalidates is left for the next frame.
    pipeline.isStale = false;
    if (isStale) this.#paint(pipeline, cache.clear(TRANSPARENT, true));
    const scaleX = was.width / width;
    const scaleY = was.height / height;
    for (let i = 0; i < dirtyLength && !isStale; i += 4) {
      const left = Math.floor(dirty[i] * scaleX);
      const top = Math.floor(dirty[i + 1] * scaleY);
      const right = Math.ceil((dirty[i] + dirty[i + 2]) * scaleX);
      const bottom = Math.ceil((dirty[i + 1] + dirty[i + 3]) * scaleY);
      setRect(this.#dirty, was.x + left, was.y + was.height - bottom, right - left, bottom - top);
      if (intersect(cache.scissor, cache.scissor, this.#dirty)) this.#paint(pipeline, cache.clear(TRANSPARENT, true));
      cache.standIn(view);
    }
    dirty.copyWithin(0, dirtyLength, pipeline.dirtyLength);
    pipeline.dirtyLength -= dirtyLength;
    return cache;
  }

  /** What it drew before it failed is kept, as it would be with no cache or effect in between. */
  #paint(pipeline: Pipeline, view: Surface): void {
    const { options } = pipeline;
    const { clear } = options;
    const frame = this.#frame;
    if (typeof clear === "object") view.clear(clear?.color, clear?.depth !== false);
    else if (clear !== undefined && clear !== false) view.clear(clear, true);
    view.bind();
    frame.view = view;
    frame.framebuffer = view.framebuffer;
    frame.camera = view.camera;
    frame.width = view.viewport.width;
    frame.height = view.viewport.height;
    frame.blend = pipeline.group.blend;
    try {
      if (pipeline.needsRestore) {
        pipeline.needsRestore = false;
        options.restore?.(frame.gl);
        view.bind();
      }
      frame.g.begin(view);
      try {
        options.source?.draw(frame);
        options.draw?.(frame);
      } finally {
        frame.g.end();
      }
    } catch (thrown) {
      pipeline.home.owner.reportOnce(pipeline.what, thrown);
      // Whatever it lacked may be there by the next frame.
      pipeline.isStale = true;
    }
  }
}

/** Maps `part` of a logical area onto `pixels`. Edges are rounded, not sizes, so that neighbours meet exactly. */
function place(out: Rect, part: Rect | undefined, whole: { width: number; height: number }, pixels: Rect): void {
  const { x, y, width, height } = pixels;
  const left = part ? Math.round((part.x * width) / whole.width) : 0;
  const top = part ? Math.round((part.y * height) / whole.height) : 0;
  const right = part ? Math.round(((part.x + part.width) * width) / whole.width) : width;
  const bottom = part ? Math.round(((part.y + part.height) * height) / whole.height) : height;
  setRect(out, x + left, y + height - bottom, right - left, bottom - top);
}
