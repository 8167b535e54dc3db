import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import type { Ownable } from "../core/scope.js";
import { checkChoice } from "../core/validate.js";
import { type BufferOptions, GpuBuffer } from "./buffer.js";
import type { Color } from "./color.js";
import type { Device } from "./device.js";
import { Made } from "./made.js";
import { checkOptions } from "./options.js";
import { Pass, type PassOptions } from "./pass.js";
import { Program, type ProgramOptions, type Uniforms } from "./program.js";
import { type RenderTarget, type TargetOptions, targetClass } from "./target.js";
import { TARGET_OPTIONS } from "./target-options.js";
import { Texture, type TextureOptions } from "./texture.js";
import { canDrawTo, TARGET_FORMATS, type TargetFormat } from "./texture-formats.js";
import { VertexArray, type VertexSetUp } from "./vertex-array.js";

/** Makes GPU objects that are released with their owner and rebuilt after a context loss. Headless, they are inert. */
export class Gpu extends Opaque {
  /** @internal */
  readonly device: Device;
  readonly #owner: Owner;

  /** @internal */
  constructor(device: Device, owner: Owner) {
    super();
    this.device = device;
    this.#owner = owner;
  }

  /** Null when headless. */
  get gl(): WebGL2RenderingContext | null {
    return this.device.gl;
  }

  /** Makes a texture, from a picture, from data or blank. */
  texture(options: TextureOptions): Texture {
    return new Texture(this.device, this.#owner, options);
  }

  /** Makes a buffer of vertices, indices or uniforms. */
  buffer(options: BufferOptions): GpuBuffer {
    checkOptions("gpu.buffer()", options, ["data", "target", "usage", "name"]);
    return new GpuBuffer(this.device, this.#owner, options);
  }

  /** Compiles and links at once. */
  program(options: ProgramOptions): Program {
    checkOptions("gpu.program()", options, ["vertex", "fragment", "defines", "name"]);
    return new Program(this.device, this.#owner, options).open();
  }

  /** @internal For the engine's own shaders, whose errors no caller waits for: the link holds nothing up. */
  backgroundProgram(options: ProgramOptions, uniforms?: Uniforms): Program {
    return new Program(this.device, this.#owner, options).openInBackground(uniforms);
  }

  /** @internal Like `backgroundProgram`. */
  backgroundPass(options: PassOptions): Pass {
    return new Pass(this.device, this.#owner, options, true);
  }

  /** A program made from one fragment shader, which covers the viewport. */
  pass(options: PassOptions): Pass {
    checkOptions("gpu.pass()", options, ["fragment", "defines", "name"]);
    return new Pass(this.device, this.#owner, options);
  }

  /** `setUp` makes raw WebGL calls, or comes from `vertexLayout`. */
  vertexArray(setUp?: VertexSetUp, name?: string): VertexArray {
    return new VertexArray(this.device, this.#owner, setUp, name);
  }

  /** Makes a texture that can be drawn into. */
  target(options: TargetOptions): RenderTarget {
    const Target = targetClass(checkOptions("gpu.target()", options, TARGET_OPTIONS).samples);
    return new Target(this.device, this.#owner, options).open();
  }

  /** Whether `target` takes that format on this device. True when there is no context to ask. */
  canDrawTo(format: TargetFormat): boolean {
    const gl = this.device.liveGl;
    checkChoice("A target's format", format, TARGET_FORMATS);
    return !gl || canDrawTo(gl, format);
  }

  /**
   * Runs set-up code written in raw WebGL2 or twgl.js, now and after each context loss, but not headless. The WebGL
   * objects that it makes before it returns are owned, counted and deleted like any other. They count in
   * `app.stats.gpu`, with no bytes. What it makes through this `gpu` is replaced on each run too.
   */
  make<T>(make: (gl: WebGL2RenderingContext) => T, name?: string): Made<T> {
    return new Made(this.device, this.#owner, make, name);
  }

  /** Releases `thing` with this owner's GPU objects, which a persistent pipeline keeps alive. Returns it. */
  own<T extends Ownable>(thing: T): T {
    return this.#owner.scope.keep(thing);
  }

  /** A colour as a new premultiplied `vec4`, for a uniform. Headless, a CSS colour that is not hex reads as black. */
  color(color: Color): Float32Array {
    const [r, g, b, a] = this.device.colors.read(color);
    return Float32Array.of(r * a, g * a, b * a, a);
  }

  /**
   * Calls `rebuild` after each context loss, once the engine's objects are back, so that raw WebGL objects can be made
   * again. Returns the function that ends this.
   */
  onRestore(rebuild: (gl: WebGL2RenderingContext) => void): () => void {
    const { device } = this;
    const owner = this.#owner;
    const hook = (): void => {
      owner.guard("An onRestore() callback", () => rebuild(device.gl as WebGL2RenderingContext));
      device.resetState();
    };
    const stop = (): void => {
      device.restoreHooks.delete(hook);
      owner.scope.disown(stop);
    };
    device.restoreHooks.add(hook);
    owner.onAdded?.(stop);
    return owner.scope.keep(stop);
  }
}
