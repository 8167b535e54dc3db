import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/platformer/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  await begin(game, () => game.step(1));
  await game.step(30);
  await game.press("Space");
  await game.settle();
  await game.press("Space", 18);
  await game.step(12);
  await game.keyDown("ArrowRight");
  await game.waitForScene("dialogue");
  await game.step(54);
}
