import type { Owner } from "../core/owner.js";
import { checkChoice } from "../core/validate.js";
import type { Device } from "./device.js";
import { Resource } from "./resource.js";

export interface BufferOptions {
  /** The contents, or a size in bytes to fill with zeros. */
  data: ArrayBufferView | number;
  /** Default `"vertex"`. */
  target?: "vertex" | "index" | "uniform";
  /** Default `"static"`. A `"stream"` is rewritten before every use: no copy is kept, so a context loss zeroes it. */
  usage?: "static" | "dynamic" | "stream";
  name?: string;
}

/** Vertices, indices or a uniform block. */
export class GpuBuffer extends Resource<WebGLBuffer> {
  readonly #target: NonNullable<BufferOptions["target"]>;
  readonly #usage: NonNullable<BufferOptions["usage"]>;
  /** What a restore uploads. */
  #kept: Uint8Array | undefined;
  /** The latest array given and a view of its bytes, so that updating from one array allocates once. */
  #given: ArrayBufferView | undefined;
  #givenBytes: Uint8Array | undefined;

  /** @internal */
  constructor(device: Device, owner: Owner, { data, target = "vertex", usage = "static", name }: BufferOptions) {
    super(device, owner, "buffer", name);
    this.#target = checkChoice("A buffer's target", target, ["vertex", "index", "uniform"]);
    this.#usage = checkChoice("A buffer's usage", usage, ["static", "dynamic", "stream"]);
    this.bytes = ArrayBuffer.isView(data) ? data.byteLength : data;
    if (this.bytes >>> 0 !== this.bytes) {
      this.fail("BAD_ARGUMENT", `was given ${data}. Give a typed array or a size in bytes.`);
    }
    if (usage !== "stream" && device.gl) this.#kept = new Uint8Array(this.bytes);
    this.open();
    if (ArrayBuffer.isView(data) && !this.disposed) this.update(data);
  }

  /** Binds it to its target. An index buffer thereby becomes part of the vertex array that is bound. */
  bind(): void {
    const gl = this.usable();
    gl?.bindBuffer(this.#glTarget(gl), this.handle);
  }

  /**
   * Writes the first `byteLength` bytes of `data` (by default all) at `byteOffset`. Written from offset 0, data that is
   * too long makes the buffer grow.
   */
  update(data: ArrayBufferView, byteOffset = 0, byteLength = data.byteLength): void {
    const gl = this.usable();
    const grows = byteOffset + byteLength > this.bytes;
    const isWhole = byteOffset >>> 0 === byteOffset && byteLength >>> 0 === byteLength;
    if (!isWhole || byteLength > data.byteLength || (grows && byteOffset > 0)) {
      this.fail("BAD_ARGUMENT", `cannot take ${byteLength} bytes at ${byteOffset}. Stay within ${this.bytes} bytes.`);
    }
    if (data !== this.#given || data.byteLength !== this.#givenBytes?.length) {
      this.#given = data;
      this.#givenBytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    }
    const bytes = this.#givenBytes;
    if (grows) {
      this.bytes = byteLength;
      this.#kept &&= new Uint8Array(byteLength);
    }
    const kept = this.#kept;
    if (byteLength === bytes.length) kept?.set(bytes, byteOffset);
    else if (kept) for (let i = 0; i < byteLength; i++) kept[byteOffset + i] = bytes[i];
    // WebGL reads a length of 0 as "all".
    if (!gl || !byteLength) return;
    // This binding point belongs to no vertex array, so writing through it disturbs none.
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, this.handle);
    // Replacing everything gives the buffer new storage, and need not wait for a frame that still reads the old.
    if (byteLength === this.bytes) gl.bufferData(gl.COPY_WRITE_BUFFER, bytes, this.#glUsage(gl), 0, byteLength);
    else gl.bufferSubData(gl.COPY_WRITE_BUFFER, byteOffset, bytes, 0, byteLength);
  }

  /** @internal */
  protected build(gl: WebGL2RenderingContext): void {
    this.handle = gl.createBuffer();
    // The first binding decides for good whether a buffer holds indices.
    const isIndex = this.#target === "index";
    const target = isIndex ? gl.ELEMENT_ARRAY_BUFFER : gl.COPY_WRITE_BUFFER;
    const previous = isIndex ? gl.getParameter(gl.ELEMENT_ARRAY_BUFFER_BINDING) : null;
    gl.bindBuffer(target, this.handle);
    // Either overload will do.
    gl.bufferData(target, (this.#kept ?? this.bytes) as number, this.#glUsage(gl));
    gl.bindBuffer(target, previous);
  }

  /** @internal */
  protected free(gl: WebGL2RenderingContext): void {
    gl.deleteBuffer(this.handle);
  }

  #glTarget(gl: WebGL2RenderingContext): number {
    const target = this.#target;
    return target === "index" ? gl.ELEMENT_ARRAY_BUFFER : target === "vertex" ? gl.ARRAY_BUFFER : gl.UNIFORM_BUFFER;
  }

  #glUsage(gl: WebGL2RenderingContext): number {
    const usage = this.#usage;
    return usage === "static" ? gl.STATIC_DRAW : usage === "dynamic" ? gl.DYNAMIC_DRAW : gl.STREAM_DRAW;
  }
}
