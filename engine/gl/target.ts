import type { Owner } from "../core/owner.js";
import { checkChoice, checkPositive, refuse } from "../core/validate.js";
import type { Device } from "./device.js";
import { Resource } from "./resource.js";
import { colorAttachments } from "./state.js";
import type { BasicTargetOptions } from "./target-options.js";
import { Texture } from "./texture.js";
import { LAYOUTS, TARGET_FORMATS, type TargetFormat } from "./texture-formats.js";

/** The options of `gpu.target`. */
export type TargetOptions = BasicTargetOptions & {
  /** `msaa(4)` for multisampling. */
  samples?: Msaa;
};

/** Made by `msaa()`, which brings the code for multisampling with it. */
export interface Msaa {
  /** Samples a pixel, as asked for. */
  readonly count: number;
  /** @internal */
  readonly Target: typeof RenderTarget;
}

/** The class of target that the `samples` option asks for. */
export function targetClass(samples: Msaa | undefined): typeof RenderTarget {
  return samples ? (samples.Target ?? refuse("The samples option", samples, "made by msaa()")) : RenderTarget;
}

/** Something to draw into, and then to sample. `generation` changes whenever a loss or a resize has blanked it. */
export class RenderTarget extends Resource<WebGLFramebuffer> {
  /** One for each format, the same for the life of the target. If it is multisampled, call `resolve` before sampling. */
  readonly textures: readonly Texture[];
  /**
   * With `depth: "texture"`. For a `sampler2D`, which reads the depth as red, or for a `sampler2DShadow`. That gives 1
   * where the given depth is no greater than its own, filtered.
   */
  readonly depthTexture: Texture | undefined;
  /** The first of `textures`, or with none, the `depthTexture`. */
  readonly texture: Texture;
  /** Whether it has depth and stencil. */
  readonly depth: boolean;
  /** @internal The option `samples`, as it was given. */
  readonly sampling: Msaa | undefined;
  /** 0 if it is not multisampled. */
  readonly samples: number = 0;
  /** @internal The `screen` option. */
  readonly screen: number | undefined;
  /** @internal One to draw into for each layer, and then any that a subclass adds. */
  protected framebuffers: WebGLFramebuffer[] = [];
  #renderbuffers: WebGLRenderbuffer[] = [];
  /** `textures` and `depthTexture`. */
  readonly #attached: Texture[] = [];
  #canBlend = true;

  /** @internal Call `open` next. */
  constructor(device: Device, owner: Owner, options: TargetOptions) {
    const { screen, format, formats = [format ?? "rgba8"], depth, shape, layers, filter, wrap, name } = options;
    super(device, owner, "target", name);
    if (screen !== undefined) {
      if ((options.width ?? options.height) !== undefined) this.fail("BAD_ARGUMENT", "has both a size and screen.");
      if (shape === "cube") this.fail("BAD_ARGUMENT", "is a cube, which cannot follow the screen.");
      this.screen = checkPositive("A target's screen", screen);
    }
    if (format && options.formats) this.fail("BAD_ARGUMENT", "has both format and formats.");
    if (typeof depth === "string") checkChoice("A target's depth, if not a boolean,", depth, ["texture"]);
    if (depth === "texture" && shape === "3d") this.fail("BAD_ARGUMENT", "is 3D, which WebGL gives no depth texture.");
    this.#checkFormats(formats, depth === "texture");
    const width = toPixels(screen === undefined ? options.width : device.screen.width * screen);
    const height = toPixels(screen === undefined ? options.height : device.screen.height * screen);
    const attach = (format: string): Texture => {
      const settings = { width, height, format: format as TargetFormat, shape, layers, filter, wrap, name };
      const texture = new Texture(device, owner, settings, true);
      this.#attached.push(texture);
      texture.drawnAs = this.#attached[0];
      return texture;
    };
    try {
      this.textures = formats.map(attach);
      this.depthTexture = depth === "texture" ? attach("depth") : undefined;
    } catch (thrown) {
      this.dispose();
      throw thrown;
    }
    this.texture = this.#attached[0];
    this.depth = !!depth;
    this.sampling = options.samples;
  }

  /** The framebuffer to draw into, or that of the first layer: another name for `handle`. */
  get framebuffer(): WebGLFramebuffer | null {
    return this.handle;
  }

  get width(): number {
    return this.texture.width;
  }

  get height(): number {
    return this.texture.height;
  }

  /**
   * Binds the framebuffer of a layer, such as a cube's face, with a viewport that covers it and no scissor. Without
   * `EXT_float_blend`, binding one of a 32-bit format turns blending off.
   */
  bind(layer = 0): void {
    const gl = this.usable();
    const { layers } = this.texture;
    if (layer >>> 0 !== layer || layer >= layers) {
      this.fail("BAD_ARGUMENT", `has no layer ${layer}. Give 0 to ${layers - 1}.`);
    }
    if (!gl) return;
    this.bindLayer(gl, layer);
    gl.viewport(0, 0, this.width, this.height);
    gl.disable(gl.SCISSOR_TEST);
    // What was being drawn into may be sampled now. Raw code can bind another unseen, so this one is not noted.
    this.device.destination = undefined;
  }

  /** Does nothing if the size is the same. Otherwise the target is blank, and has new handles. */
  resize(width: number, height: number): void {
    this.usable();
    if (toPixels(width) === this.width && toPixels(height) === this.height) return;
    this.device.resizes++;
    for (const texture of this.#attached) texture.resize(toPixels(width), toPixels(height));
    this.rebuild();
  }

  /** Averages the samples into the textures, and leaves the GL state as it was. Does nothing without multisampling. */
  resolve(): void {
    this.usable();
  }

  override dispose(): void {
    super.dispose();
    for (const texture of this.#attached) texture.dispose();
  }

  /** @internal */
  override open(): this {
    try {
      return super.open();
    } catch (thrown) {
      this.dispose();
      throw thrown;
    }
  }

  /** @internal Called by the device when the drawing buffer has a new size. */
  fitScreen(): void {
    const { screen, device } = this;
    if (!screen) return;
    this.owner.guard("Following the screen", () =>
      this.resize(device.screen.width * screen, device.screen.height * screen),
    );
  }

  /** @internal Where the device cannot blend 32-bit floats it refuses to draw with blending on, so that goes off. */
  bindLayer(gl: WebGL2RenderingContext, layer: number): void {
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffers[layer]);
    if (!this.#canBlend) gl.disable(gl.BLEND);
  }

  /** @internal */
  override lose(): void {
    super.lose();
    for (const framebuffer of this.framebuffers) this.device.state?.attachmentCounts.delete(framebuffer);
    this.framebuffers = [];
    this.#renderbuffers = [];
  }

  /** @internal */
  protected override rebuild(): void {
    super.rebuild();
    // Renderbuffers only: the textures count themselves.
    const depthBytes = this.depth && !this.depthTexture ? this.width * this.height * this.texture.layers * 4 : 0;
    const sampleBytes = this.#attached.reduce((sum, { bytes }) => sum + bytes, depthBytes);
    this.bytes = this.samples ? sampleBytes * this.samples : depthBytes;
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    this.addFramebuffers(gl, 0);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    for (const framebuffer of this.framebuffers) gl.deleteFramebuffer(framebuffer);
    for (const renderbuffer of this.#renderbuffers) gl.deleteRenderbuffer(renderbuffer);
  }

  /**
   * @internal Makes one for each layer, of the textures or, given `samples`, of renderbuffers like them. twgl's
   * createFramebufferInfo is passed over for the reason that its createTexture is, which it calls.
   */
  protected addFramebuffers(gl: WebGL2RenderingContext, samples: number, hasDepthBuffer = this.depth): void {
    const { textures, depthTexture } = this;
    const previous = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const attach = (attachment: number, layer: number, texture: Texture | undefined): void => {
      if (texture && !samples) {
        texture.attach(gl, attachment, layer);
        return;
      }
      const { internalFormat } = LAYOUTS[texture?.format ?? "depth"];
      const renderbuffer = gl.createRenderbuffer();
      this.#renderbuffers.push(renderbuffer);
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, internalFormat, this.width, this.height);
      gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer);
    };
    for (let layer = 0; layer < this.texture.layers; layer++) {
      const framebuffer = gl.createFramebuffer();
      this.handle ??= framebuffer;
      this.framebuffers.push(framebuffer);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
      for (const [i, texture] of textures.entries()) attach(gl.COLOR_ATTACHMENT0 + i, layer, texture);
      if (depthTexture || hasDepthBuffer) attach(gl.DEPTH_STENCIL_ATTACHMENT, layer, depthTexture);
      gl.drawBuffers(colorAttachments(gl, textures.length));
      this.device.state?.attachmentCounts.set(framebuffer, textures.length);
    }
    // Asking waits for the GPU, and every device takes a single texture of bytes.
    const isPlain = textures.length === 1 && this.texture.format === "rgba8";
    const isComplete = isPlain || gl.checkFramebufferStatus(gl.DRAW_FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, previous);
    if (!isComplete) this.fail("TARGET_UNSUPPORTED", "has formats that this device cannot draw to together.");
    this.#canBlend = textures.every(({ format }) => !format.endsWith("32f")) || !!gl.getExtension("EXT_float_blend");
  }

  #checkFormats(formats: readonly TargetFormat[], mayBeEmpty: boolean): void {
    if (!Array.isArray(formats) || !(formats.length || mayBeEmpty)) {
      refuse("A target's formats", formats, 'a list, which only depth: "texture" allows to be empty');
    }
    for (const format of formats) checkChoice("A target's format", format, TARGET_FORMATS);
    const most = this.device.limits.attachments;
    if (formats.length > most) {
      this.fail("TARGET_UNSUPPORTED", `has ${formats.length} formats, but this device draws to ${most} at once.`);
    }
  }
}

/** A canvas can shrink to nothing, and a target that follows it should not fail. */
function toPixels(size: number): number {
  return size >= 0 ? Math.round(size) || 1 : size;
}
