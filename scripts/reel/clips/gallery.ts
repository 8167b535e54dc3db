import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/gallery/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  await game.keyDown("KeyP");
  // In a small window the panels would grow, to stay readable.
  await begin(game, () => game.resize(960, 540).then(() => game.step(24)));
  await game.step(42);
}
