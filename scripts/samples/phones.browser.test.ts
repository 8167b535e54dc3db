import { join } from "node:path";
import { openGame } from "greenroom-engine/chrome";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { sharedBrowser } from "../../engine/testing/fixtures/shared-browser.js";
import { SAMPLES } from "./catalogue.js";

const browser = await sharedBrowser();
const UPRIGHT = { width: 390, height: 780, hasTouch: true, isMobile: true };

async function open(name, options) {
  const game = await openGame({ entry: join(SAMPLES, name, "main.ts"), browser, viewport: UPRIGHT, ...options });
  onTestFinished(() => game.close());
  await game.step(4, 0.25);
  return game;
}

const pixelsOf = async (game) =>
  new Uint32Array(new Uint8Array(PNG.sync.read(Buffer.from(await game.picture())).data).buffer);

test("on an upright phone the walls of bricks are at the screen's edges, and there are no bars", async () => {
  const game = await open("bricks");
  expect(await game.evaluate((app) => app.input.lastDevice)).toBe("touch");
  await game.tap(320, 332);
  await game.waitForScene("level");
  await game.settle();
  const pixels = await pixelsOf(game);
  const row = [...pixels.subarray(300 * UPRIGHT.width, 301 * UPRIGHT.width)];
  const isBright = (pixel) => ((pixel >> 16) & 255) > 160;
  expect(row.findLastIndex(isBright) - row.findIndex(isBright)).toBeGreaterThan(0.95 * UPRIGHT.width);
  expect(pixels).not.toContain(0xff000000);
});

test("at a phone's uneven scale, retro has no colour that it lacks at its own size", async () => {
  const game = await open("retro");
  const onPhone = new Set(await pixelsOf(game));
  await game.resize(320, 200);
  await game.step(1, 0);
  const atOwnSize = new Set([0xff000000, ...(await pixelsOf(game))]);
  expect(onPhone.size).toBeGreaterThan(30);
  expect([...onPhone].filter((color) => !atOwnSize.has(color))).toEqual([]);
});
