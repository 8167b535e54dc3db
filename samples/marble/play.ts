import type { ChromeGame } from "greenroom-engine/chrome";
import { roll } from "./bot.js";
import { COURSES, type Game, MIDDLE } from "./game.js";

/** The point of each route at which a picture is taken. */
const SIGHTS = [7, 19, 15];

/** Plays all three courses with a gamepad, and works the PixiJS menus with real keys and a real mouse. */
export default async function play(game: ChromeGame<Game>): Promise<void> {
  await game.step(30);
  await game.screenshot("title");
  await game.click(MIDDLE + (await game.evaluate((app) => app.display.safeArea.x)), 310);
  await game.waitForScene("level");
  await game.settle();
  await game.press("Escape");
  await game.waitForScene("pause");
  await game.settle();
  await game.screenshot("pause");
  await game.click(MIDDLE, 228);
  await game.settle();

  for (const [index, name] of COURSES.entries()) {
    await roll(game, async (leg) => leg === SIGHTS[index] && game.screenshot(name));
    await game.step(60);
    await game.screenshot(`${name}-won`);
    await game.step(94);
    await game.screenshot(`${name}-transition`);
    await game.settle();
  }
  await game.screenshot("finish");
  await game.press("ArrowDown");
  await game.press("Enter");
  await game.waitForScene("main");
}
