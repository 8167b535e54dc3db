import { Application, type AppOptions } from "greenroom-engine";
import { type Game, HEIGHT, WIDTH } from "./game.js";
import { Title } from "./scenes/title.js";

/** One entry serves the page, the tests and the command. Without a canvas in `options` it runs headless. */
export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: WIDTH,
    height: HEIGHT,
    actions: { start: ["Enter", "Space", "Pointer", "GamepadA"] },
    axes: {
      move: { negative: ["ArrowLeft", "KeyA", "LeftStickLeft"], positive: ["ArrowRight", "KeyD", "LeftStickRight"] },
    },
    ...options,
  });
  // The level is lazy, so a build gives it a file of its own.
  app.scenes.register("main", Title).register("level", { import: () => import("./scenes/level.js") });
  return app;
}
