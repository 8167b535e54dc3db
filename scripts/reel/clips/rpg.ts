import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/rpg/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  await begin(game, () => game.step(10));
  await game.step(12);
  await game.press("Enter");
  await game.step(74);
}
