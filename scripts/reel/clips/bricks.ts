import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/bricks/game.js";
import { PADDLE_Y } from "../../../samples/bricks/rules/field.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  // The title makes the sky, so the game starts there.
  await game.evaluate((app) => void app.scenes.loadAndActivate("level", { args: { index: 1, score: 3120, lives: 3 } }));
  await begin(game, () => game.step(120));
  await game.evaluate((app, y) => {
    const arena = app.scenes.get("level")?.arena;
    arena?.launch();
    arena?.powerUps.drop(arena.paddle.x, y - 40, "split");
  }, PADDLE_Y);
  await game.step(69);
}
