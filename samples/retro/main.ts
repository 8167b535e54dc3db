// A digging game in 256 colours, whose scenes are all loaded at the start and stay resident.
import { Application, type AppOptions } from "greenroom-engine";
import { HEIGHT, WIDTH } from "./art/scenery.js";
import type { Game } from "./game.js";
import { Level } from "./scenes/level.js";
import { Tally } from "./scenes/tally.js";
import { Title } from "./scenes/title.js";

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: WIDTH,
    height: HEIGHT,
    scale: "integer",
    actions: {
      left: ["ArrowLeft", "KeyA", "GamepadLeft", "LeftStickLeft"],
      right: ["ArrowRight", "KeyD", "GamepadRight", "LeftStickRight"],
      up: ["ArrowUp", "KeyW", "GamepadUp", "LeftStickUp"],
      down: ["ArrowDown", "KeyS", "GamepadDown", "LeftStickDown"],
      confirm: ["Enter", "Space", "GamepadA"],
      pause: ["Escape", "KeyP", "GamepadStart"],
    },
    ...options,
  });
  app.scenes
    .register("main", Title, { preload: true })
    .register("level", Level, { preload: true })
    .register("tally", Tally, { preload: true });
  return app;
}
