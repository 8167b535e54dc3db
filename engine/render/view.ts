import type { Rect } from "../core/geometry.js";
import type { BlendProbe } from "./blending.js";
import type { Camera } from "./camera.js";

/** Where one pipeline is drawing. The compositor reuses the object: do not keep it past the draw. */
export interface View {
  /** Null for the canvas. */
  readonly framebuffer: WebGLFramebuffer | null;
  /** In framebuffer pixels from the bottom left. It may reach past the framebuffer, as under scale "fill". */
  readonly viewport: Readonly<Rect>;
  /** The pixels that may change, in the same units. */
  readonly scissor: Readonly<Rect>;
  /** Framebuffer pixels to one logical pixel, before the camera's zoom. */
  readonly pixelScale: number;
  readonly camera: Camera;
  /** @internal Set while the drawing is being kept for later. */
  readonly probe?: BlendProbe;
  /** Resets all GL state to the engine's own, then binds the framebuffer, viewport and scissor above. */
  bind(): void;
}

/** What the compositor needs of the 2D batcher, which lives above it. */
export interface Painter {
  /** @internal Starts collecting for `view`. */
  begin(view: View): void;
  /** Draws what was collected, and binds the view again. */
  flush(): void;
  /** @internal Draws what was collected and forgets the view. */
  end(): void;
}
