import { Application, type AppOptions } from "greenroom-engine";
import { type Game, HEIGHT, WIDTH } from "./game.js";
import { qualityFor } from "./quality.js";
import { Level } from "./scenes/level.js";
import { Result } from "./scenes/result.js";
import { Title } from "./scenes/title.js";

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: WIDTH,
    height: HEIGHT,
    ...qualityFor(options),
    actions: {
      confirm: ["Enter", "Space", "GamepadA", "Pointer"],
      choose: ["ArrowUp", "ArrowDown", "KeyW", "KeyS", "GamepadUp", "GamepadDown"],
      quit: ["Escape", "GamepadBack"],
      boost0: ["KeyW", "GamepadA"],
      boost1: ["ArrowUp"],
    },
    axes: {
      steer0: { negative: ["KeyA", "LeftStickLeft"], positive: ["KeyD", "LeftStickRight"] },
      steer1: { negative: ["ArrowLeft"], positive: ["ArrowRight"] },
    },
    ...options,
  });
  app.scenes.register("main", Title).register("level", Level).register("result", Result);
  return app;
}
