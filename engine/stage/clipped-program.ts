import turnedClip from "../../shaders/stage/turned-clip.glsl";
import type { Gpu } from "../gl/gpu.js";
import type { Program, ProgramOptions, Uniforms } from "../gl/program.js";
import { scissorToClip } from "../graphics/scissor.js";
import type { NodeView } from "./node-view.js";

/** The program of a node that makes a draw call of its own, and must stay inside `g.pushClip` all the same. */
export class ClippedProgram {
  readonly #plain: Program;
  /** For a clip under a camera that is turned or has perspective. Few games have one, so it is made on first use. */
  #turned: Program | undefined;
  readonly #makeTurned: () => Program;
  readonly #edges = new Int32Array(4);
  readonly #viewport = new Float32Array(4);

  constructor(gpu: Gpu, options: ProgramOptions, uniforms?: Uniforms) {
    const fragment = `#define main unclipped\n${options.fragment}\n${turnedClip}`;
    this.#plain = gpu.backgroundProgram(options, uniforms);
    this.#makeTurned = () => gpu.backgroundProgram({ ...options, fragment }, uniforms);
  }

  /** Applies the present clip until the view is next bound, and gives the program to draw with. */
  clip({ frame: { gl, g, view }, camera }: NodeView): Program {
    const { records } = g;
    if (!records.isClipped || scissorToClip(gl, view, camera.viewProjection, records, this.#edges)) return this.#plain;
    const viewport = this.#viewport;
    viewport[0] = view.viewport.x;
    viewport[1] = view.viewport.y;
    viewport[2] = view.viewport.width;
    viewport[3] = view.viewport.height;
    this.#turned ??= this.#makeTurned();
    this.#turned.set("clipCamera", camera.viewProjection);
    this.#turned.set("clip", records.clip);
    this.#turned.set("clipViewport", viewport);
    return this.#turned;
  }
}
