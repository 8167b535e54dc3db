import type { Confirm } from "./scenes/confirm.js";
import type { GameOver } from "./scenes/game-over.js";
import type { Level } from "./scenes/level.js";
import type { Loading } from "./scenes/loading.js";
import type { Offline } from "./scenes/offline.js";
import type { Pause } from "./scenes/pause.js";
import type { Settings } from "./scenes/settings.js";
import type { Title } from "./scenes/title.js";

/** Scene name to class. From this the compiler checks every name, args and result in a scene change. */
export interface Game {
  main: Title;
  loading: Loading;
  offline: Offline;
  level: Level;
  pause: Pause;
  settings: Settings;
  confirm: Confirm;
  gameOver: GameOver;
}
