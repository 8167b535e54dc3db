import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "./game.js";
import { PLANETS } from "./planets.js";

type Driver = ChromeGame<Game>;

/** Plays a whole match against the computer with real key events. */
export default async function play(game: Driver): Promise<void> {
  await pass(game, 1.5);
  await game.screenshot("title");
  await game.press("Enter");
  await game.waitForScene("level");

  for (const [index, { name }] of PLANETS.entries()) {
    const planet = name.toLowerCase();
    await pass(game, 0.7);
    await game.screenshot(`${planet}-transition`);
    await pass(game, 1);
    if (index === 0) await game.screenshot("countdown");
    await fly(game, planet);
    await game.screenshot(`${planet}-won`);
    await pass(game, 1.9);
    await game.waitUntil((app) => !app.scenes.get("level")?.race.isOver || app.scenes.active?.name === "result");
  }
  await pass(game, 2);
  await game.screenshot("result");
  await game.press("Enter");
  await game.waitForScene("main");
}

/** Long frames, so that a software renderer has few to draw. The fixed steps are the same. */
function pass(game: Driver, seconds: number): Promise<void> {
  return game.evaluate((app, total) => {
    for (let left = total; left > 0; left -= 0.25) app.step(Math.min(left, 0.25));
  }, seconds);
}

/** Eight times a second, steers for the handiest star, or with a good tail for the beacon. */
async function fly(game: Driver, planet: string): Promise<void> {
  let held: string | undefined;
  let hasPicture = false;
  // Between screenshots nothing is drawn, which spares a software renderer and changes nothing in the race.
  await setDrawing(game, false);
  for (let turn = 0; turn < 2000; turn++) {
    const seen = await game.evaluate((app) => {
      app.step(0.125);
      const race = app.scenes.get("level")?.race;
      if (!race) throw new Error("The level has gone in mid-race.");
      const [ship, rival] = race.ships;
      const { x, y, z } = ship.place;
      const free = race.stars.filter((star) => star.carrier !== ship).map((star) => star.place);
      const costs = free.map((to) => Math.hypot(to.x - x, to.y - y, to.z - z) * 3 + Math.abs(ship.bearing(to)));
      const target = ship.tail.length >= 7 ? race.beacon : free[costs.indexOf(Math.min(...costs))];
      const isBusy = ship.tail.length >= 5 && rival.tail.length >= 3 && rival.score > 0;
      return { bearing: ship.bearing(target) - ship.lean * 0.25, isBusy, isOver: race.isOver };
    });
    const key =
      Math.abs(seen.bearing) < 0.17 || seen.isOver ? undefined : seen.bearing < 0 ? "ArrowLeft" : "ArrowRight";
    if (held && held !== key) await game.keyUp(held);
    if (key && held !== key) await game.keyDown(key);
    held = key;
    if (seen.isOver) return showAgain(game);
    if (seen.isBusy && !hasPicture) {
      hasPicture = true;
      await showAgain(game);
      await game.screenshot(planet);
      await setDrawing(game, false);
    }
  }
  throw new Error(`The race on ${planet} did not end.`);
}

/** Switches the level's pipelines on or off. The only one without a name is the stage's own, which stays off. */
function setDrawing(game: Driver, isOn: boolean): Promise<void> {
  return game.evaluate((app, enabled) => {
    for (const pipeline of app.compositor.pipelines) if (pipeline.name) pipeline.enabled = enabled;
  }, isOn);
}

async function showAgain(game: Driver): Promise<void> {
  await setDrawing(game, true);
  await game.step();
}
