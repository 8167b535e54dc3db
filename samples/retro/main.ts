// A digging game in 256 colours, whose three screens are all loaded at the start and stay resident.
import { Application, type AppOptions, Theme } from "greenroom-engine";
import { DIRECTIONS, PAUSE, ScreenControls } from "../shared/controls.js";
import { Pause } from "../shared/pause.js";
import { scaleFor } from "../shared/screen.js";
import { HEIGHT, WIDTH } from "./art/scenery.js";
import type { Game } from "./game.js";
import { Level } from "./scenes/level.js";
import { Tally } from "./scenes/tally.js";
import { Title } from "./scenes/title.js";

const THEME = { size: 8, roundness: 0, panel: "#1d1018", border: "#8a5a34", face: "#4a2a20", hover: "#6b4028" };

export default function createGame(options: AppOptions): Application<Game> {
  const app = new Application<Game>({
    width: WIDTH,
    height: HEIGHT,
    scale: scaleFor(options, "integer"),
    filter: "nearest",
    actions: { ...DIRECTIONS, confirm: ["Enter", "Space", "GamepadA", "Pointer"], pause: PAUSE },
    ...options,
  });
  Object.assign(app.use(Theme), THEME);
  app.use(ScreenControls).touch.set("pause", { label: "II", radius: 13, y: 6 });
  app.scenes
    .register("main", Title, { preload: true })
    .register("level", Level, { preload: true })
    .register("tally", Tally, { preload: true })
    .register("pause", Pause);
  return app;
}
