import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { type ServedFile, useBrowser } from "../test/browser.js";
import { SEED } from "../test/fuzz.js";
import { describeGrowth, liveBytes, total } from "./heap.js";
import { SCALE } from "./scale.js";
import { COLORS } from "./site.js";
import type * as page from "./tour.js";

/** Each has one context loss. The heap is measured after each fifth of them, of which the first is the warm-up. */
const ROUNDS = 5 * Math.ceil(20 * SCALE);
const CHANGES_A_ROUND = 100;
const PIXEL_RATIOS = [1.25, 2, 3];
/** Bytes. Over the 8,000 changes after a full run's warm-up this is 12 each, the size of the smallest object. */
const MOST_GROWTH = 96_000;

const files: Record<string, ServedFile> = {
  "busy.png": (_, response) => response.writeHead(503).end(),
  "empty.png": "",
  "page.png": "<!doctype html>",
  "broken.png": (_, response) =>
    response.writeHead(200, { "Content-Length": 99 }).write("cut", () => response.destroy()),
};
for (const [name, color] of Object.entries(COLORS)) {
  const png = new PNG({ width: 8, height: 8 });
  png.data.fill(Buffer.from(color));
  const bytes = PNG.sync.write(png);
  files[name] = bytes;
  files[`slow/${name}`] = async (_, response): Promise<void> => {
    await sleep(15);
    response.write(bytes.subarray(0, 30));
    await sleep(15);
    response.end(bytes.subarray(30));
  };
}

const browser = useBrowser<typeof page>({ modules: ["scripts/soak/tour.ts"], files });

test("scene changes, resizes, bad downloads and context losses leave the page as it was", async () => {
  const devTools = await browser.devTools();
  const setRatio = (deviceScaleFactor: number): Promise<void> =>
    browser.page.setViewport({ width: 64, height: 64, deviceScaleFactor });
  const wander = (): Promise<void> =>
    browser.run((kit, changes) => (kit.state.tour as page.Tour).wander(changes), CHANGES_A_ROUND / 2);
  const rest = (): Promise<page.Survey> => browser.run((kit) => (kit.state.tour as page.Tour).rest());

  await setRatio(1);
  await browser.run((kit, seed) => {
    const tour = new kit.Tour(kit, seed);
    kit.state.tour = tour;
    return tour.app.start();
  }, SEED);
  const start = await rest();
  const pixel = (x: number, y: number): number[] => [...start.picture].splice((y * 32 + x) * 4, 3);
  expect(start.faults).toEqual([]);
  expect(pixel(10, 12), "the sprite").toEqual([expect.toSatisfy((red) => red > 200), 0, 0]);
  expect(pixel(16, 12), "the panel").toEqual([0x00, 0x44, 0x88]);

  const heaps: Map<string, number>[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    // A loss frees whatever had leaked, so it comes first, and the count of objects last.
    await browser.run((kit) => (kit.state.tour as page.Tour).loseContext());
    await wander();
    await setRatio(PIXEL_RATIOS[round % PIXEL_RATIOS.length]);
    await wander();
    await setRatio(1);
    const { picture, ...counted } = await rest();
    expect({ ...counted, picture: start.picture }, `after round ${round}`).toEqual(start);
    expect(`${picture}` === `${start.picture}`, `the first picture is back after round ${round}`).toBe(true);
    if (round % (ROUNDS / 5) === 0) heaps.push(await liveBytes(devTools));
  }

  const { counts, left } = await browser.run((kit) => {
    const { app, counts } = kit.state.tour as page.Tour;
    app.dispose();
    return { counts, left: [kit.liveGlObjects(), kit.listeners()] };
  });
  const sizes = heaps.map(total);
  const growth = describeGrowth(heaps[0], heaps[4]);
  console.log({ ...counts, objects: start.objects, listeners: start.listeners.length, heap: sizes, growth });
  expect(left, "GL objects and listeners after dispose").toEqual([{}, []]);
  expect(counts.changes).toBeGreaterThanOrEqual(ROUNDS * CHANGES_A_ROUND);
  expect(Math.max(...sizes) - sizes[0], growth).toBeLessThan(MOST_GROWTH);
});
