import type { Rect } from "../core/geometry.js";
import type { Gpu } from "../gl/gpu.js";
import type { RenderTarget } from "../gl/target.js";
import { setRect } from "./rect.js";
import { Surface } from "./surface.js";

interface Slot {
  readonly surface: Surface;
  readonly target: RenderTarget;
  isLent: boolean;
  wasUsed: boolean;
}

/** Lends offscreen surfaces within a frame, and frees those that a frame did not need. */
export class SurfacePool {
  readonly #gpu: Gpu;
  readonly #canvas: Rect;
  readonly #samples: number;
  readonly #slots: Slot[] = [];

  constructor(gpu: Gpu, canvas: Rect, samples: number) {
    this.#gpu = gpu;
    this.#canvas = canvas;
    this.#samples = samples;
  }

  /** One outside the pool, whose target the caller frees. Those for pipelines to draw in have depth and samples. */
  make(width: number, height: number, isForPipelines: boolean): Surface {
    const samples = isForPipelines ? this.#samples : 0;
    const target = this.#gpu.target({ width, height, depth: isForPipelines, samples, name: "compositor" });
    return new Surface(this.#gpu.device, this.#canvas, target);
  }

  /** Its contents are whatever was left in it. */
  take(width: number, height: number, isForPipelines: boolean): Surface {
    const slots = this.#slots;
    let i = 0;
    for (; i < slots.length; i++) {
      const { target, isLent } = slots[i];
      if (!isLent && target.width === width && target.height === height && target.depth === isForPipelines) break;
    }
    if (i === slots.length) {
      const surface = this.make(width, height, isForPipelines);
      slots.push({ surface, target: surface.target as RenderTarget, isLent: false, wasUsed: false });
    }
    const slot = slots[i];
    slot.isLent = slot.wasUsed = true;
    setRect(slot.surface.scissor, 0, 0, width, height);
    return slot.surface;
  }

  /** A surface on which to draw what will then be laid over `other`. */
  standIn(other: Surface, isForPipelines: boolean): Surface {
    return this.take(other.scissor.width, other.scissor.height, isForPipelines).standIn(other);
  }

  /** Ignores a surface that is not the pool's. */
  give(surface: Surface | undefined): void {
    const slots = this.#slots;
    for (let i = 0; i < slots.length; i++) if (slots[i].surface === surface) slots[i].isLent = false;
  }

  /** Takes everything back, and frees what has not been lent since the last sweep. */
  sweep(): void {
    const slots = this.#slots;
    for (let i = slots.length; i--; ) {
      const slot = slots[i];
      if (!slot.wasUsed) slots.splice(i, 1)[0].target.dispose();
      slot.isLent = slot.wasUsed = false;
    }
  }
}
