import { join } from "node:path";
import { type ChromeGame, openGame } from "greenroom-engine/chrome";
import { expect, test } from "vitest";
import { Random } from "../../engine/core/random.js";
import { COURSES, type Game, MIDDLE } from "../../samples/marble/game.js";
import { SAMPLES } from "../samples/catalogue.js";
import { SEED } from "../test/fuzz.js";
import { describeGrowth, liveBytes, total } from "./heap.js";
import { loseContext } from "./lose-context.js";
import { SCALE } from "./scale.js";

/** The first is the warm-up. */
const ROUNDS = 2 + Math.ceil(10 * SCALE);
const CHANGES_A_ROUND = 6;
/** Bytes a round. One level that stayed in memory would be ten times as much. */
const MOST_GROWTH = 50_000;
const VIEWPORT = { width: 160, height: 90 };

test("the three.js and PixiJS sample is toured through changes, resizes and context losses, and leaves nothing", async () => {
  const entry = join(SAMPLES, "marble/main.ts");
  const game = await openGame<Game>({ entry, viewport: VIEWPORT, drawEvery: 20, seed: SEED });
  const random = new Random(SEED);
  const devTools = await game.page.createCDPSession();
  const rest = async (): Promise<{ census: unknown; picture: string }> => {
    await game.resize(VIEWPORT.width, VIEWPORT.height, 1);
    await game.evaluate((app) => void app.scenes.loadAndActivate("main"));
    await game.settle();
    await game.step(2);
    return { census: await game.census(), picture: Buffer.from(await game.picture()).toString("base64") };
  };

  try {
    const rests = [];
    const heaps = [];
    for (let round = 0; round < ROUNDS; round++) {
      // A loss frees whatever had leaked, so it comes first, and the count of objects last.
      await loseContext(game);
      await game.press("Enter");
      await game.waitForScene("level");
      for (let change = 0; change < CHANGES_A_ROUND; change++) await wander(game, random, change % COURSES.length);
      rests.push(await rest());
      expect(rests[round].census, `after round ${round}`).toEqual(rests[0].census);
      expect(rests[round].picture === rests[0].picture, `the title's picture is back after round ${round}`).toBe(true);
      if (round === 1 || round === ROUNDS - 1) heaps.push(await liveBytes(devTools));
    }
    const growth = describeGrowth(heaps[0], heaps[1]);
    console.log({
      rounds: ROUNDS,
      scenes: game.visited.length,
      census: rests[0].census,
      heap: heaps.map(total),
      growth,
    });
    expect(total(heaps[1]) - total(heaps[0]), growth).toBeLessThan(MOST_GROWTH * (ROUNDS - 2));
  } finally {
    await game.close();
  }
});

/** Enters a course, rolls about, and restarts it from the pause menu. The next call overtakes that transition. */
async function wander(game: ChromeGame<Game>, random: Random, index: number): Promise<void> {
  await game.evaluate(
    (app, index, behaviour) => void app.scenes.loadAndActivate("level", { args: { index, scores: [] }, behaviour }),
    index,
    random.pick(["unload-first", "unload-after"] as const),
  );
  await game.settle();
  await game.gamepadStick("left", random.range(-1, 1), random.range(-1, 0));
  await game.step(random.int(5, 40));
  await game.gamepadStick("left", 0, 0);
  await game.press("Escape");
  await game.waitForScene("pause");
  if (random.chance(0.5)) await game.resize(random.int(60, 200), random.int(60, 120), random.pick([1, 1.5, 2]));
  await game.settle();
  await game.draw();
  await game.click(MIDDLE, 292);
  await game.step(random.int(3, 20));
}
