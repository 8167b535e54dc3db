import { primitives } from "twgl.js";
import { checkPositive, refuse } from "../core/validate.js";
import type { GeometryData } from "./geometry-data.js";

/** twgl's indices have 16 bits, and this many segments both ways still fit. */
const MOST_SEGMENTS = 250;

/**
 * A cube around the origin, with the whole texture on each face. Scale its mesh for other boxes. `size` is 1 by
 * default.
 */
export function cube({ size = 1 } = {}): GeometryData {
  return convert("cube", primitives.createCubeVertices(checkPositive("A cube's size", size)));
}

/**
 * A sphere around the origin with its poles on y: `segments` around, and half as many from pole to pole. By default
 * `radius` is 0.5 and `segments` 32, of 250 at most.
 */
export function sphere({ radius = 0.5, segments = 32 } = {}): GeometryData {
  checkPositive("A sphere's radius", radius);
  checkSegments("A sphere's segments", segments, 3);
  return convert("sphere", primitives.createSphereVertices(radius, segments, Math.ceil(segments / 2)));
}

/**
 * A floor around the origin, facing +y, with the top of the texture towards -z. By default `width`, `depth` and
 * `segments` are 1.
 */
export function plane({ width = 1, depth = 1, segments = 1 } = {}): GeometryData {
  checkPositive("A plane's width", width);
  checkPositive("A plane's depth", depth);
  checkSegments("A plane's segments", segments, 1);
  return convert("plane", primitives.createPlaneVertices(width, depth, segments, segments));
}

/**
 * A cylinder around the origin, along y. Without `caps` it is a tube. By default `radius` is 0.5, `height` 1 and
 * `segments` 32, with caps.
 */
export function cylinder({ radius = 0.5, height = 1, segments = 32, caps = true } = {}): GeometryData {
  checkPositive("A cylinder's radius", radius);
  checkPositive("A cylinder's height", height);
  checkSegments("A cylinder's segments", segments, 3);
  return convert("cylinder", primitives.createCylinderVertices(radius, height, segments, 1, caps, caps));
}

/** A cone with its tip at +y, and the origin half way up. Its defaults are those of `cylinder`. */
export function cone({ radius = 0.5, height = 1, segments = 32, caps = true } = {}): GeometryData {
  checkPositive("A cone's radius", radius);
  checkPositive("A cone's height", height);
  checkSegments("A cone's segments", segments, 3);
  return convert("cone", primitives.createTruncatedConeVertices(radius, 0, height, segments, 1, false, caps));
}

/**
 * A ring around the y axis. `radius` reaches to the middle of its body, and `tube` is the radius of that body. By
 * default `radius` is 0.5, `tube` 0.2, `segments` 32 and `sides` 12.
 */
export function torus({ radius = 0.5, tube = 0.2, segments = 32, sides = 12 } = {}): GeometryData {
  checkPositive("A torus's radius", radius);
  checkPositive("A torus's tube", tube);
  checkSegments("A torus's segments", segments, 3);
  checkSegments("A torus's sides", sides, 3);
  return convert("torus", primitives.createTorusVertices(radius, tube, segments, sides));
}

function checkSegments(what: string, count: number, least: number): void {
  if (Number.isInteger(count) && count >= least && count <= MOST_SEGMENTS) return;
  refuse(what, count, `a whole number from ${least} to ${MOST_SEGMENTS}`);
}

function convert(
  name: string,
  { position, normal, texcoord, indices }: Record<string, ArrayLike<number>>,
): GeometryData {
  return { name, positions: position, normals: normal, uvs: texcoord, indices };
}
