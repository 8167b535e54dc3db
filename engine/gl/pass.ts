import { createAttributeSetters } from "twgl.js";
import fullscreen from "../../shaders/fullscreen.glsl";
import type { Owner } from "../core/owner.js";
import { GpuBuffer } from "./buffer.js";
import type { Device } from "./device.js";
import { Program, type ProgramOptions } from "./program.js";
import { versionOf } from "./shader-source.js";
import type { Uniforms } from "./uniforms.js";
import { VertexArray } from "./vertex-array.js";

/** The shader reads `in vec2 uv` (in GLSL ES 1.00, `varying vec2 uv`): 0 to 1 across the viewport, from the bottom left. */
export type PassOptions = Omit<ProgramOptions, "vertex">;

/** A fragment shader that covers the viewport. */
export class Pass extends Program {
  /** Both are undefined if its owner had already gone. */
  readonly #corners: GpuBuffer | undefined;
  readonly #vertexArray: VertexArray | undefined;
  /** Known once it is linked. */
  #setCorner: ((corners: object) => void) | undefined;

  /** @internal */
  constructor(device: Device, owner: Owner, options: PassOptions, linksInBackground = false) {
    super(device, owner, {
      ...options,
      vertex: `${versionOf(String(options.fragment))}\n${fullscreen}`,
      fragment: withFullPrecision(options.fragment),
    });
    const { name } = linksInBackground ? this.openInBackground() : this.open();
    if (this.disposed) return;
    // GLSL ES 1.00 has no gl_VertexID, so the corners come from a buffer.
    this.#corners = new GpuBuffer(device, owner, { data: Float32Array.of(0, 0, 2, 0, 0, 2), name });
    const setUp = (): void => this.#setCorner?.({ buffer: this.#corners?.handle, size: 2 });
    this.#vertexArray = new VertexArray(device, owner, setUp, name);
  }

  /** Draws with the framebuffer, viewport and blending that are set. */
  draw(uniforms?: Uniforms): void {
    this.use(uniforms);
    const gl = this.usable();
    if (!gl) return;
    this.#vertexArray?.bind();
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.bindVertexArray(null);
    this.device.drawCalls++;
  }

  override dispose(): void {
    super.dispose();
    this.#vertexArray?.dispose();
    this.#corners?.dispose();
  }

  /** @internal */
  protected override inspect(gl: WebGL2RenderingContext, program: WebGLProgram): void {
    super.inspect(gl, program);
    this.#setCorner = createAttributeSetters(gl, program).corner;
    if (this.#vertexArray?.handle) this.#vertexArray.restore();
  }
}

/**
 * A fragment shader's integers and samplers have 16 bits on phones unless it says otherwise, and 32 on desktops. This
 * makes them alike. Nothing may come before an `#extension`, so a shader with one is left as it is.
 */
function withFullPrecision(fragment: string): string {
  if (typeof fragment !== "string" || /^\s*#\s*extension/m.test(fragment)) return fragment;
  const defaults = "precision highp int; precision highp sampler2D; precision highp samplerCube;";
  return `${defaults}\n#line 1\n${fragment.replace(/^\uFEFF/, "")}`;
}
