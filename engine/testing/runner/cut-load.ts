import { GreenroomError } from "../../core/error.js";

const CAUSE = "it was made to fail, as on a bad connection.";
/** How many causes deep the failure is looked for. */
const DEEPEST = 8;

/** What a file or lazy import gives that is made to fail. */
export function cutLoad(): GreenroomError {
  return new GreenroomError("ASSET_UNAVAILABLE", CAUSE);
}

/** Whether this only tells of such a failure, and so is no fault of the game's. */
export function isCutLoad(thrown: unknown): boolean {
  let error = thrown as Partial<GreenroomError> | undefined;
  if (error?.code === "HOOK_FAILED") return false;
  for (let depth = 0; error && depth < DEEPEST; depth++, error = error.cause as typeof error) {
    if (`${error.message}`.includes(CAUSE)) return true;
  }
  return false;
}
