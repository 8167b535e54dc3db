import type { GlueScreens } from "greenroom-engine/glue";
import type { Pause } from "../shared/pause.js";

/** The project's screens, and one scene that is written by hand. */
export interface Game extends GlueScreens {
  pause: Pause;
}

export const INK = "#22324a";
