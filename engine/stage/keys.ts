// The keys of what the stage needs from a node. They are symbols, so that a subclass may give its members any name.

export const STATE: unique symbol = Symbol();
export const DRAW: unique symbol = Symbol();
/** True of a node whose draw depends on nothing but its own members, whose setters call `redraw`. It is drawn once. */
export const IS_KEPT: unique symbol = Symbol();
/** True of a node that is not kept, but whose draw runs no code of the game's, and so may be rehearsed. */
export const IS_REHEARSED: unique symbol = Symbol();
/** True of a node that draws in the coordinates of the world, under its own tint and alpha. */
export const IS_IN_WORLD: unique symbol = Symbol();
export const USE: unique symbol = Symbol();
export const REACH: unique symbol = Symbol();
export const ADVANCE: unique symbol = Symbol();
export const PREPARE: unique symbol = Symbol();
export const LEAVE: unique symbol = Symbol();
export const LABEL: unique symbol = Symbol();
/** Has a node that keeps the size of its texture read it again. */
export const REREAD: unique symbol = Symbol();
