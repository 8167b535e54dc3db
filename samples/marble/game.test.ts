import { bootGame } from "greenroom-engine/testing";
import { expect, onTestFinished, test } from "vitest";
import { roll } from "./bot.js";
import { starsOf } from "./rules/run.js";

async function start(index) {
  const game = await bootGame(new URL("main.ts", import.meta.url), { scene: "level", args: { index, scores: [] } });
  onTestFinished(() => game.close());
  return game;
}

test("every course can be won with three stars, and the next is loaded before the goal is reached", async () => {
  const game = await start(0);
  const { scenes } = game.app;
  for (const index of [1, 2, 3]) {
    await roll(game, async (leg) => leg === 2 && expect(scenes.isLoaded("level")).toBe(true));
    await game.waitUntil(() => scenes.active.args.index === index);
    await game.settle();
  }
  expect(scenes.active.name).toBe("finish");
  expect(scenes.active.args.scores.map(starsOf)).toEqual(Array(3).fill([true, true, true]));
});

test("a fall leads back to the start, and the pause menu answers a finger, keys and a gamepad", async () => {
  const game = await start(0);
  const choose = async (...steps) => {
    await game.press("Escape");
    await game.waitForScene("pause");
    await game.settle();
    for (const step of steps) await step();
    await game.step(2);
    await game.settle();
    return game.describe();
  };
  await game.press("ArrowDown", 80);
  await game.step(60);
  expect(await choose(() => game.tap(270, 228))).toBe("Clover Keys: 0 of 11 gems, 1 falls");
  const keys = ["ArrowDown", "Enter"].map((code) => () => game.press(code));
  expect(await choose(...keys)).toBe("Clover Keys: 0 of 11 gems, 0 falls");
  const pad = ["GamepadUp", "GamepadA"].map((code) => () => game.gamepadButton(code, true).then(() => game.step()));
  expect(await choose(...pad)).toBe("main");
});
