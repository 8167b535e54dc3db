import type { ChromeGame } from "greenroom-engine/chrome";
import type { Game } from "./game.js";
import { PLANETS } from "./planets.js";

type Driver = ChromeGame<Game>;

/** Plays a whole match against the computer with real key events. */
export default async function play(game: Driver): Promise<void> {
  await game.step(90);
  await game.screenshot("title");
  await game.press("Enter");
  await game.waitForScene("level");

  for (const [index, { name }] of PLANETS.entries()) {
    const planet = name.toLowerCase();
    await game.step(42);
    await game.screenshot(`${planet}-transition`);
    await game.step(60);
    if (index === 0) await game.screenshot("countdown");
    await fly(game, planet);
    await game.screenshot(`${planet}-won`);
    await game.step(114);
    await game.waitUntil((app) => !app.scenes.get("level")?.race.isOver || app.scenes.active?.name === "result");
  }
  await game.step(120);
  await game.screenshot("result");
  await game.press("Enter");
  await game.waitForScene("main");
}

/** Eight times a second, steers for the handiest star, or with a good tail for the beacon. */
async function fly(game: Driver, planet: string): Promise<void> {
  let held: string | undefined;
  let hasPicture = false;
  for (let turn = 0; turn < 2000; turn++) {
    await game.step(1, 0.125);
    const seen = await game.evaluate((app) => {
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
    if (seen.isOver) return;
    if (seen.isBusy && !hasPicture) {
      hasPicture = true;
      await game.screenshot(planet);
    }
  }
  throw new Error(`The race on ${planet} did not end.`);
}
