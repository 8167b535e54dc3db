import { join } from "node:path";
import { PNG } from "pngjs";
import { afterAll, expect, test } from "vitest";
import { startCommand } from "../../cli/fixtures/command.js";
import { makeFolder } from "../../cli/fixtures/folder.js";
import { watchGl } from "../chrome/gl-watch.js";
import { watchListeners } from "../chrome/listener-watch.js";
import { pageSource } from "../chrome/page-source.js";
import { sharedBrowser } from "../fixtures/shared-browser.js";
import { record, writeRecording } from "../index.js";

// The picture's red is twice the number of steps so far. Nothing but a recorded key leads to the error.
const folder = makeFolder({
  "package.json": "{}",
  "main.js": `import { Application, crossfade, Saves, Scene } from "greenroom-engine";
  class Dial extends Scene {
    fixedUpdate() {
      if (this.input.pressed("go")) this.scenes.loadAndActivate("<b>cave", { transition: crossfade({ duration: 0.1 }) });
      if (this.input.pressed("fail")) throw new Error("<i>It broke");
      this.app.use(Saves).slot("count", { initial: { steps: 0 } }).update((data) => void data.steps++);
    }
    draw(g) { g.rect(0, 0, 64, 64, (this.app.stats.steps * 2) << 16); }
  }
  export default function createGame(options) {
    const app = new Application({ width: 64, height: 64, actions: { go: ["Space"], fail: ["ArrowRight"] }, ...options });
    app.scenes.register("main", Dial).register("<b>cave", Dial);
    return app;
  }`,
});
const script = async (game) => {
  await game.step(20);
  await game.press("Space");
  await game.step(60 - game.app.stats.frames);
  await game.press("ArrowRight");
  await game.step(101 - game.app.stats.frames);
};
const file = join(folder.path, "bug.replay");
await writeRecording(file, await record(join(folder.path, "main.js"), script, { expectErrors: ["HOOK_FAILED"] }));
const command = startCommand(["replay", file, folder.path, "--watch", "--port", "0", "--json"]);
const { url } = JSON.parse(await command.firstLine());
const context = await (await sharedBrowser()).createBrowserContext();
const page = await context.newPage();
const pageErrors = [];
page.on("pageerror", (error) => pageErrors.push(error));
await page.setViewport({ width: 640, height: 400 });
await page.evaluateOnNewDocument(
  `globalThis.gl = ${pageSource(watchGl)}(); globalThis.ears = ${pageSource(watchListeners)}();`,
);
await page.goto(url);
afterAll(() => Promise.all([context.close(), command.stop("SIGINT")]).finally(folder.remove));

const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 30 });
const text = (id) =>
  page.$eval(`>>> #${id}`, (part) => (part.checkVisibility() ? part.textContent : "")).catch(() => "");
async function shows(frame) {
  await soon(() => text("frame")).toBe(`Frame ${frame} of 100`);
  await soon(() => page.evaluate(() => app.stats.frames)).toBe(frame + 1);
  await soon(() => text("seeking")).toBe("");
}
async function red() {
  const clip = { x: 320, y: 20, width: 1, height: 1 };
  return PNG.sync.read(Buffer.from(await page.screenshot({ clip }))).data[0];
}

test("it is served on loopback, plays by itself, and pauses at the error, which it shows as text", async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await shows(60);
  expect(await text("verdict")).toBe("The recorded error came again at frame 60");
  expect(await text("message")).toContain("<i>It broke");
  expect([await text("scenes"), await text("held"), await red()]).toEqual(["main<b>cave", "ArrowRight", 122]);
});

test("keys step it both ways and go from mark to mark, and the picture follows", async () => {
  for (const [key, frame] of [
    ["ArrowLeft", 59],
    ["End", 100],
    ["Home", 0],
    ["ArrowRight", 1],
    ["ArrowDown", 21],
    ["ArrowDown", 60],
  ]) {
    await page.keyboard.press(key);
    await shows(frame);
    expect(await red()).toBe(2 * (frame + 1));
    if (frame < 60) expect(await text("verdict")).toBe("");
  }
});

test("the mouse seeks on the timeline, goes to a flag, and plays to the end", async () => {
  const { x, y, width } = await (await page.$(">>> #slider")).boundingBox();
  await page.mouse.click(x + 0.1 * width, y + 10);
  await shows(10);
  await page.click(">>> #flags button");
  await shows(60);
  await page.click(">>> #play");
  await shows(100);
});

test("seeking back and forth leaves no GL object, listener, element or save behind", async () => {
  const census = () =>
    page.evaluate(() => [
      gl.liveObjects(),
      gl.contexts().length,
      ears.list(),
      document.body.outerHTML,
      localStorage.length,
    ]);
  const thereAndBack = async () => {
    for (const [key, frame] of [
      ["Home", 0],
      ["End", 100],
    ]) {
      await page.keyboard.press(key);
      await shows(frame);
    }
  };
  await thereAndBack();
  const before = await census();
  await page.evaluate("void (globalThis.first = new WeakRef(app))");
  for (let turn = 0; turn < 4; turn++) await thereAndBack();
  expect(await census()).toEqual(before);
  expect([before.at(-1), await page.evaluate(() => gl.takeErrors()), pageErrors]).toEqual([0, [], []]);
  const session = await page.createCDPSession();
  await session.send("Runtime.discardConsoleEntries");
  await session.send("HeapProfiler.collectGarbage");
  expect(await page.evaluate(() => !first.deref())).toBe(true);
});
