/** What buffers and textures are filled from. */
export type TypedArray =
  Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;

/** A private copy of `data`, to upload after a context loss. It overwrites the `previous` one if that has its shape. */
export function restoreCopy<T extends TypedArray>(data: T, previous: unknown): T {
  const copy = previous as T | undefined;
  if (copy === data || copy?.constructor !== data.constructor || copy.length !== data.length) return data.slice() as T;
  copy.set(data);
  return copy;
}
