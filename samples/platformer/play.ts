// npm run play -- platformer: from the title, through one death, three levels and the battle, by real key events.
import assert from "node:assert/strict";
import type { ChromeGame } from "greenroom-engine/chrome";
import { Bot, look, REACTION, type Sight } from "./bot.js";
import type { Game } from "./game.js";

/** Each is photographed when it is first seen, in this order. */
const MOMENTS: [name: string, isNow: (sight: Sight) => boolean, waitSteps?: number][] = [
  ["02-dialogue", ({ scene }) => scene === "dialogue", 90],
  ["03-meadow", passing(0, 22.2)],
  ["04-raft", passing(0, 43)],
  ["05-door", ({ index }) => index === 1, 18],
  ["06-snuffed", ({ hero }) => hero?.state === "snuffed", 21],
  ["07-caves", passing(1, 15.5)],
  ["08-lamp", passing(1, 44.5)],
  ["09-cliffs", passing(2, 27)],
  ["10-drizzle", ({ scene }) => scene === "dialogue", 90],
  ["11-battle", ({ menu }) => !!menu?.isDownpourNext],
  ["12-lighthouse", passing(2, 70)],
  ["13-ending", ({ scene }) => scene === "ending", 60],
];

export default async function play(game: ChromeGame<Game>): Promise<void> {
  await game.step(30);
  await game.screenshot("01-title");
  const bot = new Bot();
  for (const [name, isNow, waitSteps = 0] of MOMENTS) {
    for (let turn = 0, sight = await game.evaluate(look); !isNow(sight); turn++) {
      assert.ok(turn < 1500 && sight.retries < 2, `The bot did not get to ${name}: ${JSON.stringify(sight.hero)}`);
      const { down, up } = bot.decide(sight);
      for (const key of up) await game.keyUp(key);
      // On its first try at the caves it may not jump, and so walks into the water.
      const mayJump = sight.index !== 1 || sight.retries > 0;
      for (const key of down) if (mayJump || key !== "Space") await game.keyDown(key);
      await game.step(REACTION);
      sight = await game.evaluate(look);
    }
    await game.step(waitSteps);
    await game.screenshot(name);
  }
  assert.equal(await game.evaluate((app) => app.scenes.get("ending")?.args.retries), 1);
}

function passing(level: number, column: number): (sight: Sight) => boolean {
  return ({ index, hero }) => index === level && !!hero && hero.x > column * 16;
}
