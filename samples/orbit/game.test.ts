import { TouchControls } from "greenroom-engine";
import { bootGame } from "greenroom-engine/testing";
import { expect, onTestFinished, test } from "vitest";
import createGame from "./main.js";

/** The middles of the title's two choices. */
const CHOICES = { 1: 336, 2: 382 };

async function open() {
  const game = await bootGame(createGame, { assets: import.meta.url });
  onTestFinished(() => game.close());
  return game;
}

test.for([
  ["click", 1],
  ["click", 2],
  ["tap", 1],
  ["tap", 2],
])("a %s on the choice for %i starts that, though the other is selected", async ([point, players]) => {
  const game = await open();
  if (players === 1) await game.press("ArrowDown");
  await game[point](270, CHOICES[players]);
  await game.waitForScene("level");
  expect(game.app.scenes.active.args.players).toBe(players);
});

test("a click beside the choices starts nothing", async () => {
  const game = await open();
  await game.click(270, 100);
  await game.step(5);
  expect([game.app.scenes.active.name, game.app.scenes.isChanging]).toEqual(["main", false]);
});

test("two players steer and boost with four fingers at once", async () => {
  const game = await open();
  await game.tap(270, CHOICES[2]);
  await game.waitForScene("level");
  await game.settle();
  for (const [name, along] of Object.entries({ steer0: 0, steer1: 1, boost0: 0.5, boost1: 0.5 })) {
    const { x, y, width, height } = game.app.use(TouchControls).bounds(name);
    await game.touch(x + along * width, y + height / 2);
  }
  await game.step(3);
  expect(game.app.scenes.active.race.ships.map(({ controls }) => controls)).toEqual([
    { steer: -1, boost: true },
    { steer: 1, boost: true },
  ]);
});
