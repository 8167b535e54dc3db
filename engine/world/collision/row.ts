/**
 * A body's numbers are one row of an array of doubles, which a world's bodies share. V8 keeps each fractional field of
 * an object in a heap cell of its own, so a loop over many objects mostly waits for memory; one over rows does not.
 * These are the places in a row, with what collisions read first.
 */

export const FLAGS = 0;
export const X = 1;
export const Y = 2;
/** Where this step's move began. Between steps, where the latest collisions left it. */
export const START_X = 3;
export const START_Y = 4;
/** The bounds of the enabled colliders, relative to the position, as of the latest `fit`. */
export const MIN_X = 5;
export const MIN_Y = 6;
export const MAX_X = 7;
export const MAX_Y = 8;
/** The least `Hull.core` among them. For a `DISC`, its radius. */
export const CORE = 9;
export const MASS = 10;
export const VELOCITY_X = 11;
export const VELOCITY_Y = 12;
export const ACCELERATION_X = 13;
export const ACCELERATION_Y = 14;
export const ROTATION = 15;
export const ANGULAR_VELOCITY = 16;
export const DRAG = 17;
/** The pose when last seen, at the end of a step or a frame. */
export const SEEN_X = 18;
export const SEEN_Y = 19;
export const SEEN_ROTATION = 20;
/** How the pose changed in the latest step. Only pictures depend on these six. */
export const STEP_X = 21;
export const STEP_Y = 22;
export const STEP_ROTATION = 23;
export const ROW_LENGTH = 24;

/** Bits of `FLAGS`. The first four are the sides that the latest step's collisions touched. */
export const GROUND = 1;
export const CEILING = 2;
export const LEFT_WALL = 4;
export const RIGHT_WALL = 8;
export const SIDES = 15;
export const ALIVE = 16;
/** Its colliders have changed since the latest `fit`. */
export const STALE = 32;
/** Its hulls depend on its rotation. */
export const TURNS = 64;
/** It has one collider, an enabled circle about its position, so its row says all about its shape. */
export const DISC = 128;
/** Placed and not moved since: nothing is swept or blended from where it was before. */
export const PLACED = 256;
/** This step's move is its first since it was placed, so no collision has seen where that began. */
export const FRESH = 512;
/** It stands, has just stood, or is dropping through a platform: the object has more to say than the row. */
export const FOOTED = 1024;
export const HAS_NODE = 2048;

/** The infinities also make V8 store it as doubles from the start. */
export function blankRow(): number[] {
  return [
    ALIVE | STALE,
    0,
    0,
    0,
    0,
    Infinity,
    Infinity,
    -Infinity,
    -Infinity,
    0,
    1,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
    0,
  ];
}

/** Whether this step's move is long enough to pass through something unnoticed. */
export function isFast(numbers: readonly number[], row: number): boolean {
  const moveX = numbers[row + X] - numbers[row + START_X];
  const moveY = numbers[row + Y] - numbers[row + START_Y];
  return moveX * moveX + moveY * moveY > numbers[row + CORE] * numbers[row + CORE];
}
