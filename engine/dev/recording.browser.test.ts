import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startCommand } from "../cli/fixtures/command.js";
import { makeFolder } from "../cli/fixtures/folder.js";
import { run } from "../cli/run.js";
import { sharedBrowser } from "../testing/fixtures/shared-browser.js";
import { parseRecording, replay } from "../testing/index.js";

const game = (complaint) => `import { Application, Saves, Scene } from "greenroom-engine";
class Shop extends Scene {
  x = 0;
  async load() { this.stock = await this.assets.json("stock.json"); }
  fixedUpdate() {
    this.x += this.random.next();
    if (this.input.pressed("sell") && !this.stock.pop()) throw new Error("${complaint}");
  }
  hashState(hasher) { hasher.add(this.x, this.stock); }
}
export default function createGame(options) {
  const app = new Application({ width: 64, height: 64, actions: { sell: ["KeyS"] }, ...options });
  app.scenes.register("main", Shop);
  return app;
}`;
const files = { "package.json": "{}", "main.js": game("The bag is empty"), "stock.json": '["axe"]' };
const browser = await sharedBrowser();
const folder = makeFolder(files);
const context = await browser.createBrowserContext({
  downloadBehavior: { policy: "allow", downloadPath: folder.path },
});
const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 40 });
afterAll(() => context.close().finally(folder.remove));

async function openUnderDev(path) {
  const dev = startCommand(["dev", path, "--port", "0", "--json"]);
  const page = await context.newPage();
  onTestFinished(() => page.close().finally(() => dev.stop("SIGINT")));
  await page.goto(JSON.parse(await dev.firstLine()).url);
  await page.waitForFunction(() => globalThis.app?.scenes.active && app.stats.steps > 30);
  return page;
}

async function sell(page) {
  await page.keyboard.press("KeyS");
  await page.waitForFunction((steps) => app.stats.steps > steps + 1, {}, await page.evaluate("app.stats.steps"));
}

test("the overlay offers the recording of an error, and says when a hot reload has kept the error out of it", async () => {
  const page = await openUnderDev(folder.path);
  const offer = () => page.evaluate(() => document.querySelector("#greenroom-recording")?.textContent);
  await sell(page);
  expect(await offer()).toBeUndefined();
  await sell(page);
  await page.click("#greenroom-recording button");
  const file = join(folder.path, "bug.replay");
  await soon(() => existsSync(file)).toBe(true);

  const said = [];
  const tell = (text) => said.push(text);
  expect(await run(["replay", file, folder.path], tell, tell)).toBe(0);
  expect(await run(["replay", file, folder.path, "--strict"], tell, tell)).toBe(1);
  for (const text of said) expect(text).toMatch(/recorded error came again at frame \d+:\n.*The bag is empty/);

  await page.evaluate(() => Object.assign(app.scenes.active, { isOld: true }) && 0);
  folder.write({ "main.js": game("Nothing to sell") });
  await page.waitForFunction(() => app.scenes.active && !app.scenes.active.isOld);
  await sell(page);
  await sell(page);
  expect(await offer()).toContain("This error is not in the recording, which stops at the first hot reload");
});

test("recordLive works there too, and gives what came before a hot reload", async () => {
  const own = makeFolder({
    ...files,
    "index.html": '<!doctype html><canvas></canvas><script type="module" src="page.js"></script>',
    "page.js": `import { formatRecording, recordLive } from "greenroom-engine/testing";
      import createGame from "./main.js";
      const live = await recordLive(createGame, { canvas: document.querySelector("canvas") });
      globalThis.take = async () => formatRecording(await live.recording());`,
  });
  onTestFinished(own.remove);
  const page = await openUnderDev(own.path);
  await sell(page);
  const recording = parseRecording(await page.evaluate("take()"));
  expect((await replay(join(own.path, "main.js"), recording)).hashes).toEqual(recording.final);

  await page.evaluate("delete globalThis.take");
  own.write({ "main.js": game("Nothing to sell") });
  await page.waitForFunction("globalThis.take");
  const later = parseRecording(await page.evaluate("take()"));
  expect(later.ended).toBe("hot-reload");
  expect((await replay(join(own.path, "main.js"), later)).steps).toBeGreaterThanOrEqual(recording.steps);
});
