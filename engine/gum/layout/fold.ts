/**
 * What a list's row came to when all of it was last laid out. While that holds, a row that is out of view is *folded*:
 * it gets its own pose, and nothing in it is measured, placed or drawn.
 */
export class Fold {
  /** The pen's at that time, or -1 once anything in the row has changed. */
  epoch = -1;
  /** In Gum's units. */
  width = 0;
  height = 0;
  /** How far above or below the row's top it may draw, in logical pixels. Infinite if it must never be folded. */
  reach = 0;
  isFolded = false;
}
