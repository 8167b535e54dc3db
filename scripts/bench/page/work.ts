/** The work that every engine is given. It is seeded, so that all of them draw the same frames. */
export const WIDTH = 800;
export const HEIGHT = 600;
/** The side of a sprite's picture. */
export const SIDE = 8;
export const TEXTURES = 8;
export const LARGE_IMAGES = 20;
/** Where the one sprite of each scene of a crossfade is. */
export const SPOTS = [
  { x: 300, y: 200 },
  { x: 500, y: 400 },
];

/** A game that is ready to be stepped by hand. */
export interface Subject {
  gl: WebGLRenderingContext | WebGL2RenderingContext;
  /** Runs one whole frame. A promise that it returns is waited for, and the wait is timed. */
  frame(): unknown;
  /** Work that goes on across animation frames. */
  background?(): Promise<unknown>;
}

export type Work = (count: number) => Promise<Subject>;

export interface Place {
  x: number;
  y: number;
  rotation: number;
}

export function spriteUrl(index: number): string {
  return `sprite-${index}.png`;
}

export async function loadBitmap(url: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(url)).blob(), { premultiplyAlpha: "premultiply" });
}

export function makeCanvas(): HTMLCanvasElement {
  return document.body.appendChild(Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }));
}

/** Places all over a box centred on x, y: by default, the canvas. */
export function scatter(count: number, seed = 1, reach = 1, x = WIDTH / 2, y = HEIGHT / 2): Place[] {
  let state = seed * 7919;
  const next = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 - 0.5;
  };
  return Array.from({ length: count }, () => ({
    x: x + next() * WIDTH * reach,
    y: y + next() * HEIGHT * reach,
    rotation: next() * 6,
  }));
}

/** Each sprite's change of x, y and rotation in a frame. */
export function speedsOf(count: number): Float32Array {
  return new Float32Array(scatter(count, 2, 0.005, 0, 0).flatMap(({ x, y, rotation }) => [x, y, rotation / 30]));
}

/** Moves one coordinate on, and turns its speed round outside 0 to `limit`. */
export function bounce(value: number, speeds: Float32Array, at: number, limit: number): number {
  const next = value + speeds[at];
  if (next < 0 || next > limit) speeds[at] = -speeds[at];
  return next;
}

export function moveObjects(objects: Place[], speeds: Float32Array): void {
  for (let i = 0, at = 0; i < objects.length; i++, at += 3) {
    const object = objects[i];
    object.x = bounce(object.x, speeds, at, WIDTH);
    object.y = bounce(object.y, speeds, at + 1, HEIGHT);
    object.rotation += speeds[at + 2];
  }
}

/** Moves records that begin with x, y and rotation. */
export function moveRecords(records: Float32Array, stride: number, speeds: Float32Array): void {
  for (let i = 0, at = 0; at < speeds.length; i += stride, at += 3) {
    records[i] = bounce(records[i], speeds, at, WIDTH);
    records[i + 1] = bounce(records[i + 1], speeds, at + 1, HEIGHT);
    records[i + 2] += speeds[at + 2];
  }
}

/**
 * Builds a tree four deep, in which each group has ten children and the lowest level is of 10,000 sprites. Returns the
 * function that turns every tenth of the lowest groups, and so moves a tenth of the sprites.
 */
export function growTree<Parent extends { rotation: number }>(
  root: Parent,
  addGroup: (parent: Parent, place: Place) => Parent,
  addSprite: (parent: Parent, place: Place) => unknown,
): () => void {
  let level = scatter(10, 3, 0.7).map((place) => addGroup(root, place));
  for (const reach of [0.3, 0.15]) {
    const places = scatter(level.length * 10, level.length, reach, 0, 0);
    const parents = level;
    level = places.map((place, i) => addGroup(parents[Math.floor(i / 10)], place));
  }
  for (const [i, place] of scatter(10_000, 4, 0.06, 0, 0).entries()) addSprite(level[Math.floor(i / 10)], place);
  return () => {
    for (let i = 0; i < level.length; i += 10) level[i].rotation += 0.2;
  };
}
