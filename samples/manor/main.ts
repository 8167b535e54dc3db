// A haunted house of twenty rooms. Each is slow to load, and none is ever waited for.
import { Application, type AppOptions, Theme } from "greenroom-engine";
import { DIRECTIONS, MOVE_AXES, PAUSE, ScreenControls } from "../shared/controls.js";
import { Pause } from "../shared/pause.js";
import { scaleFor } from "../shared/screen.js";
import type { Game } from "./game.js";
import { HEIGHT, WIDTH } from "./house.js";
import { Room } from "./scenes/room.js";
import { Title } from "./scenes/title.js";
import { Hud } from "./view/hud.js";

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: WIDTH,
    height: HEIGHT,
    scale: scaleFor(options, "fit"),
    actions: {
      ...DIRECTIONS,
      flare: ["Space", "GamepadA"],
      start: ["Enter", "Space", "GamepadA", "Pointer"],
      pause: PAUSE,
    },
    axes: MOVE_AXES,
    ...options,
  });
  app.use(Hud);
  Object.assign(app.use(Theme), { panel: "#140f28", border: "#5c5384", face: "#2a2544", hover: "#433b6b" });
  app
    .use(ScreenControls)
    .touch.set("flare", { label: "Flare", radius: 42 })
    .set("pause", { label: "II", radius: 32, y: 44 });
  app.scenes.register("main", Title).register("pause", Pause);
  // A room looks the same whichever door it is entered by, so that is no part of its key.
  app.scenes.register("room", Room, { loadKey: ({ plan }) => plan });
  return app;
}
