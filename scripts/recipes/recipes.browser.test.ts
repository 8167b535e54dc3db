import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { openGame } from "greenroom-engine/chrome";
import { PNG } from "pngjs";
import { expect, onTestFinished, test } from "vitest";
import { wav } from "../../engine/audio/fixtures/wav.js";
import { sharedBrowser } from "../../engine/testing/fixtures/shared-browser.js";
import { send } from "../../engine/tooling/serve-files.js";
import { serve } from "../../engine/tooling/server.js";
import { OUT, ROOT } from "../files.js";
import { closedAfter, inRecipe, recipeFiles, recipePage } from "./recipe.fixture.js";

const browser = await sharedBrowser();
const viewport = { width: 640, height: 360 };
const GOLD = "255,215,0";

const open = (entry = "src/main.ts") => closedAfter(openGame({ entry, browser, viewport }));
const decode = (bytes) => PNG.sync.read(Buffer.from(bytes));
const colourAt = ({ data, width }, x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).join();
const row = (picture, y) => Array.from({ length: picture.width }, (_, x) => colourAt(picture, x, y));
const column = (picture, x) => Array.from({ length: picture.height }, (_, y) => colourAt(picture, x, y)).join(" ");

/** The latest frame, which is also kept in out/recipes for a person to look at. */
async function look(game, name) {
  return decode(readFileSync(await game.screenshot(join(OUT, "recipes", name))));
}

test("the loading screen's bar is as long as the progress, and the level follows it", async () => {
  inRecipe("loading-screen");
  const game = await open();
  await game.press("Enter");
  await game.waitForScene("loading");
  await game.step(10);
  const bar = row(await look(game, "loading-screen"), 188).filter((colour) => colour === GOLD);
  expect(bar.length).toBe(Math.round(300 * (await game.evaluate((app) => app.scenes.progress))));
  await game.settle();
  expect(row(await look(game, "loading-screen-level"), 188)).toContain("51,170,119");
});

test("the pause menu comes up when the window loses the focus, once, over a blurred level", async () => {
  inRecipe("pause-menu");
  const game = await open();
  await game.step(20);
  const shades = async (name) =>
    new Set(
      column(await look(game, name), 64)
        .split(" ")
        .slice(40),
    ).size;
  expect(await shades("pause-menu-level")).toBeLessThan(6);
  for (let time = 0; time < 2; time++) {
    await game.evaluate(() => void dispatchEvent(new Event("blur")));
    await game.step(2);
  }
  expect(game.visited).toEqual(["main", "pause"]);
  expect(await shades("pause-menu")).toBeGreaterThan(15);
});

test("the tiles start as the old picture, fall from the left, outlive a lost context and end as the new", async () => {
  inRecipe("own-transition");
  const game = await open();
  const reach = async (progress) => {
    const now = await game.evaluate((app) => app.scenes.transition.progress);
    await game.step(Math.round(60 * (progress - now)));
  };
  await game.step();
  const day = await look(game, "own-transition-day");
  await game.press("Enter");
  await game.step();
  const start = await look(game, "own-transition-start");
  await reach(0.45);
  const middle = await look(game, "own-transition");
  await game.evaluate(async (app) => {
    const { gl } = app.gpu;
    const loser = gl.getExtension("WEBGL_lose_context");
    const heard = (type) =>
      new Promise((done) => gl.canvas.addEventListener(type, () => setTimeout(done), { once: true }));
    loser.loseContext();
    await heard("webglcontextlost");
    loser.restoreContext();
    await heard("webglcontextrestored");
  });
  await reach(0.8);
  const late = await look(game, "own-transition-late");
  await reach(59 / 60);
  const end = await look(game, "own-transition-end");
  await game.settle();
  const night = await look(game, "own-transition-night");

  expect([column(start, 100), column(start, 470)]).toEqual([column(day, 100), column(day, 470)]);
  expect([colourAt(middle, 20, 10), column(middle, 630)]).toEqual([colourAt(night, 20, 10), column(day, 630)]);
  expect(column(late, 130)).toBe(column(night, 130));
  expect(column(late, 620)).not.toBe(column(night, 620));
  expect(end.data.equals(night.data)).toBe(true);
  expect(column(day, 470)).not.toBe(column(night, 470));
  await game.assertNoLeaks(() => game.press("Enter").then(() => game.settle()));
});

/** The recipe's game, with its sound rendered offline. `hear(seconds)` runs the sound on to that time. */
const ON_TAPE = `import { Mixer } from "greenroom-engine";
  import createGame from "./main.js";
  const context = new OfflineAudioContext(1, 12800 * 6, 12800);
  let rendering;
  globalThis.hear = async (seconds) => {
    const stop = seconds < 6 ? context.suspend(seconds) : rendering;
    if (rendering) context.resume();
    else rendering = context.startRendering();
    return [...((await stop)?.getChannelData(0) ?? [])].filter((_, index) => index % 1280 === 0);
  };
  export default (options) => {
    const app = createGame(options);
    app.use(Mixer).configure({ context });
    return app;
  };`;

test("a piece plays on through a change, dips in the pause, and crossfades to another", async () => {
  // The town's level rises by 0.1 a second, so it tells how far the piece has played.
  const town = Buffer.from(wav(0, 8));
  for (let i = 0; i < 64_000; i++) town.writeInt16LE(Math.round((32767 * i) / 80_000), 44 + 2 * i);
  inRecipe("music", { "src/tape.ts": ON_TAPE, "src/music/town.mp3": town, "src/music/cave.mp3": wav(-0.5, 1) });
  const game = await open("src/tape.ts");
  const hear = (seconds) => game.evaluate((_, seconds) => globalThis.hear(seconds), seconds);
  for (const [index, code] of ["Enter", "Escape", "Escape", "Enter"].entries()) {
    await game.step(2);
    await hear(index + 1);
    await game.press(code);
    await game.settle();
  }
  await game.step(2);
  const tenths = await hear(6);
  const gain = tenths[10] / 0.1;
  expect(gain).toBeGreaterThan(0.3);
  const levels = [15, 25, 35, 45, 55].map((tenth) => tenths[tenth] / gain);
  expect(levels).toEqual([0.15, 0.25 / 4, 0.35, (0.45 - 0.5) / 2, -0.5].map((level) => expect.closeTo(level, 2)));
});

test("the workflow's test stores its picture, and in CI fails on another with a diff", async () => {
  const { write, path } = inRecipe("chrome-in-ci", { "package.json": '{ "type": "module" }' });
  const files = recipeFiles("chrome-in-ci");
  const args = /run: npx tsx (.*)/.exec(files[".github/workflows/test.yml"])[1].split(" ");
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  // Its paths stand in for the installed package.
  const env = { ...process.env, TSX_TSCONFIG_PATH: join(ROOT, "tsconfig.json"), GREENROOM_UPDATE: "" };
  const run = (CI) =>
    promisify(execFile)(process.execPath, ["--import", tsx, ...args], { cwd: path, env: { ...env, CI } });

  await run("");
  expect(colourAt(decode(readFileSync("test/baselines/lit.png")), 480, 240)).toBe(GOLD);
  write({ "src/main.ts": files["src/main.ts"].replace('"gold"', '"orange"') });
  await expect(run("true")).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining("IMAGE_MISMATCH") });
  expect(["out/lit.actual.png", "out/lit.diff.png"].map(existsSync)).toEqual([true, true]);
});

test("the archive plays from a subfolder, and a tab that outlives an update offers to reload", async () => {
  const { greenroom, write } = inRecipe("publishing");
  let site = {};
  const upload = async () => {
    expect(await greenroom(.../^npx greenroom (.*)/m.exec(recipePage("publishing"))[1].split(" "))).toMatchObject({
      code: 0,
    });
    site = unzipSync(readFileSync("dist.zip"));
  };
  const missed = [];
  const server = await serve((path, _, response) => {
    const name = path.replace("/html/123/", "") || "index.html";
    if (site[name]) return send(response, name, site[name]);
    missed.push(name);
    response.writeHead(404).end();
  });
  const context = await browser.createBrowserContext();
  onTestFinished(() => context.close().then(server.close));
  const tab = await context.newPage();
  await tab.setViewport({ width: 160, height: 90 });
  // Widgets are mirrored inside the canvas, for screen readers.
  const pressButton = async (text) => {
    await tab.waitForFunction(
      (text) => document.querySelector("canvas")?.innerHTML.includes(text),
      { polling: 20 },
      text,
    );
    await tab.keyboard.press("Enter");
  };

  await upload();
  await tab.goto(`${server.url}html/123/`);
  write({ "src/level.ts": recipeFiles("publishing")["src/level.ts"].replace("this.age", "-this.age") });
  await upload();
  await pressButton("Play");
  await pressButton("Reload");
  expect(new Set(missed)).toEqual(new Set([expect.stringMatching(/^level-\w+\.js$/)]));
  await pressButton("Play");
  await expect.poll(async () => colourAt(decode(await tab.screenshot()), 80, 45), { timeout: 100_000 }).toBe(GOLD);
});
