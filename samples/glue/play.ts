// npm run play -- glue: from the title, through one bite and three ponds, by real key events.
import assert from "node:assert/strict";
import type { ChromeGame } from "greenroom-engine/chrome";
import { type Sight, swimUntil } from "./bot.js";

export default async function play(game: ChromeGame): Promise<void> {
  const shoot = async (name: string, isNow: (sight: Sight) => boolean, wait = 1, mayQuack = true): Promise<void> => {
    assert.ok(isNow(await swimUntil(game, isNow, mayQuack)), `The pond ended before ${name}.`);
    await game.step(wait);
    await game.screenshot(name);
  };
  const arrive = async (screen: string): Promise<void> => {
    await game.waitForScene(`Screens\\${screen}`);
    await game.settle();
  };

  await game.step(100);
  await game.screenshot("01-title");
  await game.press("Space");
  await arrive("Millpond");
  await shoot("02-millpond", ({ line }) => line === 4, 8);
  await shoot("03-home", ({ isOver }) => isOver, 60);
  await arrive("Reedbeds");
  await shoot("04-bitten", ({ startled }) => startled > 0, 14, false);
  await swimUntil(game, () => false);
  await arrive("BlackWater");
  await shoot("05-black-water", ({ line, threats }) => line >= 3 && threats.length > 0);
  await swimUntil(game, () => false);
  await arrive("Title");
  await game.step(60);
  await game.screenshot("06-ending");
}
