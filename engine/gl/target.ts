import type { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import type { Device } from "./device.js";
import { Resource } from "./resource.js";
import { Texture, type TextureFilter, type TextureWrap } from "./texture.js";

export interface TargetOptions {
  /** In pixels. Rounded, and at least 1. */
  width: number;
  height: number;
  /** Adds a depth and stencil buffer. */
  depth?: boolean;
  /** Above 1 for multisampling, up to what the device allows. */
  samples?: number;
  filter?: TextureFilter;
  wrap?: TextureWrap;
  name?: string;
}

/** Something to draw into, and then to sample. `generation` changes whenever a loss or a resize has blanked it. */
export class RenderTarget extends Resource<WebGLFramebuffer> {
  /** The same object for the life of the target. If the target is multisampled, call `resolve` before sampling it. */
  readonly texture: Texture;
  readonly depth: boolean;
  /** 0 if it is not multisampled. */
  readonly samples: number;
  /** The framebuffer of the texture, which is also `handle` unless the target is multisampled. */
  #resolved: WebGLFramebuffer | null = null;
  #renderbuffers: WebGLRenderbuffer[] = [];

  /** @internal */
  constructor(device: Device, owner: Owner, { width, height, depth, samples = 0, filter, wrap, name }: TargetOptions) {
    super(device, owner, "target", name);
    if (samples >>> 0 !== samples) refuse("A target's samples", samples, "a whole number, 0 or more");
    this.depth = !!depth;
    this.samples = samples > 1 ? Math.min(samples, device.maxSamples) : 0;
    this.texture = new Texture(
      device,
      owner,
      { width: toPixels(width), height: toPixels(height), filter, wrap, name },
      true,
    );
    this.#measure();
    this.open();
  }

  /** The framebuffer to draw into: another name for `handle`. */
  get framebuffer(): WebGLFramebuffer | null {
    return this.handle;
  }

  get width(): number {
    return this.texture.width;
  }

  get height(): number {
    return this.texture.height;
  }

  /** Binds the framebuffer, with a viewport that covers it. */
  bind(): void {
    const gl = this.usable();
    gl?.bindFramebuffer(gl.FRAMEBUFFER, this.handle);
    gl?.viewport(0, 0, this.width, this.height);
  }

  /** Does nothing if the size is the same. Otherwise the target is blank, and has new handles. */
  resize(width: number, height: number): void {
    this.usable();
    if (toPixels(width) === this.width && toPixels(height) === this.height) return;
    this.texture.resize(toPixels(width), toPixels(height));
    this.#measure();
    this.rebuild();
  }

  /** Averages the samples into `texture`, and leaves the GL state as it was. Does nothing without multisampling. */
  resolve(): void {
    const gl = this.usable();
    if (!gl || !this.samples) return;
    const { width, height } = this;
    const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    const draw = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const wasClipped = gl.isEnabled(gl.SCISSOR_TEST);
    gl.disable(gl.SCISSOR_TEST);
    bindFramebuffers(gl, this.handle, this.#resolved);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    bindFramebuffers(gl, read, draw);
    if (wasClipped) gl.enable(gl.SCISSOR_TEST);
  }

  override dispose(): void {
    super.dispose();
    this.texture.dispose();
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    const draw = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const begin = (): WebGLFramebuffer => {
      this.handle = gl.createFramebuffer();
      gl.bindFramebuffer(gl.FRAMEBUFFER, this.handle);
      return this.handle;
    };
    const attach = (attachment: number, format: number): void => {
      const renderbuffer = gl.createRenderbuffer();
      this.#renderbuffers.push(renderbuffer);
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, this.samples, format, this.width, this.height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer);
    };
    this.#renderbuffers = [];
    this.#resolved = begin();
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture.handle, 0);
    if (this.samples) {
      begin();
      attach(gl.COLOR_ATTACHMENT0, gl.RGBA8);
    }
    if (this.depth) attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8);
    bindFramebuffers(gl, read, draw);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    gl.deleteFramebuffer(this.handle);
    if (this.samples) gl.deleteFramebuffer(this.#resolved);
    for (const renderbuffer of this.#renderbuffers) gl.deleteRenderbuffer(renderbuffer);
  }

  /** Counts the renderbuffers, at four bytes a sample. The texture counts itself. */
  #measure(): void {
    this.bytes = this.texture.bytes * (this.samples + (this.depth ? this.samples || 1 : 0));
  }
}

/** A canvas can shrink to nothing, and a target that follows it should not fail. */
function toPixels(size: number): number {
  return size >= 0 ? Math.max(1, Math.round(size)) : size;
}

function bindFramebuffers(
  gl: WebGL2RenderingContext,
  read: WebGLFramebuffer | null,
  draw: WebGLFramebuffer | null,
): void {
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, draw);
}
