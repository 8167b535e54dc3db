import { Application, type AppOptions, msaa } from "greenroom-engine";
import { DIRECTIONS, MOVE_AXES, PAUSE, ScreenControls } from "../shared/controls.js";
import { type Game, SIDE } from "./game.js";
import { Finish } from "./scenes/finish.js";
import { Level } from "./scenes/level.js";
import { Pause } from "./scenes/pause.js";
import { Title } from "./scenes/title.js";

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: SIDE,
    height: SIDE,
    scale: "expand",
    samples: msaa(4),
    actions: {
      ...DIRECTIONS,
      jump: ["Space", "GamepadA"],
      confirm: ["Enter", "Space", "GamepadA"],
      back: ["GamepadB"],
      pause: PAUSE,
    },
    axes: MOVE_AXES,
    ...options,
  });
  app.use(ScreenControls).touch.set("jump", { label: "Jump", radius: 56 }).set("pause", { label: "II", radius: 32 });
  app.scenes
    .register("main", Title)
    // A course is loaded before the scores that it is entered with are known.
    .register("level", Level, { loadKey: ({ index }) => index })
    .register("pause", Pause)
    .register("finish", Finish);
  return app;
}
