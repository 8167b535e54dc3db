import type { Writable } from "../core/writable.js";
import type { Device } from "../gl/device.js";
import { Camera2D } from "./camera-2d.js";
import type { Mix } from "./content.js";
import type { Display } from "./display.js";
import { Surface } from "./surface.js";
import type { SurfacePool } from "./surface-pool.js";
import type { TransitionFrame } from "./transition.js";
import type { Painter } from "./view.js";

/** Runs a transition's `draw` on two finished pictures. */
export class Mixer {
  readonly #display: Display;
  readonly #pool: SurfacePool;
  /** What `g` draws on: the part of the logical picture that shows. */
  readonly #view: Surface;
  readonly #camera = new Camera2D();
  readonly #frame: Writable<TransitionFrame>;

  constructor(device: Device, display: Display, painter: Painter, pool: SurfacePool) {
    this.#display = display;
    this.#pool = pool;
    this.#view = new Surface(device, display.buffer);
    // Each draw fills in the rest.
    this.#frame = { gl: pool.gl, g: painter } as TransitionFrame;
  }

  /** Returns false if the transition threw. */
  draw(mix: Mix, from: WebGLTexture, to: WebGLTexture, output: Surface): boolean {
    const { transition } = mix;
    const pool = this.#pool;
    const { gl } = pool;
    const frame = this.#frame;
    output.clear();
    if (!transition) {
      gl.blendFunc(gl.ONE, gl.ZERO);
      pool.copy(from);
      gl.blendColor(0, 0, 0, mix.progress);
      gl.blendFunc(gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
      pool.copy(to);
      return true;
    }
    frame.from = from;
    frame.to = to;
    frame.progress = mix.progress;
    frame.loadProgress = mix.loadProgress;
    frame.time = pool.clock.time;
    frame.width = output.scissor.width;
    frame.height = output.scissor.height;
    frame.pixelScale = output.pixelScale;
    frame.framebuffer = output.framebuffer;
    frame.prepared = transition.value;
    frame.g.begin(this.#viewOf(output));
    const drew = transition.draw(frame, "TRANSITION_FAILED", frame.g);
    frame.prepared = undefined;
    return drew;
  }

  #viewOf(output: Surface): Surface {
    const { visible } = this.#display;
    const view = this.#view.alias(output);
    const camera = this.#camera;
    view.viewport.copy(output.scissor);
    view.camera = camera;
    if (camera.width !== visible.width || camera.height !== visible.height) {
      camera.resize(visible.width, visible.height);
      camera.x = visible.x + visible.width / 2;
      camera.y = visible.y + visible.height / 2;
    }
    return view;
  }
}
