import type { Pause } from "../shared/pause.js";
import type { Level } from "./scenes/level.js";
import type { Tally } from "./scenes/tally.js";
import type { Title } from "./scenes/title.js";

/** A scene that stays loaded is reused only for equal args, so the resident ones take none and share `Run`. */
export interface Game {
  main: Title;
  level: Level;
  tally: Tally;
  pause: Pause;
}
