import { type GeometryData, type Point3, Vector3 } from "greenroom-engine";
import { dot, nudge } from "../rules/sphere.js";

/** Collects triangles, each of one colour. With no shared vertices, the normals that the stage computes are flat. */
export class Facets implements GeometryData {
  readonly positions: number[] = [];
  readonly colors: number[] = [];

  add(corners: Point3[], color: number, shade = 1): void {
    for (const { x, y, z } of corners) {
      this.positions.push(x, y, z);
      this.colors.push(...rgb(color).map((part) => Math.min(part * shade, 1)));
    }
  }

  /** A four-sided double pyramid around the line from `foot` to `tip`, widest at `waist` (0 to 1) along it. */
  spike(foot: Point3, tip: Point3, width: number, waist: number, color: number, shade = 1): void {
    const axis = nudge(new Vector3().copy(tip), foot, -1);
    const side = nudge(new Vector3(0.3, 0.5, 0.8), axis, -dot(axis, { x: 0.3, y: 0.5, z: 0.8 }));
    const other = cross(axis, side);
    const middle = mix(foot, 1 - waist, tip, waist);
    const ring = [
      mix(middle, 1, side, width),
      mix(middle, 1, other, width),
      mix(middle, 1, side, -width),
      mix(middle, 1, other, -width),
    ];
    for (const [i, corner] of ring.entries()) {
      this.add([corner, ring[(i + 1) % 4], tip], color, shade * (i % 2 ? 1 : 0.85));
      this.add([ring[(i + 1) % 4], corner, foot], color, shade * (i % 2 ? 0.72 : 0.9));
    }
  }
}

export function rgb(color: number): number[] {
  return [color >> 16, (color >> 8) & 255, color & 255].map((byte) => byte / 255);
}

export function mix(a: Point3, first: number, b: Point3 = a, second = 0): Vector3 {
  return new Vector3(a.x * first + b.x * second, a.y * first + b.y * second, a.z * first + b.z * second);
}

export function cross(a: Point3, b: Point3): Vector3 {
  return new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/** An octahedron, split `depth` times and pushed out to a ball of radius 1. */
export function ball(depth: number): Vector3[][] {
  let faces = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => {
    const [x, y, z] = [i & 1 ? -1 : 1, i & 2 ? -1 : 1, i & 4 ? -1 : 1];
    const corners = [new Vector3(x, 0, 0), new Vector3(0, y, 0), new Vector3(0, 0, z)];
    return x * y * z > 0 ? corners : corners.reverse();
  });
  const between = (a: Vector3, b: Vector3): Vector3 => nudge(mix(a, 1), b, 1);
  for (let i = 0; i < depth; i++) {
    faces = faces.flatMap(([a, b, c]) => {
      const [ab, bc, ca] = [between(a, b), between(b, c), between(c, a)];
      return [
        [a, ab, ca],
        [b, bc, ab],
        [c, ca, bc],
        [ab, bc, ca],
      ];
    });
  }
  return faces;
}
