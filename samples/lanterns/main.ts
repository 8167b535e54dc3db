import { Application, type AppOptions, Theme } from "greenroom-engine";
import { DIRECTIONS, MOVE_AXES, PAUSE, ScreenControls } from "../shared/controls.js";
import { Pause } from "../shared/pause.js";
import { type Game, Level, SIDE } from "./level.js";

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: SIDE,
    height: SIDE,
    scale: "expand",
    actions: { ...DIRECTIONS, pause: PAUSE },
    axes: MOVE_AXES,
    ...options,
  });
  app.use(Theme).size = 24;
  app.use(ScreenControls).touch.set("pause", { label: "II", radius: 32, y: 36 });
  app.scenes.register("main", Level).register("pause", Pause);
  return app;
}
