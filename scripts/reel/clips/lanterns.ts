import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/lanterns/level.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  await game.evaluate((app) => {
    for (const lantern of app.scenes.get("main")?.ruin.lanterns.slice(1) ?? []) lantern.fuel = 1;
  });
  await begin(game, () => game.step(10));
  await game.step(39);
}
