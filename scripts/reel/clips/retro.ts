import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/retro/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  await begin(game, () => game.step(90));
  // A whole multiple of its 320×200.
  await game.resize(640, 400);
  await game.press("ArrowDown", 42);
  await game.press("ArrowRight", 36);
}
