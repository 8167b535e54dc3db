import type { ReadonlyMat4 } from "gl-matrix";
import type { Rect } from "../core/geometry.js";
import type { Color } from "../gl/color.js";
import type { RenderTarget } from "../gl/target.js";
import type { Camera } from "./camera.js";
import type { AnyEffect } from "./effect.js";
import type { PictureCache } from "./picture-cache.js";
import type { Size } from "./rect.js";
import type { Painter, View } from "./view.js";

/** The worlds of all visible scenes are drawn first, and then their interfaces. */
export type Layer = "world" | "ui";

/** What a pipeline draws with. The compositor reuses the object: do not keep it past the draw. */
export interface PipelineFrame<G = Painter> {
  /** With the framebuffer, viewport and scissor bound. Any state may be changed. */
  readonly gl: WebGL2RenderingContext;
  /** Draws in 2D, through `camera`. */
  readonly g: G;
  /** Null for the canvas. */
  readonly framebuffer: WebGLFramebuffer | null;
  /** Already sized to the viewport: read its `viewProjection`. */
  readonly camera: Camera;
  /** Of the viewport, in pixels. */
  readonly width: number;
  readonly height: number;
  /** Seconds since the application began. */
  readonly time: number;
  /** How far the frame lies between the last two fixed steps, 0 to 1. */
  readonly blend: number;
  /** Where the drawing goes. Its `bind()` returns to the state that the draw began with. */
  readonly view: View;
  /** The viewport's size in logical pixels. */
  readonly logical: Size;
  /** The logical size round which scale "expand" has grown the viewport. Otherwise the same as `logical`. */
  readonly least: Size;
}

/** What a pipeline's `update` is given. Reused, like the frame. */
export interface PipelineTick {
  /** In seconds, never scaled or paused. */
  readonly dt: number;
  /** Seconds since the pipeline's scene was deactivated, and 0 until then. */
  readonly sinceDeactivate: number;
  /**
   * Seconds since the scene that took that scene's place was activated or resumed, and undefined until then. A loading
   * scene does not count.
   */
  readonly sinceArrival: number | undefined;
}

/** @internal */
export const REHEARSE: unique symbol = Symbol();

/** Something that draws itself, such as a `Stage`. */
export interface PipelineSource<G = Painter> {
  /** Draws through the pipeline's camera, as the pipeline's own `draw` would. */
  draw(frame: PipelineFrame<G>): void;
  /** @internal Does a share of its first draw ahead, and runs no game code. Returns whether more is left. */
  [REHEARSE]?(frame: PipelineFrame<G>): boolean;
}

/** The options of `createPipeline`. */
export interface PipelineOptions<G = Painter> {
  /**
   * For `find` and for messages. Two scenes' pipelines may share a name, but one that outlives its scene is replaced by
   * the next of its name.
   */
  name?: string;
  /** "world" by default. The application's own pipelines have no layers. */
  layer?: Layer;
  /** Lower draws first, and equals in the order made. 0 by default. */
  priority?: number;
  /** By default the scene's camera in the "world" layer, and elsewhere one that is fixed to the screen. */
  camera?: Camera<ReadonlyMat4>;
  /** Draws here, one texel to a logical pixel, before anything is drawn to the screen. */
  target?: RenderTarget;
  /** In logical pixels from the top left. By default all of the screen or the target. */
  viewport?: Rect;
  /**
   * Clears the viewport first: its depth and stencil unless `depth` is false, and its colour if one is given. With
   * none, a target is made transparent before the first pipeline of the frame draws to it; `false` prevents that. Such
   * a target is painted exactly once a frame.
   */
  clear?: Color | { color?: Color; depth?: boolean } | false;
  /** The first effects of its chain. */
  effects?: readonly AnyEffect[];
  /** Draws with `frame.g` or raw WebGL2. It may run more than once in a frame, so move things in `update`. */
  draw?(frame: PipelineFrame<G>): void;
  /** Drawn before `draw`, if there are both. */
  source?: PipelineSource<G>;
  /** Runs on every frame while the scene is active and after it has gone, headless too. */
  update?(tick: PipelineTick): void;
  /** Passes to the application when the scene is deactivated, and keeps the scene's assets alive until disposed. */
  persistent?: boolean;
  /** Like `persistent`, but is disposed this many seconds after the scene is deactivated. */
  linger?: number;
  /** True by default. */
  enabled?: boolean;
  /** With `PictureCache` it draws once, and shows that picture until `invalidate()`. */
  cache?: typeof PictureCache;
  /** Rebuilds what was made with raw WebGL calls. Runs before the first draw after a lost context is restored. */
  restore?(gl: WebGL2RenderingContext): void;
}
