import type { Pause } from "../shared/pause.js";
import type { Battle } from "./scenes/battle.js";
import type { Dialogue } from "./scenes/dialogue.js";
import type { Ending } from "./scenes/ending.js";
import type { Level } from "./scenes/level.js";
import type { Title } from "./scenes/title.js";

/** Scene name to class. From this the compiler checks every name, args and result in a scene change. */
export interface Game {
  main: Title;
  level: Level;
  pause: Pause;
  dialogue: Dialogue;
  battle: Battle;
  ending: Ending;
}
