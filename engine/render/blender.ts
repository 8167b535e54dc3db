import copy from "../../shaders/copy.glsl";
import type { Gpu } from "../gl/gpu.js";
import type { Pass } from "../gl/pass.js";
import type { RenderTarget } from "../gl/target.js";
import type { EffectFrame } from "./effect.js";
import type { EffectChain } from "./effect-chain.js";
import { type Surface, TRANSPARENT } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";

export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Seconds since the application began. It is shared as an object because a fraction passed to a call is boxed. */
export interface FrameClock {
  readonly time: number;
}

/** Lays finished pictures over surfaces, as they are or through effects. */
export class Blender {
  readonly #gl: WebGL2RenderingContext;
  readonly #pool: SurfacePool;
  readonly #clock: FrameClock;
  readonly #copy: Pass;
  readonly #uniforms = { picture: null as WebGLTexture | null, crop: Float32Array.of(1, 1) };
  readonly #frame: Writable<EffectFrame>;
  /** A stack, emptied after each effect. Setting an array's length would free its storage. */
  readonly #borrowed: Surface[] = [];
  #borrowedCount = 0;
  #output: Surface | undefined;

  constructor(gl: WebGL2RenderingContext, gpu: Gpu, pool: SurfacePool, clock: FrameClock) {
    this.#gl = gl;
    this.#clock = clock;
    this.#pool = pool;
    // Made now, so that the first frame of a transition compiles nothing.
    this.#copy = gpu.pass({ fragment: copy, name: "copy.glsl" });
    this.#frame = {
      gl,
      input: {},
      width: 0,
      height: 0,
      pixelScale: 1,
      time: 0,
      prepared: undefined,
      borrow: (width, height) => {
        const surface = pool.take(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)), false);
        this.#borrowed[this.#borrowedCount++] = surface;
        return surface.clear(TRANSPARENT).target as RenderTarget;
      },
      bindOutput: () => this.#output?.bind(this.#output.scissor),
    };
  }

  /** Draws `picture` with the state that is bound. Crops under 1 show only its middle. */
  draw(picture: WebGLTexture, cropX = 1, cropY = 1): void {
    const uniforms = this.#uniforms;
    uniforms.picture = picture;
    uniforms.crop[0] = cropX;
    uniforms.crop[1] = cropY;
    this.#copy.draw(uniforms);
  }

  /** Lays `source` over `destination` and gives it back to the pool. If it `replaces`, nothing beneath shows through. */
  lay(source: Surface, destination: Surface, replaces = false): void {
    const picture = source.read();
    destination.bind(destination.scissor);
    if (replaces) this.#gl.disable(this.#gl.BLEND);
    this.draw(picture);
    this.#pool.give(source);
  }

  /** Like `lay`, through the chain. An effect that fails is left out. */
  filter(source: Surface, chain: EffectChain, destination: Surface): void {
    const { links, last } = chain;
    const frame = this.#frame;
    const pool = this.#pool;
    for (let i = 0; i <= last; i++) {
      const link = links[i];
      if (link.recipe.enabled === false || link.disposed) continue;
      frame.input = source.read();
      frame.width = source.scissor.width;
      frame.height = source.scissor.height;
      frame.pixelScale = source.pixelScale;
      frame.time = this.#clock.time;
      frame.prepared = link.value;
      // An output always starts at pixel (0, 0), so that shaders can trust gl_FragCoord.
      const isDirect = i === last && destination.isWhole;
      const output = isDirect ? destination : pool.standIn(destination, false);
      this.#output = output.clear(isDirect ? undefined : TRANSPARENT);
      const drew = link.draw(frame, "DRAW_FAILED");
      while (this.#borrowedCount) pool.give(this.#borrowed[--this.#borrowedCount]);
      if (drew) {
        pool.give(source);
        if (isDirect) return;
        source = output;
      } else if (!isDirect) pool.give(output);
    }
    this.lay(source, destination);
  }
}
