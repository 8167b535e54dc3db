import type { ChromeGame } from "greenroom-engine/chrome";

/** Sizes the window as the GIF, which keeps pixel art sharp, and runs some frames that the film does not see. */
export async function begin<Game>(game: ChromeGame<Game>, skipped: number): Promise<void> {
  await game.resize(640, 360);
  for (let frame = 0; frame < skipped; frame++) {
    await game.evaluate((app) => app.step());
    // Hands over what has loaded meanwhile.
    await game.step(0);
  }
}
