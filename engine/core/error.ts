/** Every failure of the engine. Match on `code`; the message names the scene, the bad value and the fix. */
export class GreenroomError extends Error {
  override readonly name = "GreenroomError";
  readonly code: string;

  constructor(code: string, message: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}

/** Where failures go that have no caller to throw to. `echoOf` is what game code threw, which may be old news. */
export type ReportError = (error: GreenroomError, echoOf?: unknown) => void;

/** The message of anything that can be thrown. */
export function messageOf(thrown: unknown): string {
  return textOf((thrown as Partial<Error> | undefined)?.message ?? thrown);
}

/** `String(value)`, which throws for a module or any other object without a prototype. */
export function textOf(value: unknown): string {
  try {
    return String(value);
  } catch {
    return "an object";
  }
}
