import fullscreen from "../../shaders/fullscreen.glsl";
import type { Owner } from "../core/owner.js";
import type { Device } from "./device.js";
import { Program, type ProgramOptions } from "./program.js";
import { versionOf } from "./shader-source.js";
import type { Uniforms } from "./uniforms.js";

/** The shader reads `in vec2 uv` (in GLSL ES 1.00, `varying vec2 uv`): 0 to 1 across the viewport, from the bottom left. */
export type PassOptions = Omit<ProgramOptions, "vertex">;

/** A fragment shader that covers the viewport. */
export class Pass extends Program {
  #corners: WebGLBuffer | null = null;
  #vertexArray: WebGLVertexArrayObject | null = null;

  /** @internal Call `open` next. */
  constructor(device: Device, owner: Owner, options: PassOptions) {
    super(device, owner, { ...options, vertex: `${versionOf(String(options.fragment))}\n${fullscreen}` });
  }

  /** Draws with the framebuffer, viewport and blending that are set. */
  draw(uniforms?: Uniforms): void {
    this.use(uniforms);
    const gl = this.usable();
    if (!gl) return;
    gl.bindVertexArray(this.#vertexArray);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.bindVertexArray(null);
    this.device.drawCalls++;
  }

  /** @internal */
  protected override build(gl: WebGL2RenderingContext): void {
    this.#corners = this.#vertexArray = null;
    super.build(gl);
    // GLSL ES 1.00 has no gl_VertexID, so the corners come from a buffer.
    const location = gl.getAttribLocation(this.handle as WebGLProgram, "corner");
    const previous = gl.getParameter(gl.VERTEX_ARRAY_BINDING);
    this.#corners = gl.createBuffer();
    this.#vertexArray = gl.createVertexArray();
    gl.bindVertexArray(this.#vertexArray);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#corners);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 2, 0, 0, 2]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, 2, gl.FLOAT, false, 0, 0);
    gl.bindVertexArray(previous);
  }

  /** @internal */
  protected override free(gl: WebGL2RenderingContext): void {
    gl.deleteVertexArray(this.#vertexArray);
    gl.deleteBuffer(this.#corners);
    super.free(gl);
  }
}
