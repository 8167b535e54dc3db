/** Every failure of the engine. Match on `code`; the message names the scene, the bad value and the fix. */
export class GreenroomError extends Error {
  override readonly name = "GreenroomError";
  readonly code: string;

  constructor(code: string, message: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}

/** Where failures go that have no caller to throw to. */
export type ReportError = (error: GreenroomError) => void;

/** The message of anything that can be thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
