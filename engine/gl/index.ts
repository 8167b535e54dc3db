export type { BufferOptions, GpuBuffer } from "./buffer.js";
export type { Color } from "./color.js";
export type { Gpu } from "./gpu.js";
export type { Pass, PassOptions } from "./pass.js";
export type { TextureData, TextureFormat } from "./pixels.js";
export type { Program, ProgramOptions, Uniforms, UniformValue } from "./program.js";
export type { RenderTarget, TargetOptions } from "./target.js";
export { Texture, type TextureFilter, type TextureOptions, type TextureWrap } from "./texture.js";
export type { VertexArray, VertexArrayOptions, VertexAttribute } from "./vertex-array.js";
