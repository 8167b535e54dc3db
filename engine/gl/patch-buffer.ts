import type { GpuBuffer } from "./buffer.js";
import type { TypedArray } from "./restore-copy.js";

/** Writes the first `byteLength` bytes of `data` (by default all) at `byteOffset`, and leaves the rest as it is. */
export function patchBuffer(buffer: GpuBuffer, data: TypedArray, byteOffset = 0, byteLength = data.byteLength): void {
  const gl = buffer.usable();
  const count = byteLength / data.BYTES_PER_ELEMENT;
  const isWhole = byteOffset >>> 0 === byteOffset && count >>> 0 === count;
  if (!isWhole || count > data.length || byteOffset + byteLength > buffer.bytes) {
    buffer.fail(
      "BAD_ARGUMENT",
      `cannot take ${byteLength} bytes at ${byteOffset}. Give whole elements of a typed array, within ${buffer.bytes} bytes.`,
    );
  }
  if (buffer.keepsCopy) patchCopy(buffer, data, byteOffset, count);
  // WebGL reads a length of 0 as "all".
  if (!gl || !count) return;
  gl.bindBuffer(gl.COPY_WRITE_BUFFER, buffer.handle);
  gl.bufferSubData(gl.COPY_WRITE_BUFFER, byteOffset, data, 0, count);
}

/** Allocates nothing while the patches are aligned, and of the type that the copy has. */
function patchCopy(buffer: GpuBuffer, data: TypedArray, byteOffset: number, count: number): void {
  const size = data.BYTES_PER_ELEMENT;
  if (typeof buffer.kept === "number") {
    const type = buffer.bytes % size ? Uint8Array : (data.constructor as Uint8ArrayConstructor);
    buffer.kept = new type(new ArrayBuffer(buffer.bytes));
  }
  const { kept } = buffer;
  if (kept.constructor === data.constructor && byteOffset % size === 0) {
    for (let i = 0; i < count; i++) kept[byteOffset / size + i] = data[i];
  } else new Uint8Array(kept.buffer).set(new Uint8Array(data.buffer, data.byteOffset, count * size), byteOffset);
}
