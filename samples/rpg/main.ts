// Start here. story.ts is the plot, scenes/ is what shows, rules/ is plain data, and assets/maps/ opens in Tiled.
import { Application, type AppOptions, Theme } from "greenroom-engine";
import { DIRECTIONS, MOVE_AXES, ScreenControls } from "../shared/controls.js";
import type { Game } from "./game.js";
import { Bag } from "./scenes/bag.js";
import { Battle } from "./scenes/battle.js";
import { Dialogue } from "./scenes/dialogue.js";
import { Room } from "./scenes/room.js";
import { Title } from "./scenes/title.js";
import { NIGHT, THEME } from "./view/style.js";

export default function createGame(options: AppOptions = {}): Application<Game> {
  const app = new Application<Game>({
    // The least that shows. A wide screen sees more to the sides, and an upright phone more above and below.
    width: 200,
    height: 180,
    scale: "expand",
    filter: "nearest",
    background: NIGHT,
    actions: {
      ...DIRECTIONS,
      use: ["Space", "Enter", "KeyE", "GamepadA"],
      menu: ["KeyI", "Escape", "GamepadY", "GamepadStart"],
    },
    axes: MOVE_AXES,
    ...options,
  });
  Object.assign(app.use(Theme), THEME);
  app.use(ScreenControls).touch.set("use", { label: "Use", radius: 19 }).set("menu", { label: "Bag", radius: 15 });
  app.scenes
    .register("main", Title)
    // A room's files depend on its id alone, so a preloaded one serves whichever way one comes in.
    .register("room", Room, { loadKey: (args) => args.id })
    .register("dialogue", Dialogue)
    .register("bag", Bag)
    .register("battle", Battle);
  return app;
}
