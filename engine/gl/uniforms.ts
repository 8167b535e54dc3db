import { createUniformSetters } from "twgl.js";
import { UPLOAD_UNIT } from "./state.js";
import { Texture } from "./texture.js";

type Sampled = Texture | WebGLTexture | null;

/**
 * A number or boolean, or an array for a vector, a matrix or an array of them. A 2D sampler takes a texture, or the
 * number of a unit that you bind yourself; an array of samplers takes an array of either.
 */
export type UniformValue = number | boolean | ArrayLike<number> | Sampled | readonly Sampled[];

export type Uniforms = Readonly<Record<string, UniformValue>>;

export type Setters = Record<string, ((value: UniformValue) => void) | undefined>;

/** One function for each active uniform, to be called while the program is in use. None of them allocates. */
export function settersOf(gl: WebGL2RenderingContext, program: WebGLProgram): Setters {
  const setters = createUniformSetters(gl, program) as Setters;
  const samplers: number[] = [gl.SAMPLER_2D, gl.SAMPLER_2D_SHADOW, gl.INT_SAMPLER_2D, gl.UNSIGNED_INT_SAMPLER_2D];
  // twgl's 2D samplers allocate, and take neither a Texture nor a unit. Its others count up from 0, so these count down.
  let unit = UPLOAD_UNIT;
  for (let i = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i--; ) {
    const { name, type, size } = gl.getActiveUniform(program, i) as WebGLActiveInfo;
    if (!samplers.includes(type)) continue;
    unit -= size;
    setters[name.replace(/\[0]$/, "")] = samplerSetter(gl, gl.getUniformLocation(program, name), unit, size);
  }
  return setters;
}

/** Whether the value is numbers alone, which are part of a program's state. Textures are not. */
export function isNumeric(value: UniformValue): boolean {
  return typeof (isList(value) ? value[0] : value) !== "object";
}

function isList(value: UniformValue): value is ArrayLike<number | Sampled> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function samplerSetter(
  gl: WebGL2RenderingContext,
  location: WebGLUniformLocation | null,
  firstUnit: number,
  size: number,
): (value: UniformValue) => void {
  const units = new Int32Array(size);
  return (value) => {
    for (let i = 0; i < size; i++) {
      const item = isList(value) ? value[i] : value;
      units[i] = typeof item === "number" ? item : firstUnit + i;
      if (item instanceof Texture) item.bind(units[i]);
      else if (typeof item !== "number") {
        gl.activeTexture(gl.TEXTURE0 + units[i]);
        gl.bindTexture(gl.TEXTURE_2D, item ?? null);
      }
    }
    gl.activeTexture(gl.TEXTURE0);
    gl.uniform1iv(location, units);
  };
}
