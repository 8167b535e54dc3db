import type { Rect } from "../core/geometry.js";
import type { Color } from "../gl/color.js";
import type { Device } from "../gl/device.js";
import type { RenderTarget } from "../gl/target.js";
import type { Camera } from "./camera.js";
import { PixelRect } from "./rect.js";
import type { View } from "./view.js";

export const TRANSPARENT = "#0000";

/** Somewhere to draw: a part of the canvas or of a target, and where the logical picture lies on it. */
export class Surface implements View {
  /** Undefined for the canvas. */
  target: RenderTarget | undefined;
  readonly viewport = new PixelRect();
  readonly scissor = new PixelRect();
  pixelScale = 1;
  /** Set when a pipeline draws on it. */
  camera!: Camera;
  /** For one of the pool's: whether someone has it now, and whether anyone has had it since the last sweep. */
  isLent = false;
  wasLent = false;
  readonly #device: Device;
  readonly #canvas: Rect;

  /** `canvas` is the drawing buffer, which may change in place. */
  constructor(device: Device, canvas: Rect, target?: RenderTarget) {
    this.#device = device;
    this.#canvas = canvas;
    this.target = target;
  }

  get framebuffer(): WebGLFramebuffer | null {
    return this.target?.handle ?? null;
  }

  /** Whether the scissor leaves out nothing. */
  get isWhole(): boolean {
    return this.scissor.isSizeOf(this.target ?? this.#canvas);
  }

  /** Places the logical picture so that drawing here gives the very pixels inside the scissor of `other`. */
  standIn({ viewport, scissor, pixelScale, camera }: Surface): this {
    this.viewport.set(viewport.x - scissor.x, viewport.y - scissor.y, viewport.width, viewport.height);
    this.scissor.set(0, 0, scissor.width, scissor.height);
    this.pixelScale = pixelScale;
    this.camera = camera;
    return this;
  }

  bind(area: Rect = this.viewport): void {
    const device = this.#device;
    const gl = device.gl as WebGL2RenderingContext;
    const { scissor, target } = this;
    device.resetState();
    device.destination = target?.texture;
    target?.usable();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    gl.viewport(area.x, area.y, area.width, area.height);
    gl.scissor(scissor.x, scissor.y, scissor.width, scissor.height);
    // Off where it can be, so that raw code can bind a larger framebuffer of its own without a surprise.
    if (!this.isWhole) gl.enable(gl.SCISSOR_TEST);
  }

  /** Binds it with the scissor for a viewport, as a pass over a whole picture needs, and clears what is asked for. */
  clear(color?: Color, depth?: boolean): this {
    const gl = this.#device.gl as WebGL2RenderingContext;
    let mask = depth ? gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT : 0;
    this.bind(this.scissor);
    if (color !== undefined) {
      const rgba = this.#device.colors.read(color);
      gl.clearColor(rgba[0] * rgba[3], rgba[1] * rgba[3], rgba[2] * rgba[3], rgba[3]);
      mask |= gl.COLOR_BUFFER_BIT;
    }
    if (mask) gl.clear(mask);
    return this;
  }

  /** What was drawn into its target, ready to sample. */
  read(): WebGLTexture {
    this.target?.resolve();
    return this.target?.texture.handle as WebGLTexture;
  }

  /** Gives it back to the pool, if it is the pool's. */
  release(): void {
    this.isLent = false;
  }
}
