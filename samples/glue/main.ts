// Start here. assets/Dabble.gluj says what there is and how it is tuned; the classes below say only what it does.
import { type AppOptions, TouchControls } from "greenroom-engine";
import { bootGlue, type GlueApplication } from "greenroom-engine/glue";
import { Duck } from "./entities/duck.js";
import { Duckling } from "./entities/duckling.js";
import { Fleeting } from "./entities/fleeting.js";
import { Pike } from "./entities/pike.js";
import { Pond } from "./screens/pond.js";
import { Title } from "./screens/title.js";

const ACTIONS = {
  left: ["ArrowLeft", "KeyA", "GamepadLeft", "LeftStickLeft"],
  right: ["ArrowRight", "KeyD", "GamepadRight", "LeftStickRight"],
  up: ["ArrowUp", "KeyW", "GamepadUp", "LeftStickUp"],
  down: ["ArrowDown", "KeyS", "GamepadDown", "LeftStickDown"],
  quack: ["Space", "GamepadA"],
  start: ["Space", "Enter", "GamepadA", "GamepadStart", "Pointer"],
};
const AXES = { moveX: { negative: ["left"], positive: ["right"] }, moveY: { negative: ["up"], positive: ["down"] } };

export default async function createGame(options: AppOptions = {}): Promise<GlueApplication> {
  const app = await bootGlue("assets/Dabble.gluj", {
    actions: ACTIONS,
    axes: AXES,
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
  app.use(TouchControls).set("moveX", { radius: 26 }).set("quack", { label: "A", radius: 20 });
  return app;
}
