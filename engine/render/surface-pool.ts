import copy from "../../shaders/copy.glsl";
import type { Rect } from "../core/geometry.js";
import type { Gpu } from "../gl/gpu.js";
import type { Pass } from "../gl/pass.js";
import type { Msaa } from "../gl/target.js";
import { BlendWatch } from "./blending.js";
import { DepthWatch } from "./depth-watch.js";
import type { Size } from "./rect.js";
import { Surface } from "./surface.js";

/** The key of the method by which a `PictureCache` draws. A symbol, which no subclass can overwrite. */
export const REFRESH_CACHE: unique symbol = Symbol();

/** Null for none. */
type Sampling = Msaa | null | undefined;

/** Lends offscreen surfaces within a frame, lays them over others, and frees those that a frame did not need. */
export class SurfacePool {
  readonly gl: WebGL2RenderingContext;
  readonly samples: Msaa | undefined;
  readonly blends: BlendWatch;
  readonly depth: DepthWatch;
  /** Its `time` is seconds since the application began. A fraction passed to a call would be boxed. */
  readonly clock: { readonly time: number };
  readonly #gpu: Gpu;
  readonly #canvas: Rect;
  readonly #surfaces: Surface[] = [];
  readonly #copy: Pass;
  readonly #whole: Float32Array = Float32Array.of(1, 1);
  readonly #uniforms = { picture: null as WebGLTexture | null, crop: this.#whole };

  constructor(gpu: Gpu, canvas: Rect, samples: Msaa | undefined, clock: SurfacePool["clock"]) {
    this.gl = gpu.gl as WebGL2RenderingContext;
    this.samples = samples;
    this.blends = gpu.own(new BlendWatch(this.gl));
    this.depth = gpu.own(new DepthWatch(this.gl));
    this.clock = clock;
    this.#gpu = gpu;
    this.#canvas = canvas;
    // Made now, so that the first frame of a transition compiles nothing.
    this.#copy = gpu.backgroundPass({ fragment: copy, name: "copy.glsl" });
  }

  /** One outside the pool, whose target the caller frees. Those for pipelines to draw in have depth and samples. */
  make({ width, height }: Size, isForPipelines = false, isHdr = false, sampling: Sampling = this.samples): Surface {
    const samples = (isForPipelines && sampling) || undefined;
    const format = isHdr ? "rgba16f" : "rgba8";
    const target = this.#gpu.target({ width, height, format, depth: isForPipelines, samples, name: "compositor" });
    const surface = new Surface(this.#gpu.device, this.#canvas, target);
    surface.scissor.set(0, 0, width, height);
    return surface;
  }

  /** Its contents are whatever was left in it. */
  take(size: Size, isForPipelines = false, isHdr = false, sampling: Sampling = this.samples): Surface {
    const samples = (isForPipelines && sampling) || undefined;
    const surfaces = this.#surfaces;
    let i = 0;
    for (; i < surfaces.length; i++) {
      const { isLent, target } = surfaces[i];
      if (isLent || target?.width !== size.width || target.height !== size.height) continue;
      if (target.depth === isForPipelines && target.sampling === samples && surfaces[i].isHdr === isHdr) break;
    }
    surfaces[i] ??= this.make(size, isForPipelines, isHdr, sampling);
    surfaces[i].scissor.set(0, 0, size.width, size.height);
    surfaces[i].isLent = surfaces[i].wasLent = true;
    return surfaces[i];
  }

  /** A surface on which to draw what will then be laid over `other`. It is HDR if that is, or if asked. */
  standIn(other: Surface, isForPipelines = false, isHdr = false): Surface {
    return this.take(other.scissor, isForPipelines, isHdr || other.isHdr).standIn(other);
  }

  /** Draws `picture` with the state that is bound. A `crop` under 1 along an axis shows only its middle. */
  copy(picture: WebGLTexture, crop = this.#whole): void {
    const uniforms = this.#uniforms;
    uniforms.picture = picture;
    uniforms.crop = crop;
    this.#copy.draw(uniforms);
  }

  /** Copies the buffers in `mask` to a stand-in of `source`. Neither may be multisampled. */
  blit(source: Surface, standIn: Surface, mask: number): void {
    const { gl } = this;
    const { x, y, width, height } = source.scissor;
    standIn.bind();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source.framebuffer);
    gl.blitFramebuffer(x, y, x + width, y + height, 0, 0, width, height, mask, gl.NEAREST);
  }

  /** Lays `source` over `destination` and takes it back. If it `replaces`, nothing beneath shows through. */
  lay(source: Surface, destination: Surface, replaces = false): void {
    destination.clear();
    if (replaces) this.gl.disable(this.gl.BLEND);
    this.copy(source.read());
    source.release();
  }

  /** Takes everything back, and frees what has not been lent since the last sweep. */
  sweep(): void {
    const surfaces = this.#surfaces;
    for (let i = surfaces.length; i--; ) {
      const surface = surfaces[i];
      if (!surface.wasLent) surfaces.splice(i, 1)[0].target?.dispose();
      surface.isLent = surface.wasLent = false;
    }
  }
}
