import { isRaw, numberOf, type Raw, show } from "../../assets/fields.js";
import { decodeText, isPage } from "../../assets/loader.js";
import { checkNesting } from "../../assets/shallow-json.js";
import { GreenroomError, messageOf } from "../../core/error.js";

const MOST_BYTES = 16 << 20;
const DEEPEST_VALUE = 8;

/** Hears of a part of a file that has the wrong shape, and is skipped. */
export type Complain = (cause: string) => void;

/** Its errors give the cause alone; the caller adds the file. */
export function parseObject(bytes: Uint8Array): Raw {
  checkLength(bytes);
  if (isPage(bytes)) {
    throw new GreenroomError("ASSET_NOT_FOUND", "the server sent an HTML page in its place. Check the URL.");
  }
  const text = decodeText(bytes);
  if (text.trimStart()[0] === "<") throw oldFormat();
  checkNesting(text, (cause) => {
    throw new GreenroomError("GLUE_TOO_LARGE", `${cause}. Save it again in Glue.`);
  });
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (thrown) {
    const why = text.trim() ? messageOf(thrown).replace(/\s+/g, " ").slice(0, 200) : "the file is empty";
    throw new GreenroomError("GLUE_INVALID", `it is not valid JSON in UTF-8 (${why}). Save it again in Glue.`, thrown);
  }
  if (isRaw(parsed)) return parsed;
  throw new GreenroomError("GLUE_INVALID", `it holds ${show(parsed)}, not a JSON object. Save it again in Glue.`);
}

/** Refuses a file that is too large to parse. Its error gives the cause alone. */
export function checkLength(bytes: Uint8Array): void {
  if (bytes.length > MOST_BYTES) throw new GreenroomError("GLUE_TOO_LARGE", "it is larger than 16 MiB. Split it.");
}

/** The error for a `.glux`. It gives the cause alone. */
export function oldFormat(): GreenroomError {
  const fix = "Set its FileVersion to 9 or more and open it in Glue, which saves a .gluj.";
  return new GreenroomError("GLUE_UNSUPPORTED", `it is in the old XML format (.glux). ${fix}`);
}

/** A reference or a name, or undefined if it is unset. */
export function nameOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" && value !== "<NONE>" ? value : undefined;
}

/** An enum's number, which the file may give as one of `names`. Absent is 0, and unknown -1. */
export function enumOf(value: unknown, names: readonly string[]): number {
  const number = numberOf(value ?? 0) ?? names.findIndex((name) => name.toLowerCase() === nameOf(value)?.toLowerCase());
  return number in names ? number : -1;
}

/** The objects in the array `raw[key]`, each with the name under `nameKey`. Of two with one name the last counts. */
export function named(raw: Raw, key: string, nameKey: string, complain: Complain): [string, Raw][] {
  const items = raw[key] ?? [];
  const found = new Map<string, Raw>();
  if (!Array.isArray(items)) complain(`${key} is ${show(items)}, not a list. It is left out.`);
  for (const item of Array.isArray(items) ? items : []) {
    const name = isRaw(item) ? nameOf(item[nameKey]) : undefined;
    if (name === undefined) complain(`An entry of ${key} has no ${nameKey}. It is left out.`);
    else found.set(name, item);
  }
  return [...found];
}

/** Its `Properties` by name. */
export function bagOf(raw: Raw, complain: Complain): Map<string, unknown> {
  return new Map(named(raw, "Properties", "Name", complain).map(([name, it]) => [name, valueIn(it.Value, complain)]));
}

/** Any JSON value, unless it is nested too deeply to be copied or printed. */
export function valueIn(value: unknown, complain: Complain): unknown {
  if (isShallow(value, DEEPEST_VALUE)) return value;
  complain(`A value is nested more than ${DEEPEST_VALUE} deep. It is left out.`);
  return undefined;
}

function isShallow(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || !value) return true;
  return depth > 0 && Object.values(value).every((part) => isShallow(part, depth - 1));
}
