import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openGame } from "../../testing/chrome/index.js";
import { sharedBrowser } from "../../testing/fixtures/shared-browser.js";
import { bootGame } from "../../testing/index.js";
import { idiomsGame, SEEN, viteProject } from "./idioms.fixture.js";

const folder = viteProject(idiomsGame());
const entry = join(folder.path, "src/main.ts");
afterAll(folder.remove);

test("Vite's idioms work in Node, and the process's environment is left alone", async () => {
  const before = { ...process.env };
  const game = await bootGame(entry);
  expect(game.app.scenes.active.seen).toEqual(SEEN);
  expect({ ...process.env }).toEqual(before);
  await game.close();
});

test("Vite's idioms work in Chrome, with workers and styles", async () => {
  const game = await openGame({ entry, browser: await sharedBrowser(), viewport: { width: 16, height: 16 } });
  expect(await game.evaluate((app) => app.scenes.active.seen)).toEqual({ ...SEEN, workers: [2, 2, 2], cursor: "help" });
  await game.close();
});
