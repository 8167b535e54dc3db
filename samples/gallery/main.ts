// Every transition that the engine can run, between two live scenes. Start reading at projectionist.ts.
import { Application, type AppOptions, DebugOverlay } from "greenroom-engine";
import { type Game, HEIGHT, WIDTH } from "./game.js";
import { Hud } from "./hud/hud.js";
import { Dawn } from "./scenes/dawn.js";
import { Deep } from "./scenes/deep.js";

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: WIDTH,
    height: HEIGHT,
    scale: "expand",
    actions: {
      play: ["KeyP", "GamepadX"],
      hide: ["KeyH", "GamepadY"],
      show: ["Pointer", "Escape", "Enter", "Space", "GamepadA", "GamepadB"],
    },
    ...options,
  });
  app.scenes.register("main", Dawn).register("deep", Deep);
  app.use(Hud);
  app.use(DebugOverlay).visible = false;
  return app;
}
