import type Level from "./scenes/level.js";
import type { Title } from "./scenes/title.js";

export const WIDTH = 640;
export const HEIGHT = 360;

/** Scene name to class. From this the compiler checks every name and args in a scene change. */
export interface Game {
  main: Title;
  level: Level;
}

/** What the scenes share, through `this.app.use(Scores)`. */
export class Scores {
  best = 0;
}
