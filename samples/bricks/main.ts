// Start here. scenes/ is the flow of the game, rules/ is what happens in a level, and view/ and sound/ only react to it.
import { Application, type AppOptions, Theme } from "greenroom-engine";
import { ScreenControls } from "../shared/controls.js";
import { ACTIONS, AXES } from "./controls.js";
import type { Game } from "./game.js";
import { readOldSave } from "./old-save.js";
import { Save } from "./save.js";
import { Confirm } from "./scenes/confirm.js";
import { GameOver } from "./scenes/game-over.js";
import { Level } from "./scenes/level.js";
import { Loading } from "./scenes/loading.js";
import { Offline } from "./scenes/offline.js";
import { Pause } from "./scenes/pause.js";
import { Settings } from "./scenes/settings.js";
import { Title } from "./scenes/title.js";
import { NIGHT, THEME } from "./view/palette.js";
import { SCREEN } from "./view/screen.js";

/** One entry serves the page, the play script and the tests. Without a canvas in `options` it runs headless. */
export default function createGame(options: AppOptions = {}): Application<Game> {
  const app = new Application<Game>({
    ...SCREEN,
    scale: "expand",
    background: NIGHT,
    actions: ACTIONS,
    axes: AXES,
    loading: "loading",
    fallback: "offline",
    ...options,
  });
  Object.assign(app.use(Theme), THEME);
  // It puts the player's keys and volumes in force.
  app.use(Save).adopt(readOldSave(options));
  app.use(ScreenControls).touch.set("pause", { label: "II", radius: 32 });
  app.scenes
    .register("main", Title)
    .register("loading", Loading)
    .register("offline", Offline)
    // A level's files depend on its index alone, so one that was preloaded serves any score and lives.
    .register("level", Level, { loadKey: (args) => args.index })
    .register("pause", Pause)
    .register("settings", Settings)
    .register("confirm", Confirm)
    .register("gameOver", GameOver);
  return app;
}
