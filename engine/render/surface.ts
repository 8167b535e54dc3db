import type { Rect } from "../core/geometry.js";
import type { Color } from "../gl/color.js";
import type { Device } from "../gl/device.js";
import type { RenderTarget } from "../gl/target.js";
import type { BlendProbe } from "./blending.js";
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
  probe: BlendProbe | undefined;
  /** Whether its alpha will be seen: on a transparent canvas, or in a target of the game's. */
  hasAlpha = false;
  /** The colour of every pixel in the scissor, from a clear until it is next bound. */
  flat: Color | undefined;
  /** For a group: what it will be laid over, and whether it began with the colours of that. */
  parent: Surface | undefined;
  holdsParent = false;
  /** For a group's picture: the alpha that laying it adds too much. */
  excess: Surface | undefined;
  /** For one of the pool's: whether someone has it now, and whether anyone has had it since the last sweep. */
  isLent = false;
  wasLent = false;
  readonly #device: Device;
  readonly #canvas: Rect;
  readonly #hole = new PixelRect();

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

  /** Whether its colours may go past white. */
  get isHdr(): boolean {
    return !!this.target?.texture.format.endsWith("f");
  }

  /** Whether it is known to hold nothing but black, which no blend mode can tell from nothing at all. */
  get isBlack(): boolean {
    if (this.flat === undefined) return false;
    const rgba = this.#device.colors.read(this.flat);
    return !rgba[3] || !(rgba[0] || rgba[1] || rgba[2]);
  }

  /** Becomes another way to draw on `other`, whose viewport and scissor can be narrowed. */
  alias(other: Surface): this {
    this.standIn(other);
    this.target = other.target;
    this.viewport.copy(other.viewport);
    this.scissor.copy(other.scissor);
    this.parent = other.parent;
    this.flat = other.flat;
    other.flat = undefined;
    return this;
  }

  /** Becomes all of a target of the game's, at one texel to a logical pixel. */
  cover(target: RenderTarget): void {
    this.target = target;
    this.scissor.set(0, 0, target.width, target.height);
    this.viewport.copy(this.scissor);
    this.pixelScale = 1;
    this.hasAlpha = true;
    this.flat = this.parent = this.probe = undefined;
  }

  /** Places the logical picture so that drawing here gives the very pixels inside the scissor of `other`. */
  standIn({ viewport, scissor, pixelScale, camera, hasAlpha, probe }: Surface): this {
    this.viewport.set(viewport.x - scissor.x, viewport.y - scissor.y, viewport.width, viewport.height);
    this.scissor.set(0, 0, scissor.width, scissor.height);
    this.pixelScale = pixelScale;
    this.camera = camera;
    this.hasAlpha = hasAlpha;
    this.probe = probe;
    this.flat = this.parent = this.excess = undefined;
    return this;
  }

  bind(area: Rect = this.viewport): void {
    const device = this.#device;
    const gl = device.gl as WebGL2RenderingContext;
    const { scissor, target } = this;
    this.flat = undefined;
    device.resetState();
    device.destination = target?.texture;
    if (target?.usable()) target.bindLayer(gl, 0);
    else device.current?.bindCanvas();
    device.current?.setViewport(area);
    device.current?.setScissor(scissor);
    // Off where it can be, so that raw code can bind a larger framebuffer of its own without a surprise.
    if (!this.isWhole) gl.enable(gl.SCISSOR_TEST);
  }

  /** Binds it with the scissor for a viewport, as a pass over a whole picture needs, and clears what is asked for. */
  clear(color?: Color, depth?: boolean, isOpaque?: boolean): this {
    const gl = this.#device.gl as WebGL2RenderingContext;
    const mask = depth ? gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT : 0;
    this.bind(this.scissor);
    if (color !== undefined) {
      this.#device.bindings?.clearWith(mask | gl.COLOR_BUFFER_BIT, this.#device.colors.read(color), isOpaque);
    } else if (mask) gl.clear(mask);
    this.flat = color;
    return this;
  }

  /** While it stays bound, only `area` can change. */
  clip({ x, y, width, height }: Rect): void {
    const gl = this.#device.gl as WebGL2RenderingContext;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x, y, width, height);
  }

  /** Makes it opaque and leaves its colours, as an opaque canvas would show it. */
  seal(): void {
    const gl = this.#device.gl as WebGL2RenderingContext;
    this.bind();
    gl.colorMask(false, false, false, true);
    gl.clearColor(0, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /** Makes `area` transparent, here and in everything that it will be laid over. */
  cutOut(area: Rect): void {
    const gl = this.#device.gl as WebGL2RenderingContext;
    const hole = this.#hole;
    hole.copy(area);
    for (let surface: Surface | undefined = this; surface; surface = surface.parent) {
      hole.x += surface === this ? 0 : surface.scissor.x;
      hole.y += surface === this ? 0 : surface.scissor.y;
      surface.clear().clip(hole);
      gl.clearColor(0, 0, 0, 0);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    if (!this.probe) return;
    this.probe.tints = true;
    this.probe.holes.push({ ...hole });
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
