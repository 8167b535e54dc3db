// All sizes are pixels of the world, and all speeds are pixels a second. view/screen.ts says how much of it shows.
export const WIDTH = 960;
export const HEIGHT = 540;

export const BRICK_WIDTH = 48;
export const BRICK_HEIGHT = 22;
export const COLUMNS = 13;

/** The walls. The bottom is open. */
export const LEFT = (WIDTH - COLUMNS * BRICK_WIDTH) / 2;
export const RIGHT = WIDTH - LEFT;
export const TOP = 16;

export const BALL_RADIUS = 7;
/** The paddle's top edge. */
export const PADDLE_Y = 492;
export const PADDLE_HEIGHT = 16;
/** The paddle's, under keys or a stick. */
export const KEY_SPEED = 720;
/** Radians from straight up, off the very end of the paddle. */
export const WIDEST_SHOT = 1.05;

export const LEVEL_COUNT = 5;
export const START_LIVES = 3;
export const MAX_LIVES = 5;
