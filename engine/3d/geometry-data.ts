import { GreenroomError } from "../core/error.js";

/** Triangles, counter-clockwise seen from the front. The arrays are copied. */
export interface GeometryData {
  /** x, y, z for each vertex. */
  positions: ArrayLike<number>;
  /** x, y, z for each vertex. If missing, they are averaged from the triangles that share each vertex. */
  normals?: ArrayLike<number>;
  /** u, v for each vertex, from the top left of a texture. 0, 0 by default. */
  uvs?: ArrayLike<number>;
  /** r, g, b or r, g, b, a for each vertex, from 0 to 1 and not premultiplied. White by default. */
  colors?: ArrayLike<number>;
  /** Three for each triangle. If missing, each three vertices are a triangle. */
  indices?: ArrayLike<number>;
  /** Gives each triangle vertices of its own and one normal, for a faceted look. */
  flat?: boolean;
  /** For error messages. */
  name?: string;
}

/** Geometry as the GPU takes it. */
export interface Vertices {
  positions: Float32Array;
  normals: Float32Array;
  uvs?: Float32Array;
  colors?: Float32Array;
  indices?: Uint16Array | Uint32Array;
}

/** Checks and completes `data`. `what` names it and its owner in errors. */
export function verticesOf(data: GeometryData, what: string): Vertices {
  const fail = (problem: string): never => {
    throw new GreenroomError("BAD_GEOMETRY", `${what} ${problem}`);
  };
  const count = (data?.positions?.length ?? 0) / 3;
  if (!(Number.isInteger(count) && count > 0)) {
    fail(`has ${data?.positions?.length ?? "no"} numbers in positions. Give x, y and z for each vertex.`);
  }
  const corners = data.indices?.length ?? count;
  if (corners % 3) fail(`has ${corners} ${data.indices ? "indices" : "vertices"}. Give three for each triangle.`);
  for (let i = 0; data.indices && i < corners; i++) {
    const index = data.indices[i];
    if (index >>> 0 !== index || index >= count) fail(`has ${index} at indices[${i}]. Use 0 to ${count - 1}.`);
  }

  const read = (key: "positions" | "normals" | "uvs" | "colors", ...sizes: number[]): Float32Array | undefined => {
    const given = data[key];
    if (!given) return undefined;
    const size = given.length / count;
    if (!sizes.includes(size)) {
      fail(`has ${given.length} numbers in ${key}. Give ${sizes.join(" or ")} for each of its ${count} vertices.`);
    }
    const values = Float32Array.from(given);
    const bad = values.findIndex((value) => (key === "colors" ? !(value >= 0 && value <= 1) : !Number.isFinite(value)));
    if (bad >= 0) fail(`has ${given[bad]} at ${key}[${bad}]. Use ${key === "colors" ? "0 to 1" : "finite numbers"}.`);
    return data.flat && data.indices ? unshare(values, size, data.indices) : values;
  };

  const positions = read("positions", 3) as Float32Array;
  // 65535 is not an index in 16 bits: WebGL2 reads it as the end of a strip.
  const indices = data.flat
    ? undefined
    : data.indices && (count > 65535 ? Uint32Array : Uint16Array).from(data.indices);
  const normals = (!data.flat && read("normals", 3)) || normalsOf(positions, indices);
  return { positions, normals, uvs: read("uvs", 2), colors: read("colors", 3, 4), indices };
}

function unshare(values: Float32Array, size: number, indices: ArrayLike<number>): Float32Array {
  return new Float32Array(indices.length * size).map(
    (_, i) => values[indices[Math.floor(i / size)] * size + (i % size)],
  );
}

/** Sums of the triangles' normals, weighted by area. */
function normalsOf(positions: Float32Array, indices: ArrayLike<number> | undefined): Float32Array {
  const sums = new Float64Array(positions.length);
  const corners = indices?.length ?? positions.length / 3;
  for (let i = 0; i < corners; i += 3) {
    const a = (indices?.[i] ?? i) * 3;
    const b = (indices?.[i + 1] ?? i + 1) * 3;
    const c = (indices?.[i + 2] ?? i + 2) * 3;
    for (let axis = 0; axis < 3; axis++) {
      const u = (axis + 1) % 3;
      const v = (axis + 2) % 3;
      const cross =
        (positions[b + u] - positions[a + u]) * (positions[c + v] - positions[a + v]) -
        (positions[b + v] - positions[a + v]) * (positions[c + u] - positions[a + u]);
      sums[a + axis] += cross;
      sums[b + axis] += cross;
      sums[c + axis] += cross;
    }
  }
  const normals = new Float32Array(sums.length);
  for (let at = 0; at < sums.length; at += 3) {
    const length = Math.sqrt(sums[at] ** 2 + sums[at + 1] ** 2 + sums[at + 2] ** 2) || 1;
    for (let i = at; i < at + 3; i++) normals[i] = sums[i] / length;
  }
  return normals;
}
