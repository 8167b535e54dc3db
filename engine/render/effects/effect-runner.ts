import type { Writable } from "../../core/writable.js";
import type { RenderTarget } from "../../gl/target.js";
import type { Effect, EffectFrame } from "../effect.js";
import { type ChainRunner, isEnabled } from "../effect-chain.js";
import type { Prepared } from "../prepared.js";
import { PixelRect } from "../rect.js";
import { type Surface, TRANSPARENT } from "../surface.js";
import type { SurfacePool } from "../surface-pool.js";

/** Passes a picture from effect to effect. One that fails is left out. */
export class EffectRunner implements ChainRunner {
  readonly #pool: SurfacePool;
  readonly #frame: Writable<EffectFrame>;
  /** A stack, emptied after each effect. Setting an array's length would free its storage. */
  readonly #borrowed: Surface[] = [];
  #borrowedCount = 0;
  #output: Surface | undefined;

  constructor(pool: SurfacePool) {
    const size = new PixelRect();
    this.#pool = pool;
    this.#frame = {
      gl: pool.gl,
      input: {},
      width: 0,
      height: 0,
      pixelScale: 1,
      hdr: false,
      time: 0,
      prepared: undefined,
      borrow: (width, height) => {
        size.set(0, 0, Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
        const surface = pool.take(size, false, this.#frame.hdr);
        this.#borrowed[this.#borrowedCount++] = surface;
        return surface.clear(TRANSPARENT).target as RenderTarget;
      },
      bindOutput: () => this.#output?.bind(this.#output.scissor),
    };
  }

  run(links: readonly Prepared<Effect>[], source: Surface, destination: Surface): void {
    const frame = this.#frame;
    const pool = this.#pool;
    frame.hdr = source.isHdr;
    let last = links.length - 1;
    while (last >= 0 && !isEnabled(links[last])) last--;
    for (let i = 0; i <= last; i++) {
      const link = links[i];
      if (!isEnabled(link) || link.isFreed) continue;
      frame.input = source.read();
      frame.width = source.scissor.width;
      frame.height = source.scissor.height;
      frame.pixelScale = source.pixelScale;
      frame.time = pool.clock.time;
      frame.prepared = link.value;
      // An output always starts at pixel (0, 0), so that shaders can trust gl_FragCoord.
      const isDirect = i === last && destination.isWhole;
      const output = isDirect ? destination : pool.standIn(source);
      this.#output = output.clear(isDirect ? undefined : TRANSPARENT);
      const drew = link.draw(frame, "DRAW_FAILED");
      while (this.#borrowedCount) this.#borrowed[--this.#borrowedCount].release();
      if (drew) {
        source.release();
        if (isDirect) return;
        source = output;
      } else if (!isDirect) output.release();
    }
    pool.lay(source, destination);
  }
}
