// Start here. scenes/ is the flow of the game, things/ are the entities of a level, and assets/maps/ opens in Tiled.
import { Application, type AppOptions, Theme } from "greenroom-engine";
import { ScreenControls } from "../shared/controls.js";
import { Pause } from "../shared/pause.js";
import { ACTIONS, AXES, TOUCH } from "./controls.js";
import type { Game } from "./game.js";
import { Battle } from "./scenes/battle.js";
import { Dialogue } from "./scenes/dialogue.js";
import { Ending } from "./scenes/ending.js";
import { Level } from "./scenes/level.js";
import { Title } from "./scenes/title.js";
import { HEIGHT, INK, THEME, WIDTH } from "./view/style.js";

/** One entry serves the page, the play script and the tests. Without a canvas in `options` it runs headless. */
export default function createGame(options: AppOptions = {}): Application<Game> {
  const app = new Application<Game>({
    width: WIDTH,
    height: HEIGHT,
    // The touch controls lie beside the map on a phone, rather than on it.
    scale: "expand",
    background: INK,
    filter: "nearest",
    actions: ACTIONS,
    axes: AXES,
    ...options,
  });
  Object.assign(app.use(Theme), THEME);
  for (const [action, place] of Object.entries(TOUCH)) app.use(ScreenControls).touch.set(action, place);
  app.scenes
    .register("main", Title)
    // A level's files depend on its index alone, so one that a door preloaded serves any number of coins.
    .register("level", Level, { loadKey: (args) => args.index })
    .register("pause", Pause)
    .register("dialogue", Dialogue)
    .register("battle", Battle)
    .register("ending", Ending);
  return app;
}
