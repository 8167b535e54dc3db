import { createGroups } from "../render/groups.js";
import type { TransitionTiming } from "../scenes/picture.js";

/**
 * Has a transition leave the backdrop in place, and returns it. Its pictures are then transparent where the backdrop
 * shows, and their mix is laid over it. On a transparent canvas the backdrop moves with them.
 */
export function overBackdrop<T extends TransitionTiming>(transition: T): T {
  return Object.assign(transition, { createGroups });
}
