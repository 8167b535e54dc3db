import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/orbit/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  // Mostly the countdown, since each frame with a moving camera takes about 35 KB.
  await begin(game, 130);
  await game.step(78);
}
