import { join } from "node:path";
import { build, createServer } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { png } from "../../cli/fixtures/hot-game.js";
import { sharedBrowser } from "../../testing/fixtures/shared-browser.js";
import { bootGame } from "../../testing/index.js";
import { viteProject } from "../../tooling/vite/idioms.fixture.js";
import { runningEngine } from "../../tooling/vite/plugins.js";
import { sitting } from "../fixtures/sitting.js";
import { greenroom } from "./index.js";

// A project in the shape of Vite's starter. The game's top row shows, 16 pixels each: code, an import, a public file.
const folder = viteProject({
  "index.html": '<!doctype html><body style="margin: 0"><script type="module" src="/src/main.ts"></script></body>',
  "top.html": '<!doctype html><body style="margin: 0"><script type="module" src="/src/top.ts"></script></body>',
  "public/level.json": '{ "colour": "#ff0" }',
  "src/ship.png": png(0, 0, 255),
  "src/sky.frag":
    '#version 300 es\nprecision mediump float;\nout vec4 colour;\n#include "tint.glsl"\nvoid main() { colour = vec4(1, 0, 1, 1) * TINT; }',
  "src/tint.glsl": "#define TINT vec4(1)",
  "src/main.ts": `
    import createGame from "./game.ts";
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style.cssText = "width: 64px; height: 64px";
    // As React's StrictMode does.
    createGame({ canvas }).dispose();
    document.querySelector("output").remove();
    document.body.append(Object.assign(document.createElement("output"), { value: "the page's" }));
    const app = createGame({ canvas });
    app.scenes.on("activate", () => (globalThis.heard = (globalThis.heard ?? 0) + 1));
    await app.start();`,
  "src/top.ts": `
    import { Application } from "greenroom-engine";
    import Level from "./level.ts";
    document.body.innerHTML = '<canvas style="width: 64px; height: 64px"></canvas>';
    const app = new Application({ width: 64, height: 64, canvas: document.querySelector("canvas"), baseUrl: "/play/" });
    app.scenes.register("main", Level);
    await app.start();`,
  "src/game.ts": `
    import { Application, label, Widgets } from "greenroom-engine";
    import fragment from "./sky.frag";
    class Sky {
      constructor(app) {
        const pass = app.gpu.pass({ fragment });
        app.createPipeline({ layer: "ui", viewport: { x: 0, y: 32, width: 64, height: 32 }, draw: () => pass.draw() });
      }
    }
    export default (options) => {
      const app = new Application({ width: 64, height: 64, baseUrl: import.meta.env.BASE_URL, ...options });
      app.use(Sky);
      if (options.canvas) options.canvas.after(document.createElement("output"));
      app.use(Widgets).add(label("", { id: "score" }));
      app.scenes.register("main", { import: () => import("./level.ts") });
      return app;
    };`,
  "src/level.ts": `
    import { Scene } from "greenroom-engine";
    import ship from "./ship.png";
    class Purse {
      coins = 0;
      worth = () => this.coins * 1;
    }
    export default class Level extends Scene {
      score = 0;
      async load() { this.files = { ship: await this.assets.texture(ship), level: await this.assets.json("level.json") }; }
      activate() { this.purse = this.app.use(Purse); }
      draw(g) {
        g.rect(0, 0, 16, 16, "#f00");
        g.sprite(this.files.ship, 24, 8);
        g.rect(32, 0, 16, 16, this.files.level.colour);
      }
      saveHotReloadState(state) { state.set("score", this.score); }
      restoreHotReloadState(state) { this.score = state.get("score"); }
    }`,
});
const config = { root: folder.path, base: "/play/", configFile: false, logLevel: "silent" };
// By default Vite's watcher drops a change that comes within 50 ms of the one before, which only a test can do.
const watch = { awaitWriteFinish: { stabilityThreshold: 10, pollInterval: 5 } };
const server = await createServer({ ...config, plugins: [greenroom()], server: { host: "127.0.0.1", port: 0, watch } });
const [url] = (await server.listen()).resolvedUrls.local;
const context = await (await sharedBrowser()).createBrowserContext();
const page = await context.newPage();
afterAll(() => Promise.all([context.close(), server.close()]).finally(folder.remove));

const PLACES = { code: [8, 8], image: [24, 8], level: [40, 8], sky: [32, 48] };
const { replace, edit, colours, errors, soon } = sitting(folder, page, PLACES);
const state = () =>
  page.evaluate(() => {
    const { score, purse } = app.scenes.active;
    return { score, coins: purse.coins, canvases: document.querySelectorAll("canvas").length };
  });
const KEPT = { score: 42, coins: 5, canvases: 1 };

async function open(path) {
  await page.setViewport({ width: 64, height: 64 });
  await page.goto(url + path, { timeout: 120_000 });
  await page.waitForFunction(() => globalThis.app?.scenes.active, { timeout: 120_000 });
  await page.evaluate(() => void Object.assign(Object.assign(app.scenes.active, { score: 42 }).purse, { coins: 5 }));
}

// The tests are one sitting at the editor, in order.
test("a first save that does not build leaves the game running, and the next one takes effect", async () => {
  await open("");
  await soon(colours).toEqual({ code: "ff0000", image: "0000ff", level: "ffff00", sky: "ff00ff" });
  edit("src/level.ts", '"#f00"', "= 1");
  await page.waitForSelector("vite-error-overlay");
  edit("src/level.ts", "= 1", '"#0f0"');
  await soon(colours).toMatchObject({ code: "00ff00" });
  expect(await state()).toEqual(KEPT);
});

test.for([
  ["an imported image", () => replace("src/ship.png", png(255, 255, 255)), { image: "ffffff" }],
  ["a public file", () => edit("public/level.json", "#ff0", "#00f"), { level: "0000ff" }],
  ["a service's shader", () => edit("src/sky.frag", "1, 0, 1", "0, 1, 1"), { sky: "00ffff" }],
  ["a file that a shader includes", () => edit("src/tint.glsl", "(1)", "(1, 1, 0, 1)"), { sky: "00ff00" }],
])("saving %s shows, with the state kept", async ([, save, change]) => {
  const before = await colours();
  save();
  await soon(colours).toEqual({ ...before, ...change });
  expect(await state()).toEqual(KEPT);
  expect(await errors()).toBeUndefined();
});

test("an element that createGame adds is there once after all those saves, and so is the page's own", async () => {
  expect(await page.$$eval("output", (all) => all.map(({ value }) => value))).toEqual(["", "the page's"]);
});

test("a service's arrow method gets its new code, and the page's own listener hears on", async () => {
  const heard = await page.evaluate("heard");
  edit("src/level.ts", "coins * 1", "coins * 2");
  await soon(() => page.evaluate(() => app.scenes.active.purse.worth())).toBe(10);
  await soon(() => page.evaluate("heard")).toBe(heard + 1);
});

test.for([
  ["the entry", "src/game.ts", "class Sky"],
  ["createGame", "src/game.ts", "return app;"],
  ["a scene's module", "src/level.ts", "class Purse"],
])("an error in %s shows while the game runs, and clears when fixed", async ([, file, before]) => {
  edit(file, before, `throw new Error("unfinished"); ${before}`);
  await soon(errors).toContain("unfinished");
  await page.evaluate(() => void Object.assign(app.scenes.active, { isOld: true }));
  edit(file, 'throw new Error("unfinished"); ', "");
  await soon(() => page.evaluate(() => app.scenes.active.isOld)).toBeUndefined();
  expect([await errors(), await state()]).toEqual([undefined, KEPT]);
});

test("a script that makes the game and its canvas at its top level keeps both", async () => {
  await open("top.html");
  edit("src/level.ts", '"#0f0"', '"#123"');
  await soon(colours).toMatchObject({ code: "112233" });
  expect([await errors(), await state()]).toEqual([undefined, KEPT]);
});

test("a page that fails as it loads says why, and starts with the save that mends it", async () => {
  const typo = 'import { Sceen } from "greenroom-engine"; console.log(Sceen);';
  edit("src/level.ts", "class Purse", `${typo} class Purse`);
  await soon(errors).toContain("Sceen");
  await page.reload();
  await soon(errors).toContain("Sceen");
  const started = page.waitForFunction(() => globalThis.app?.scenes.active, { timeout: 120_000 });
  edit("src/level.ts", typo, "");
  await started;
});

test("the same project runs headless, and its build holds the shader and nothing of hot reload", async () => {
  const game = await bootGame(join(folder.path, "src/game.ts"));
  onTestFinished(() => game.close());
  expect(game.app.scenes.active.files.level).toEqual({ colour: "#00f" });
  const { output } = await build({ ...config, plugins: [runningEngine(), greenroom()], build: { write: false } });
  const code = output.map((file) => file.code).join("");
  expect(code).toContain("vec4(0, 1, 1, 1)");
  expect(code).not.toMatch(/greenroom[.:-](scope|saved|errors)/);
});
