import type { Device } from "../gl/device.js";
import type { Display } from "./display.js";
import type { Pipeline } from "./pipeline.js";
import type { PipelineFrame } from "./pipeline-options.js";
import { Surface, TRANSPARENT } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";
import type { Painter, Writable } from "./view.js";

/** Draws one pipeline: its viewport, clear, cache and effects. */
export class PipelineRenderer {
  readonly #display: Display;
  readonly #pool: SurfacePool;
  readonly #view: Surface;
  readonly #frame: Writable<PipelineFrame>;
  /** The one being drawn. */
  #pipeline: Pipeline | undefined;

  constructor(device: Device, display: Display, painter: Painter, pool: SurfacePool) {
    this.#display = display;
    this.#pool = pool;
    this.#view = new Surface(device, display.buffer);
    // Each draw fills in the rest.
    this.#frame = { gl: pool.gl, g: painter } as PipelineFrame;
  }

  /** `surface` is the screen, or stands in for it; a pipeline with a target ignores it. Reports failures, once. */
  draw(pipeline: Pipeline, surface: Surface, wipesTarget = false): void {
    const { target, effects, camera, viewport: part } = pipeline;
    const view = this.#view;
    const pool = this.#pool;
    const { viewport, scissor } = view;
    const whole = target ?? this.#display;
    const logical = part ?? whole;
    try {
      this.#pipeline = pipeline;
      view.target = target ?? surface.target;
      view.pixelScale = target ? 1 : surface.pixelScale;
      view.camera = camera;
      if (target) scissor.set(0, 0, target.width, target.height);
      else scissor.copy(surface.scissor);
      if (wipesTarget) view.clear(TRANSPARENT, true);
      viewport.copy(target ? scissor : surface.viewport);
      if (part) viewport.narrow(part, whole);
      if (!scissor.overlap(scissor, viewport)) return;
      camera.resize(logical.width, logical.height, part?.x, part?.y);

      const drawn = pipeline.cache?.refresh(view, logical, pool, this.#paint) ?? this.#paint(effects.open(view, pool));
      effects.close(drawn, view, pool);
      target?.resolve();
    } catch (thrown) {
      pipeline.home.owner.reportOnce(pipeline.what, thrown);
    } finally {
      this.#pipeline = undefined;
    }
  }

  /** What it drew before it failed is kept, as it would be with no cache or effect in between. */
  readonly #paint = (view: Surface): Surface => {
    const pipeline = this.#pipeline as Pipeline;
    const { options } = pipeline;
    const { clear } = options;
    const frame = this.#frame;
    frame.view = view;
    frame.framebuffer = view.framebuffer;
    frame.camera = view.camera;
    frame.width = view.viewport.width;
    frame.height = view.viewport.height;
    frame.time = this.#pool.clock.time;
    frame.blend = pipeline.group.blend;
    if (typeof clear === "object") view.clear(clear?.color, clear?.depth !== false);
    else if (clear !== undefined && clear !== false) view.clear(clear, true);
    view.bind();
    try {
      if (pipeline.needsRestore) {
        pipeline.needsRestore = false;
        options.restore?.(frame.gl);
        view.bind();
      }
      frame.g.begin(view);
      try {
        options.source?.draw(frame);
        if (options.source && options.draw) frame.g.flush();
        options.draw?.(frame);
      } finally {
        frame.g.end();
      }
    } catch (thrown) {
      pipeline.home.owner.reportOnce(pipeline.what, thrown);
      // Whatever it lacked may be there by the next frame.
      pipeline.invalidate();
    }
    return view;
  };
}
