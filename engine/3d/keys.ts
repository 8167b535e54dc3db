// The keys of what the renderer needs from a node. They are symbols, so that a subclass may give its members any name.

export const WORLD: unique symbol = Symbol();
export const VERSION: unique symbol = Symbol();
export const REFRESH: unique symbol = Symbol();
export const WATCH: unique symbol = Symbol();
export const CHILDREN: unique symbol = Symbol();
