import { Application, type AppOptions, Theme } from "greenroom-engine";
import { DIRECTIONS, PAUSE, ScreenControls } from "../shared/controls.js";
import { Pause } from "../shared/pause.js";
import { type Game, SIDE } from "./game.js";
import { qualityFor } from "./quality.js";
import { Level } from "./scenes/level.js";
import { Result } from "./scenes/result.js";
import { Title } from "./scenes/title.js";

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: SIDE,
    height: SIDE,
    scale: "expand",
    ...qualityFor(options),
    actions: {
      confirm: ["Enter", "Space", "GamepadA"],
      choose: [...DIRECTIONS.up, ...DIRECTIONS.down],
      pause: [...PAUSE, "GamepadBack"],
      boost0: ["KeyW", "GamepadA", "GamepadLB"],
      boost1: ["ArrowUp", "GamepadRB"],
    },
    axes: {
      steer0: {
        negative: ["KeyA", "LeftStickLeft", "GamepadLeft"],
        positive: ["KeyD", "LeftStickRight", "GamepadRight"],
      },
      steer1: { negative: ["ArrowLeft", "RightStickLeft"], positive: ["ArrowRight", "RightStickRight"] },
    },
    ...options,
  });
  Object.assign(app.use(Theme), { size: 24, panel: "#080c24", face: "#18204a", hover: "#28346e" });
  const { touch } = app.use(ScreenControls);
  touch.set("steer0", { radius: 72 }).set("steer1", { radius: 72 });
  touch.set("boost1", { label: "Boost", radius: 52, anchor: "bottom-right", y: -160 });
  touch.set("pause", { label: "II", radius: 32, anchor: "bottom" });
  app.scenes.register("main", Title).register("level", Level).register("pause", Pause).register("result", Result);
  return app;
}
