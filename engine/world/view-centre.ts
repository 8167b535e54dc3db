/** @internal The key of a world's view centre. In a file of its own, so that it does not put `World` into a bundle. */
export const VIEW_CENTRE: unique symbol = Symbol();
