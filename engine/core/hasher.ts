/** What `hashState` writes game state to. Numbers count to the last bit, and order matters. */
export interface Hasher {
  /**
   * Adds numbers, strings and the like, and all that arrays, typed arrays, maps, sets and the public fields of objects
   * hold, at any depth. Functions are left out.
   */
  add(...values: unknown[]): this;
  /** Adds one number. Quicker than `add`, for long loops. */
  number(value: number): this;
  /** What follows goes into a section of this name, which a replay names when it differs. */
  section(name: string): this;
}
