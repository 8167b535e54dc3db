import { type GeometryData, Vector3 } from "greenroom-engine";
import { nudge } from "../rules/sphere.js";
import { ball, Facets, mix } from "./facets.js";

export function gem(): GeometryData {
  const facets = new Facets();
  facets.spike({ x: 0, y: -1, z: 0 }, { x: 0, y: 1, z: 0 }, 0.72, 0.5, 0xffffff);
  return facets;
}

export function mine(): GeometryData {
  const facets = new Facets();
  for (const corners of ball(1))
    facets.add(
      corners.map((corner) => mix(corner, 0.5)),
      0x30202c,
    );
  for (const [a, b, c] of ball(0)) facets.spike(new Vector3(), nudge(mix(a, 1, b, 1), c, 1), 0.2, 0.45, 0xff3030, 1.2);
  return facets;
}

/** A dart that points along -z. */
export function hull(color: number): GeometryData {
  const facets = new Facets();
  for (const side of [1, -1]) {
    const face = (paint: number, ...corners: number[][]): void => {
      const points = corners.map(([x, y, z]) => new Vector3(x * side, y, z));
      facets.add(side > 0 ? points : points.reverse(), paint);
    };
    const [nose, ridge, stern, keel] = [
      [0, 0, -1],
      [0, 0.28, 0.2],
      [0, 0.04, 0.55],
      [0, -0.16, 0.2],
    ];
    const [hip, root, tip] = [
      [0.27, 0, 0.42],
      [0.12, 0.01, -0.35],
      [0.85, -0.06, 0.7],
    ];
    face(0xc4ccdc, nose, ridge, hip);
    face(0x4c5470, ridge, stern, hip);
    face(0x4c5470, nose, hip, keel);
    face(0x30344c, keel, hip, stern);
    face(color, root, hip, tip);
    face(0xc4ccdc, tip, [0.92, 0.26, 0.82], [0.62, -0.04, 0.36]);
    face(0x141c38, [0, 0.15, -0.42], [0, 0.31, 0.14], [0.13, 0.17, 0.1]);
  }
  return facets;
}
