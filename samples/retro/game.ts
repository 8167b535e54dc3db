import type { Level } from "./scenes/level.js";
import type { Tally } from "./scenes/tally.js";
import type { Title } from "./scenes/title.js";

/** No scene takes args: one that stays loaded is reused only for equal ones. They share `Run` instead. */
export interface Game {
  main: Title;
  level: Level;
  tally: Tally;
}
