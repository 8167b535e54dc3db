import type { ChromeGame } from "greenroom-engine/chrome";

/** Sizes the window as the GIF, which keeps pixel art sharp, and runs a lead-in that the film does not see. */
export async function begin<Game>(game: ChromeGame<Game>, leadIn: () => Promise<unknown>): Promise<void> {
  const { afterSlice } = game.remote;
  game.remote.afterSlice = undefined;
  await game.resize(640, 360);
  await leadIn();
  game.remote.afterSlice = afterSlice;
}
