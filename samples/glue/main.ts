// Start here. assets/Dabble.gluj says what there is and how it is tuned; the classes below say only what it does.
import { type AppOptions, Theme } from "greenroom-engine";
import { bootGlue, type GlueApplication } from "greenroom-engine/glue";
import { DIRECTIONS, MOVE_AXES, PAUSE, ScreenControls } from "../shared/controls.js";
import { Pause } from "../shared/pause.js";
import { Duck } from "./entities/duck.js";
import { Duckling } from "./entities/duckling.js";
import { Fleeting } from "./entities/fleeting.js";
import { Pike } from "./entities/pike.js";
import { type Game, INK } from "./game.js";
import { Pond } from "./screens/pond.js";
import { Title } from "./screens/title.js";

const ACTIONS = {
  ...DIRECTIONS,
  pause: PAUSE,
  quack: ["Space", "GamepadA"],
  start: ["Space", "Enter", "GamepadA", "GamepadStart", "Pointer"],
};
const THEME = { size: 8, panel: INK, border: "#5b7ba0", face: "#34507a", hover: "#44669a", focus: "#ffdd4a" };

export default async function createGame(options: AppOptions = {}): Promise<GlueApplication<Game>> {
  const app = await bootGlue<Game>("assets/Dabble.gluj", {
    actions: ACTIONS,
    axes: MOVE_AXES,
    // A screen of another shape shows more of the pond, and beyond the map more of its grass.
    scale: "expand",
    background: "#74bd52",
    // A base's class also serves what derives from it: the three ponds, the old pike and the splash.
    screens: { "Screens\\Title": Title, "Screens\\Pond": Pond },
    entities: {
      "Entities\\Duck": Duck,
      "Entities\\Duckling": Duckling,
      "Entities\\Pike": Pike,
      "Entities\\Ripple": Fleeting,
      "Entities\\Points": Fleeting,
    },
    ...options,
  });
  Object.assign(app.use(Theme), THEME);
  const { touch } = app.use(ScreenControls);
  touch.set("moveX", { radius: 30 }).set("quack", { label: "A", radius: 20 });
  touch.set("pause", { label: "II", radius: 13, y: 14 });
  app.scenes.register("pause", Pause);
  return app;
}
