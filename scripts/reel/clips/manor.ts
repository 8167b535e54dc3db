import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "../../../samples/manor/game.js";
import { begin } from "./begin.js";

export default async function clip(game: ChromeGame<Game>): Promise<void> {
  await begin(game, async () => {
    await game.press("Enter");
    await game.waitForScene("room");
    await game.keyDown("ArrowRight");
    await game.waitUntil((app) => app.scenes.get("room")?.args.via !== undefined);
    await game.step(60);
    await game.keyUp("ArrowRight");
    await game.waitUntil((app) => {
      const room = app.scenes.get("room");
      return !!room?.ghosts.some(({ x, y }) => Math.hypot(x - room.hero.x, y - room.hero.y) < 110);
    });
    await game.step(18);
  });
  await game.step(15);
  await game.press("Space", 30);
}
