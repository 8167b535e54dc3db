import type { ChromeGame } from "greenroom-engine/chrome";
import { nextKey } from "./fixtures/pilot.js";
import type { Game } from "./game.js";

const MOST_MOVES = 200;

export default async function play(game: ChromeGame<Game>): Promise<void> {
  /** A frame is slow on a software renderer, so time passes in long ones. */
  const wait = async (seconds: number): Promise<void> => {
    for (let left = seconds; left > 0; left -= 0.25) await game.evaluate((app) => app.step(0.25));
  };
  /** Runs one frame as long as the longest stride, and says what there is to see, if the mole is still digging. */
  const stride = () =>
    game.evaluate((app) => {
      app.step(14 / 60);
      const mine = app.scenes.get("level")?.mine;
      if (mine?.state !== "digging") return null;
      const { ground, mole, beetles, isDoorOpen } = mine;
      return { tiles: ground.tiles, mole: mole.cell, beetles: beetles.map(({ cell }) => cell), isDoorOpen };
    });
  const resize = (scale: number): Promise<void> => game.page.setViewport({ width: 320 * scale, height: 200 * scale });
  /** It plays small, which is quick, and poses large. */
  const photograph = async (name: string): Promise<void> => {
    await resize(3);
    await game.evaluate((app) => app.step(0));
    await game.screenshot(name);
    await resize(1);
  };
  const confirm = async (scene: keyof Game): Promise<void> => {
    await game.press("Enter");
    await wait(1);
    await game.waitForScene(scene);
  };

  await resize(1);
  await wait(1);
  await photograph("1-title");
  await confirm("level");

  let hasPosed = false;
  for (let sight = await stride(), moves = 0; sight; sight = await stride(), moves++) {
    if (moves > MOST_MOVES) throw new Error(`The mine was not cleared in ${MOST_MOVES} moves`);
    if (moves === 30) await photograph("2-digging");
    if (sight.isDoorOpen && !hasPosed) await photograph("3-door-open");
    hasPosed = sight.isDoorOpen;
    const key = nextKey(sight);
    if (key) await game.press(key, 0);
  }
  const state = await game.evaluate((app) => app.scenes.get("level")?.mine.state);
  if (state !== "home") throw new Error(`The mole is ${state} instead of home`);

  await wait(1.5);
  await game.waitForScene("tally");
  await photograph("4-home");
  await confirm("level");
  await game.keyDown("ArrowDown");
  await wait(1);
  await game.keyUp("ArrowDown");
  await game.waitUntil((app) => Number(app.scenes.get("level")?.mine.lamp) < 85, { frames: 4000 });
  await photograph("5-lamp-low");
}
