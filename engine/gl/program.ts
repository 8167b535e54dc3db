import type { Owner } from "../core/owner.js";
import type { Device } from "./device.js";
import { Resource } from "./resource.js";
import { assemble, type Defines, explain } from "./shader-source.js";
import { isNumeric, type Setters, settersOf, type Uniforms, type UniformValue } from "./uniforms.js";

export type { Uniforms, UniformValue };

/** The options of `gpu.program`. */
export interface ProgramOptions {
  vertex: string;
  fragment: string;
  /** The file name that errors give. */
  name?: string;
  /** Each becomes a `#define` in both shaders: `true` as 1, and `false` not at all. */
  defines?: Defines;
}

/** A linked pair of shaders. */
export class Program extends Resource<WebGLProgram> {
  readonly #options: ProgramOptions;
  /** The latest value of each uniform, for a restore. */
  readonly #values = new Map<string, UniformValue>();
  #setters: Setters = {};

  /** @internal Call `open` next. */
  constructor(device: Device, owner: Owner, options: ProgramOptions) {
    super(device, owner, "program", options.name);
    this.#options = { ...options };
    if (typeof options.vertex !== "string" || typeof options.fragment !== "string") {
      this.fail("BAD_ARGUMENT", "lacks a shader. Give its GLSL source as a string.");
    }
  }

  /** Makes it the current program and sets the uniforms given. */
  use(uniforms?: Uniforms): void {
    this.usable()?.useProgram(this.handle);
    for (const name in uniforms) this.#set(name, uniforms[name]);
  }

  /**
   * Makes it the current program and sets one uniform. A name that it lacks is ignored, since compilers drop unused
   * uniforms. Values last, also across a context loss; textures must be set for each draw.
   */
  set(name: string, value: UniformValue): void {
    this.use();
    this.#set(name, value);
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    const program = gl.createProgram();
    this.handle = program;
    const stages = (["vertex", "fragment"] as const).map((stage, i) => {
      const source = assemble(this.#options[stage], this.#options.defines);
      const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return { stage, source, shader };
    });
    gl.linkProgram(program);
    let problem = "";
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const bad = stages.find(({ shader }) => !gl.getShaderParameter(shader, gl.COMPILE_STATUS));
      const log = bad ? gl.getShaderInfoLog(bad.shader) : gl.getProgramInfoLog(program);
      const what = bad ? `has an error in its ${bad.stage} shader` : "does not link";
      problem = `${what}:\n${explain(log ?? "", bad?.source ?? "", this.name)}`;
    }
    for (const { shader } of stages) gl.deleteShader(shader);
    if (problem) this.fail("SHADER_FAILED", problem);
    this.#setters = settersOf(gl, program);
    for (const [name, value] of this.#values) if (isNumeric(value)) this.set(name, value);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    gl.deleteProgram(this.handle);
  }

  #set(name: string, value: UniformValue): void {
    if (this.handle) this.#setters[name]?.(value);
    this.#values.set(name, value);
  }
}
