import { mayReject } from "../core/rejection.js";
import type { Writable } from "../core/writable.js";
import type { Color } from "../gl/color.js";
import type { Device } from "../gl/device.js";
import { Camera2D } from "./camera-2d.js";
import type { Display } from "./display.js";
import type { Pipeline } from "./pipeline.js";
import { type PipelineFrame, REHEARSE } from "./pipeline-options.js";
import { Surface, TRANSPARENT } from "./surface.js";
import { REFRESH_CACHE, type SurfacePool } from "./surface-pool.js";
import type { Painter } from "./view.js";

/** Draws one pipeline: its viewport, clear, cache and effects. */
export class PipelineRenderer {
  readonly #device: Device;
  readonly #display: Display;
  readonly #pool: SurfacePool;
  readonly #view: Surface;
  readonly #frame: Writable<PipelineFrame>;
  /** The one being drawn. */
  #pipeline: Pipeline | undefined;

  constructor(device: Device, display: Display, painter: Painter, pool: SurfacePool) {
    this.#device = device;
    this.#display = display;
    this.#pool = pool;
    this.#view = new Surface(device, display.buffer);
    // Each draw fills in the rest.
    this.#frame = { gl: pool.gl, g: painter } as PipelineFrame;
  }

  /** `surface` is the screen, or stands in for it; a pipeline with a target ignores it. Reports failures, once. */
  draw(pipeline: Pipeline, surface: Surface, wipesTarget = false): void {
    const { target, effects, cache, camera, viewport: part } = pipeline;
    const view = this.#view;
    const pool = this.#pool;
    const { viewport, scissor } = view;
    const whole = target ?? this.#display.area;
    const logical = part ?? whole;
    try {
      this.#pipeline = pipeline;
      if (target) {
        view.cover(target);
        if (wipesTarget) view.clear(TRANSPARENT, true);
      } else view.alias(surface);
      view.camera = camera;
      if (part) viewport.narrow(part, whole);
      if (!scissor.overlap(scissor, viewport)) return;
      if (part ?? target) camera.resize(logical.width, logical.height, part?.x, part?.y);
      else this.#display.aim(camera);
      this.#frame.least = part ?? target ?? this.#display;
      this.#frame.logical = logical;

      const color = clearColorOf(pipeline);
      // A translucent clear replaces what is beneath, which no picture laid over that could do.
      const isApart = view.parent || view.probe || cache || effects.isActive;
      if (color !== undefined && view.hasAlpha && isApart && this.#device.colors.read(color)[3] < 1)
        view.cutOut(scissor);
      const film = cache?.[REFRESH_CACHE](
        view,
        logical,
        part ? undefined : whole,
        view.isHdr || effects.isHdr,
        pool,
        this.#paint,
      );
      if (film?.picture && effects.isActive) effects.apply(film.picture, view, pool);
      else {
        const group = effects.open(view, pool);
        if (film) film.lay(group);
        else this.#paint(group);
        effects.close(group, view, pool);
      }
      target?.resolve();
    } catch (thrown) {
      pipeline.home.owner.reportOnce(pipeline.what, thrown, undefined, pipeline);
    } finally {
      this.#pipeline = undefined;
    }
  }

  /** Lets the source of a pipeline that is not yet at work do a share of its first draw. Returns whether more is left. */
  rehearse(pipeline: Pipeline, screen: Surface): boolean {
    const { camera, options, enabled, isLive, disposed } = pipeline;
    // Any other camera is the game's own code.
    if (isLive || disposed || !enabled || pipeline.target || pipeline.viewport || camera.constructor !== Camera2D) {
      return false;
    }
    const view = this.#view.alias(screen);
    view.camera = camera;
    this.#display.aim(camera);
    const frame = this.#frameFor(pipeline, view);
    frame.least = this.#display;
    frame.logical = this.#display.area;
    view.bind();
    frame.g.begin(view);
    try {
      return !!options.source?.[REHEARSE]?.(frame);
    } finally {
      frame.g.end();
    }
  }

  #frameFor(pipeline: Pipeline, view: Surface): Writable<PipelineFrame> {
    const frame = this.#frame;
    frame.view = view;
    frame.framebuffer = view.framebuffer;
    frame.camera = view.camera;
    frame.width = view.viewport.width;
    frame.height = view.viewport.height;
    frame.time = this.#pool.clock.time;
    frame.blend = pipeline.group.blend;
    return frame;
  }

  /** What it drew before it failed is kept, as it would be with no cache or effect in between. */
  readonly #paint = (view: Surface): void => {
    const pipeline = this.#pipeline as Pipeline;
    const { options } = pipeline;
    const { clear } = options;
    const frame = this.#frameFor(pipeline, view);
    if (clear !== undefined && clear !== false) {
      // An opaque canvas shows a translucent colour over black, and so must whatever stands in for it.
      view.clear(clearColorOf(pipeline), typeof clear !== "object" || clear?.depth !== false, !view.hasAlpha);
    }
    view.bind();
    this.#device.clearBindings();
    try {
      if (pipeline.needsRestore) {
        pipeline.needsRestore = false;
        watch(pipeline, options.restore?.(frame.gl));
        view.bind();
      }
      frame.g.begin(view);
      try {
        watch(pipeline, options.source?.draw(frame));
        if (options.source && options.draw) frame.g.flush();
        watch(pipeline, options.draw?.(frame));
      } finally {
        frame.g.end();
      }
    } catch (thrown) {
      pipeline.home.owner.reportOnce(pipeline.what, thrown, undefined, pipeline);
      // Whatever it lacked may be there by the next frame.
      pipeline.invalidate();
    }
  };
}

function clearColorOf({ options: { clear } }: Pipeline): Color | undefined {
  return typeof clear === "object" ? clear?.color : clear === false ? undefined : clear;
}

function watch(pipeline: Pipeline, result: unknown): void {
  if (mayReject(result)) pipeline.home.owner.watch(pipeline.what, result, pipeline);
}
