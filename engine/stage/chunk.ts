/** The most items in a chunk: what one change makes a view look at again. */
export const CHUNK = 256;

/** What one view made of one chunk. */
export class Glimpse {
  /** The items that may show. */
  readonly items = new Int32Array(CHUNK);
  count = 0;
  /** Those of the chunk and of the window that it was made from. */
  version = -1;
  windowVersion = -1;
  hasRestless = false;
  /**
   * For each of the chunk's items, a square of the world that it was last seen to lie in: x, y and half the side, which
   * is infinite for those that showed. While they hold, a new window needs to look at nothing else.
   */
  readonly squares = new Float32Array(CHUNK * 3);
  squaresHold = false;
  /** How far the view's lists had got at the end of it. */
  end = 0;
  stepCount = 0;
  spanCount = 0;
}

/** Some of a stage's nodes that follow one another in the order of drawing. */
export class Chunk {
  readonly items = new Int32Array(CHUNK);
  count = 0;
  index = 0;
  /** Goes up with every change that a view must hear of. */
  version = 0;
  /** Whether anything has left it since the last sweep. */
  hasGaps = false;
  /** What each view made of it. */
  readonly glimpses: Glimpse[] = [];
}
