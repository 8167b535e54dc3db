// npm run play -- bricks: from the title through two levels and every menu to the best scores, by real key events.
import assert from "node:assert/strict";
import type { ChromeGame } from "greenroom-engine/chrome";
import { chooseMove, type Sight } from "./bot.js";
import type { Game } from "./game.js";

type Driver = ChromeGame<Game>;

export default async function play(game: Driver): Promise<void> {
  await skip(game, 90);
  await game.screenshot("01-title");
  await game.press("Enter");
  await inSmallWindow(game, () => game.waitUntil((app) => app.scenes.isChanging && app.scenes.progress > 0.8));
  await game.step();
  await game.screenshot("02-loading");
  await arrive(game, "level");
  await game.screenshot("03-serve");

  await playUntil(game, "ArrowLeft", ({ state }) => state === "won");
  await skip(game, 20);
  await game.screenshot("04-clear");
  await skip(game, 50);
  await game.waitUntil((app) => app.scenes.get("level")?.args.index === 1 && app.scenes.isChanging);
  await skip(game, 26);
  await game.screenshot("05-mid-transition");
  await arrive(game, "level");

  await enter(game, "pause", "Escape");
  await skip(game, 15);
  await game.screenshot("06-pause");
  await enter(game, "settings", "ArrowDown", "ArrowDown", "Enter");
  // Turns the music down, and moves "left" to J. The rest of the game is played with that key.
  await keys(game, "ArrowLeft", "ArrowDown", "ArrowDown", "Enter", "KeyJ");
  await game.step();
  await game.screenshot("07-settings");
  assert.equal(await game.evaluate((app) => app.input.bindings("left")[0]), "KeyJ");
  await enter(game, "pause", "Escape");
  await enter(game, "confirm", "ArrowDown", "Enter");
  await game.screenshot("08-really-quit");
  await enter(game, "pause", "Enter");
  await enter(game, "level", "Escape");

  await playUntil(game, "KeyJ", ({ tally, state }) => tally.combo >= 12 || state === "won");
  await skip(game, 1);
  await game.screenshot("09-action");
  await playUntil(game, "KeyJ", ({ state }) => state === "won");
  await skip(game, 90);
  await arrive(game, "level");
  assert.equal(await game.evaluate((app) => app.scenes.get("level")?.args.index), 2);

  // With the paddle left in a corner, the lives soon run out.
  await game.keyDown("KeyJ");
  await playUntil(game, undefined, ({ state }) => state === "lost");
  await game.keyUp("KeyJ");
  await arrive(game, "gameOver");
  await keys(game, "KeyA", "KeyD", "KeyA");
  await game.screenshot("10-name-entry");
  await keys(game, "Enter");
  await game.screenshot("11-best-scores");
  assert.match(await game.evaluate(() => JSON.stringify(localStorage)), /ada/);
  assert.ok(await game.evaluate((app) => !app.scenes.isLoaded("main") && !!app.compositor.find("sky")));
}

/** Runs fixed steps in frames of a quarter of a second. The rules do not mind, and a software renderer draws less. */
async function skip(game: Driver, steps: number): Promise<Sight | undefined> {
  return game.evaluate((app, steps) => {
    for (let left = steps; left > 0; left -= 15) app.step(Math.min(left, 15) / 60);
    return app.scenes.get("level")?.arena;
  }, steps);
}

/** Lets the bot play, or with no key for "left" only launch. The window is small meanwhile, to spare the renderer. */
async function playUntil(game: Driver, left: string | undefined, isDone: (sight: Sight) => boolean): Promise<void> {
  await inSmallWindow(game, async () => {
    let sight = await skip(game, 1);
    for (let turn = 0; sight && !isDone(sight); turn++) {
      assert.ok(turn < 3000 && sight.state !== "lost", "The bot did not get there.");
      const { direction, steps } = left ? chooseMove(sight) : { direction: 0, steps: 30 };
      const key = sight.state === "serving" ? "Space" : [left, undefined, "ArrowRight"][direction + 1];
      if (key) await game.keyDown(key);
      sight = await skip(game, steps);
      if (key) await game.keyUp(key);
    }
  });
}

async function inSmallWindow(game: Driver, act: () => Promise<void>): Promise<void> {
  const resize = async (width: number, height: number): Promise<void> => {
    await game.page.setViewport({ width, height });
    await game.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  };
  await resize(160, 90);
  await act();
  await resize(960, 540);
}

/** Waits until a scene is on top and its transition is over. */
async function arrive(game: Driver, scene: keyof Game): Promise<void> {
  await inSmallWindow(game, async () => {
    await game.waitForScene(scene);
    await game.settle();
  });
  await game.step();
}

async function keys(game: Driver, ...codes: string[]): Promise<void> {
  for (const code of codes) await game.press(code);
}

async function enter(game: Driver, scene: keyof Game, ...codes: string[]): Promise<void> {
  await keys(game, ...codes);
  await game.waitForScene(scene, { frames: 10 });
}
