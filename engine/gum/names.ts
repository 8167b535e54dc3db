import { show } from "../assets/fields.js";

const MOST_LISTED = 20;

/** The end of a message that lists what is allowed. If nothing is, it names the `editor` to add some in. */
export function oneOf(names: Iterable<string>, editor = "Gum"): string {
  const all = [...names];
  const more = all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : "";
  return all.length ? `one of ${all.slice(0, MOST_LISTED).map(show).join(", ")}${more}` : `added in ${editor}`;
}
