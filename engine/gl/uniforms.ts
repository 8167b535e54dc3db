import { bindTexture, UPLOAD_UNIT } from "./state.js";
import { Texture } from "./texture.js";

type Sampled = Texture | WebGLTexture | null;

/**
 * A number or boolean, or an array for a vector, a matrix or an array of them. A 2D sampler takes a texture, or the
 * number of a unit that you bind yourself; an array of samplers takes an array of either.
 */
export type UniformValue = number | boolean | ArrayLike<number> | Sampled | readonly Sampled[];

/** Values by the names that the shader gives them. */
export type Uniforms = Readonly<Record<string, UniformValue>>;

export type Setters = Record<string, ((value: UniformValue) => void) | undefined>;

/**
 * The `uniform…v` call of each numeric type, in runs of consecutive enums. Every other type is a sampler. twgl has this
 * table too, but at a fortieth of the size allowed for a whole game, and its samplers allocate.
 */
const CALLS: [firstType: number, suffixes: string][] = [
  [0x1404, "1i 1ui 1f"],
  [0x8b50, "2f 3f 4f 2i 3i 4i 1i 2i 3i 4i Matrix2f Matrix3f Matrix4f"],
  [0x8b65, "Matrix2x3f Matrix2x4f Matrix3x2f Matrix3x4f Matrix4x2f Matrix4x3f"],
  [0x8dc6, "2ui 3ui 4ui"],
];

/** One function for each active uniform, to be called while the program is in use. None of them allocates. */
export function settersOf(gl: WebGL2RenderingContext, program: WebGLProgram): Setters {
  const setters: Setters = {};
  // Counted down, to stay clear of the units that raw code binds by hand.
  let unit = UPLOAD_UNIT;
  for (let i = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i--; ) {
    const { name, type, size } = gl.getActiveUniform(program, i) as WebGLActiveInfo;
    const location = gl.getUniformLocation(program, name);
    const [suffix] = CALLS.flatMap(([firstType, suffixes]) => suffixes.split(" ")[type - firstType] ?? []);
    if (!suffix) unit -= size;
    setters[name.replace(/\[0]$/, "")] = suffix
      ? numberSetter(gl, location, suffix, suffix[0] === "1" && !name.endsWith("]"))
      : samplerSetter(gl, location, unit, size);
  }
  return setters;
}

function numberSetter(
  gl: WebGL2RenderingContext,
  location: WebGLUniformLocation | null,
  suffix: string,
  isScalar: boolean,
): (value: UniformValue) => void {
  const call: (...parameters: unknown[]) => void = Reflect.get(gl, `uniform${suffix}${isScalar ? "" : "v"}`);
  return suffix[0] === "M" ? call.bind(gl, location, false) : call.bind(gl, location);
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
      else if (typeof item !== "number") bindTexture(gl, units[i], item ?? null);
    }
    gl.activeTexture(gl.TEXTURE0);
    gl.uniform1iv(location, units);
  };
}
