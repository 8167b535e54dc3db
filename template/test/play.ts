// A play-through for `greenroom play --script`. The same calls drive a game in Node.
import type { GameDriver } from "greenroom-engine/testing";
import type { Game } from "../src/game.js";

export default async function play(game: GameDriver<Game>): Promise<void> {
  await game.press("Enter");
  await game.waitForScene("level");
  await catchStar(game);
}

/** Steers under the next star, and waits until it has been caught or missed. */
export async function catchStar(game: GameDriver<Game>): Promise<void> {
  let id: number | undefined;
  for (;;) {
    const entities = await game.entities();
    const basket = entities.named("basket").first;
    const star = entities.ofType("Star").first;
    id ??= star?.id;
    if (!basket || star?.id !== id) return;
    const gap = star ? star.x - basket.x : 0;
    if (Math.abs(gap) > 20) await game.press(gap < 0 ? "ArrowLeft" : "ArrowRight", 4);
    else await game.step(10);
  }
}
