import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";
import { connect } from "puppeteer";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";
import { launchBrowser, openGame } from "./index.js";

const endpoint = inject("browserEndpoint");
const browser = await (endpoint ? connect({ browserWSEndpoint: endpoint }) : launchBrowser());
const scratch = await mkdtemp(join(tmpdir(), "greenroom é "));
afterAll(async () => {
  await (endpoint ? browser.disconnect() : browser.close());
  await rm(scratch, { recursive: true });
});

async function open(entry = fileURLToPath(new URL("fixtures/probe/main.ts", import.meta.url))) {
  const game = await openGame({ entry, browser, viewport: { width: 128, height: 128 }, screenshots: scratch });
  onTestFinished(() => game.close().catch(() => {}));
  return game;
}

test("real keys play a game through a load and a transition, and screenshots show it", async () => {
  const game = await open();
  const colour = async (name) => [...PNG.sync.read(await readFile(await game.screenshot(name))).data.subarray(0, 3)];
  await game.step();
  expect(await colour("title")).toEqual([255, 0, 0]);
  await game.press("Enter");
  await game.waitForScene("level");
  await game.settle();
  expect(await colour("level")).toEqual([0, 0, 255]);
  expect(game.visited).toEqual(["main", "level"]);
  await game.close();
  expect(game.page.isClosed()).toBe(true);
});

test("awaited code continues between frames, and clicks and taps arrive", async () => {
  const game = await open();
  await game.step(130);
  expect(await game.evaluate((app, key) => app.scenes.active[key], "framesAwaited")).toBe(130);
  await game.click(20, 40);
  await game.tap(100, 60);
  expect(await game.evaluate((app) => app.scenes.active.presses)).toEqual([
    [10, 20],
    [50, 30],
  ]);
});

test("each kind of fault fails the call that meets it", async () => {
  const game = await open();
  const fails = (call, code, message) =>
    expect(call).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
  const stepAfter = (sabotage) => game.evaluate(sabotage).then(() => game.step());
  await fails(game.waitForScene("level", { frames: 3 }), "WAIT_TIMED_OUT", /"level".* 3 frames.*main/);

  for (const [message, sabotage] of [
    ["Page error: SyntaxError", () => queueMicrotask(() => JSON.parse("?"))],
    ["nobody awaits", () => void Promise.reject(new Error("nobody awaits"))],
    ["GL error INVALID_ENUM", () => document.querySelector("canvas").getContext("webgl2").enable(0)],
    [
      "thrown in a hook",
      (app) => void Object.assign(app.scenes.active, { update: () => undefined["thrown in a hook"] }),
    ],
  ]) {
    await game.step();
    await fails(stepAfter(sabotage), "GAME_FAILED", message);
  }

  await game.evaluate(() => void document.querySelector("canvas").getContext("webgl2").createTexture());
  await fails(game.close(), "GAME_FAILED", /left after dispose\(\): 1 texture$/);
  expect(game.page.isClosed()).toBe(true);
});

test.for([
  ["missing.ts", undefined, "does not exist"],
  ["unnamed.ts", "export const createGame = 1;", 'import "default"'],
  ["number.ts", "export default 1;", "must default-export createGame"],
  ["throws.ts", 'export default 1; throw new Error("at import");', "at import"],
])("a bad entry is refused with its cause: %s", async ([name, source, message]) => {
  if (source) await writeFile(join(scratch, name), source);
  await expect(open(join(scratch, name))).rejects.toThrow(message);
});
