import type { Untyped } from "../app/host.js";

/** The options of `saves.slot`. */
export interface SlotOptions<Data> {
  /** Of the data's shape: a whole number, 1 by default. Raise it, and write `migrate`, when the shape changes. */
  version?: number;
  /**
   * The value while nothing is stored: an object or array of plain JSON. That is objects, arrays, strings, finite
   * numbers, booleans and null, up to 256 deep. Anything else, such as a `Set` or `NaN`, is refused by name.
   */
  initial: Data;
  /** Makes data of this version from data that an earlier `version` stored. */
  migrate?: (old: Untyped, version: number) => NoInfer<Data>;
}
