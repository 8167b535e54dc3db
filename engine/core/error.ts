/** Every failure of the engine. Match on `code`; the message names the scene, the bad value and the fix. */
export class GreenroomError extends Error {
  override readonly name = "GreenroomError";
  /** Names the cause, for a program to test. The manual's page of errors explains each. */
  readonly code: string;

  constructor(code: string, message: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}

/** Where failures go that have no caller to throw to. `echoOf` is what game code threw, which may be old news. */
export type ReportError = (error: GreenroomError, echoOf?: unknown) => void;

/** How many fields or items of an object a message shows. */
const MOST_SHOWN = 12;

/** The message of anything that can be thrown. It never throws itself. */
export function messageOf(thrown: unknown): string {
  try {
    const { message } = Object(thrown) as Partial<Error>;
    if (message && typeof message === "string") return message;
  } catch {
    // A getter or a revoked proxy, which `textOf` copes with.
  }
  return textOf(thrown);
}

/** `String(value)`, but an object that has no text of its own shows its fields, `depth` levels deep. It never throws. */
export function textOf(value: unknown, depth = 2): string {
  try {
    if (typeof value !== "object" || !value) return String(value);
    const inner = (item: unknown): string =>
      typeof item === "string" ? JSON.stringify(item.slice(0, 200)) : textOf(item, depth - 1);
    if (Array.isArray(value)) return depth ? value.slice(0, MOST_SHOWN).map(inner).join() : "…";
    if (value.toString && value.toString !== Object.prototype.toString) return String(value);
    const fields: string[] = [];
    // Inherited ones too, as those of a `Response` or an `Event` are.
    for (const key in value) {
      const item = value[key as keyof object];
      if (typeof item !== "function" && fields.push(depth ? `${key}: ${inner(item)}` : "…") >= (depth && MOST_SHOWN))
        break;
    }
    const name = value.constructor?.name ?? "Object";
    return `${name === "Object" ? "" : `${name} `}{${fields.length ? ` ${fields.join(", ")} ` : ""}}`;
  } catch {
    return "an object";
  }
}
