import { isRaw } from "../../assets/fields.js";

/** A copy of JSON with each string and each key changed. */
export function mapStrings(value: unknown, change: (string: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isRaw(value)) return value;
  const entries = Object.entries(value).map(([key, item], place) => {
    const changed = change(key);
    // Two keys of one length must stay two.
    return [changed === key ? key : `${changed}${place}`, mapStrings(item, change)];
  });
  return Object.fromEntries(entries);
}
