import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/marble/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  // The marble rests, since each frame with a moving camera is large.
  await begin(game, () => game.step(110));
  await game.step(69);
}
