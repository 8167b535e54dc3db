// A play-through for `greenroom play --script`. The same calls drive a game in Node.
import type { GameDriver } from "greenroom-engine/testing";
import type { Game } from "../src/game.js";

export default async function play(game: GameDriver<Game>): Promise<void> {
  await game.press("Enter");
  await game.waitForScene("level");
  await catchStar(game);
}

/** Steers under the lowest star until one has been caught. */
export async function catchStar(game: GameDriver<Game>): Promise<void> {
  for (;;) {
    // In Chrome this function runs in the page.
    const gap = await game.evaluate((app) => {
      const level = app.scenes.get("level");
      if (!level || level.score > 0) return undefined;
      const star = level.basket.world.find("star");
      return star ? star.x - level.basket.x : 0;
    });
    if (gap === undefined) return;
    if (Math.abs(gap) > 20) await game.press(gap < 0 ? "ArrowLeft" : "ArrowRight", 4);
    else await game.step(10);
  }
}
