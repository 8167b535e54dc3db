import type { Gpu } from "../gl/gpu.js";
import type { TransitionTiming } from "../scenes/picture.js";
import type { Groups } from "./groups.js";
import type { Painter } from "./view.js";

/** What a transition draws from. The compositor reuses the object: do not keep it past the draw. */
export interface TransitionFrame<Prepared = unknown, G = Painter> {
  /** With the destination and its viewport bound, and premultiplied blending on. Any state may be changed. */
  readonly gl: WebGL2RenderingContext;
  /** Draws over what has been drawn with `gl`, in logical pixels. Call `g.flush()` before raw calls that go over it. */
  readonly g: G;
  /** The old picture: premultiplied, with its origin at the bottom left. */
  readonly from: WebGLTexture;
  /** The new picture, likewise. */
  readonly to: WebGLTexture;
  /** 0 to 1, with the easing applied. */
  readonly progress: number;
  /** How far the scene that a cover is waiting for has loaded, 0 to 1. With nothing to wait for, 1. */
  readonly loadProgress: number;
  /** Seconds since the application began. It runs on while a cover waits. */
  readonly time: number;
  /** Of the viewport, in pixels. */
  readonly width: number;
  readonly height: number;
  /** Viewport pixels to one logical pixel. */
  readonly pixelScale: number;
  /** The destination, to bind again after a pass of the transition's own. Null for the canvas. */
  readonly framebuffer: WebGLFramebuffer | null;
  /** What `prepare` returned. */
  readonly prepared: Prepared;
}

/** Mixes two pictures over time. The built-in transitions use nothing more than this. */
export interface Transition<Prepared = unknown, G = Painter> extends TransitionTiming {
  /** @internal Set by `overBackdrop`. */
  readonly createGroups?: (gpu: Gpu) => Groups;
  /**
   * @internal Its `draw`, if that sets every pixel with blending off and so needs nothing made ready beneath. No flag,
   * since a game may spread the transition and give it another `draw`.
   */
  readonly overwritingDraw?: unknown;
  /** Runs before the first frame; headless, only if there is an `end`. What it makes with `gpu` is freed at the end. */
  prepare?(gpu: Gpu): Prepared;
  /** Fills the viewport. */
  draw(frame: TransitionFrame<Prepared, G>): void;
  /** Runs once after the last `draw`, however the transition ends, and before what `prepare` made is freed. */
  end?(prepared: Prepared): void;
}

/** What a parameter takes, so that a transition written in place can use its `prepared` without a registry. */
// biome-ignore lint/suspicious/noExplicitAny: "some type that prepare and draw agree on" has no other spelling
export type AnyTransition<G = Painter> = Transition<any, G>;
