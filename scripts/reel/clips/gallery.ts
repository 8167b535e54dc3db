import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/gallery/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  await game.keyDown("KeyP");
  await begin(game, 9);
  await game.step(72);
}
