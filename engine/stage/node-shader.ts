import type { ServiceHost } from "../app/scene.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Program, UniformValue } from "../gl/program.js";
import { USE } from "./keys.js";
import { shadedProgram } from "./shading.js";

/** The options of a `NodeShader`. */
export interface NodeShaderOptions<Values> {
  /** GLSL ES 3.00 that defines `vec4 shade(vec2 uv)`, with no `#version`. It may call `picture` and `pictureSize`. */
  fragment: string;
  /**
   * As for a program, with up to eight textures. The names `sheets`, `records`, `transforms`, `order`, `camera`,
   * `params`, `bounds`, `color`, `fill` and `inset` are taken, as are those that start with `_`.
   */
  uniforms?: Values;
  /** The file name that errors give. */
  name?: string;
}

/** A fragment shader of one's own, for the `shader` of any number of sprites and groups. It ends with its host. */
export class NodeShader<Values extends Record<string, UniformValue> = Record<string, UniformValue>> extends Opaque {
  /** Change them in place, or tween them. They are read as the stage draws. */
  readonly uniforms: Values;
  readonly #program: Program;

  /** Compiles at once. */
  constructor(host: ServiceHost, options: NodeShaderOptions<Values>) {
    super();
    const { fragment, uniforms, name = "node shader" } = options ?? {};
    if (typeof fragment !== "string")
      refuse("A NodeShader's fragment", fragment, "GLSL that defines vec4 shade(vec2 uv)");
    this.uniforms = { ...uniforms } as Values;
    this.#program = shadedProgram(host.gpu, fragment, name);
  }

  /** Frees it before its host would. */
  dispose(): void {
    this.#program.dispose();
  }

  /** @internal */
  [USE](): Program {
    this.#program.use(this.uniforms);
    return this.#program;
  }
}
