import { once } from "node:events";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket as Socket } from "ws";
import { startCommand } from "../cli/fixtures/command.js";
import { makeFolder } from "../cli/fixtures/folder.js";
import { hotGame, png } from "../cli/fixtures/hot-game.js";
import { sharedBrowser } from "../testing/fixtures/shared-browser.js";
import { sitting } from "./fixtures/sitting.js";

// The tests are one sitting at the editor, in order, on a page that is loaded once.
const folder = makeFolder({ ...hotGame(), ".env": "private", ".git/config": "private" });
const outside = makeFolder({ "private.txt": "private" });
const dev = startCommand(["dev", folder.path, "--port", "0", "--json"]);
const server = JSON.parse(await dev.firstLine());
const browser = await sharedBrowser();
const context = await browser.createBrowserContext();
const page = await context.newPage();

const PLACES = { code: [8, 8], image: [24, 8], level: [40, 8], badge: [56, 8], sky: [32, 40] };
const { replace, edit, colours, errors, soon } = sitting(folder, page, PLACES);
const state = () =>
  page.evaluate(() => {
    const [{ args, score, player, save }, ...above] = app.scenes.stack;
    const menus = above.map((menu) => [menu.name, menu.args, menu.choice]);
    return { isSamePage: globalThis.isSamePage, args, score, x: player.x, coins: save?.coins, menus };
  });
const KEPT = {
  isSamePage: true,
  args: { index: 3 },
  score: 42,
  x: 17,
  coins: 5,
  menus: [
    ["menu", "a", 1],
    ["menu", "a", 2],
  ],
};

/** Saves, and waits for the level to be a new instance. */
async function reloaded(save) {
  await page.evaluate(() => Object.assign(app.scenes.stack[0], { isOld: true }) && 0);
  save();
  await soon(() => page.evaluate(() => app.scenes.stack[0].isOld)).toBeUndefined();
}

beforeAll(async () => {
  await page.setViewport({ width: 64, height: 64 });
  await page.goto(server.url);
  await page.waitForFunction(() => globalThis.app?.scenes.active);
  await page.evaluate(async () => {
    globalThis.isSamePage = true;
    await app.scenes.loadAndActivate("level", { args: { index: 3 } });
    const level = app.scenes.active;
    level.score = 42;
    level.player.x = 17;
    level.save.coins = 5;
    level.vault.add();
    for (const choice of [1, 2]) {
      app.scenes.push("menu", { args: "a" });
      app.step();
      app.scenes.active.choice = choice;
    }
  });
});

afterAll(async () => {
  await context.close();
  await dev.stop("SIGINT");
  folder.remove();
  outside.remove();
});

test("the game runs", async () => {
  await soon(colours).toEqual({ code: "ff0000", image: "0000ff", level: "ffff00", badge: "00ffff", sky: "ff00ff" });
});

test.for([
  ["a scene's code", () => edit("level.ts", '"#f00"', '"#0f0"'), { code: "00ff00" }],
  ["an image", () => folder.write({ "ship.png": png(255, 255, 255) }), { image: "ffffff" }],
  ["a level", () => edit("level.json", "#ff0", "#00f"), { level: "0000ff" }],
  ["a persistent pipeline's shader", () => edit("sky.glsl", "1, 0, 1", "0, 1, 1"), { sky: "00ffff" }],
  [
    "an include into that shader",
    () => {
      replace("tint.glsl", "#define TINT vec4(1, 1, 0, 1)");
      edit("sky.glsl", "void main", '\n#include "tint.glsl"\nvoid main');
      edit("sky.glsl", "vec4(0, 1, 1", "TINT * vec4(0, 1, 1");
    },
    { sky: "00ff00" },
  ],
  ["the included file", () => edit("tint.glsl", "1, 1, 0", "1, 0, 1"), { sky: "0000ff" }],
  ["an image that a service holds", () => folder.write({ "badge.png": png(255, 0, 0) }), { badge: "ff0000" }],
])("saving %s shows, with the stack, args and state kept", async ([, save, change]) => {
  const before = await colours();
  await reloaded(save);
  await soon(colours).toEqual({ ...before, ...change });
  expect(await state()).toEqual(KEPT);
  expect(await errors()).toBeUndefined();
});

test("an editor's atomic saves are seen, time after time", async () => {
  const level = readFileSync(join(folder.path, "level.ts"), "utf8");
  for (const digit of [1, 2]) {
    replace("ship.png", png(0, 0, digit * 17));
    replace("level.ts", level.replace("#0f0", `#${digit}00`));
    await soon(colours).toMatchObject({ code: `${digit}${digit}0000`, image: `0000${digit}${digit}` });
  }
});

test("a service keeps its state, and gets new methods and fields", async () => {
  await reloaded(() =>
    edit("save.ts", "worth() { return this.coins * 1;", "rate = 10; worth() { return this.coins * this.rate;"),
  );
  const seen = await page.evaluate(() => [app.scenes.stack[0].save.worth(), app.scenes.stack[0].vault.add()]);
  expect(seen).toEqual([50, 2]);
  expect(await errors()).toBeUndefined();
});

test("a service's constructor counts as changed only while it differs from the one that ran", async () => {
  // An editor may be caught between emptying a file and filling it. No lazy import leads to save.ts then.
  const level = readFileSync(join(folder.path, "level.ts"));
  folder.write({ "level.ts": "" });
  await soon(errors).toContain("gave no class");
  expect(await errors()).not.toContain("service");
  await reloaded(() => folder.write({ "level.ts": level }));
  expect(await errors()).toBeUndefined();

  await reloaded(() => edit("save.ts", "56, 8", "57, 8"));
  expect(await errors()).toContain("The service Badge keeps its state, but its new constructor has not run");
  await reloaded(() => edit("save.ts", "57, 8", "56, 8"));
  expect(await errors()).toBeUndefined();
});

test("a service's arrow method gets its new code, and sees the new code around it", async () => {
  await reloaded(() => edit("save.ts", "BONUS = 1", "BONUS = 20"));
  expect(await page.evaluate(() => rules.bonus())).toBe(21);
  await reloaded(() => edit("save.ts", "this.speed + BONUS", "this.speed - BONUS"));
  expect(await page.evaluate(() => Object.assign(rules, { speed: 50 }).bonus())).toBe(30);
  expect(await errors()).toBeUndefined();
});

test("what createGame puts in a HUD or on a stage is there once, also after a createGame that fails", async () => {
  const counts = () =>
    page.evaluate(() =>
      [labels.filter((id) => hud.widgets.find(id)), ...hud.roots.map((root) => root.children)].map((all) => all.length),
    );
  expect(await counts()).toEqual([1, 2, 1]);
  edit("main.ts", "return app;", 'throw new Error("unfinished");');
  await soon(errors).toContain("unfinished");
  expect(await counts()).toEqual([1, 2, 1]);
  await reloaded(() => edit("main.ts", 'throw new Error("unfinished");', "return app;"));
  expect(await counts()).toEqual([1, 2, 1]);
  expect(await page.evaluate(() => !!hud.widgets.find("score"))).toBe(true);
});

test("an element that createGame adds on each run is there once, and one that it looks for first stays", async () => {
  const add = (tag) => `document.head.append(document.createElement("${tag}"));`;
  const both = `${add("output")} if (!document.querySelector("aside")) ${add("aside")}`;
  await reloaded(() => edit("main.ts", "return app;", `if (globalThis.document) { ${both} } return app;`));
  await reloaded(() => edit("main.ts", "return app;", "globalThis.isSaved = true; return app;"));
  expect(await page.$$eval("output, aside", (all) => all.map(({ tagName }) => tagName))).toEqual(["ASIDE", "OUTPUT"]);
});

test("any number of pages can listen, and a page of another origin cannot", async () => {
  const address = new URL("@greenroom/news", server.url).href.replace("http", "ws");
  // These stand for tabs, which share a browser's few connections to a server.
  const listen = (address) => new Promise((heard) => Object.assign(new WebSocket(address), { onmessage: heard }));
  for (let tab = 0; tab < 7; tab++) await page.evaluate(`(${listen})("${address}").then(() => {})`);
  await reloaded(() => replace("level.json", '{ "colour": "#123" }'));
  const [refusal] = await once(new Socket(address, { origin: "http://other.test" }), "error");
  expect(refusal.message).toContain("403");
});

const BOLD = "<b>bold</b>";
test.for([
  ["a build error", "score = 0;", `score = = "${BOLD}";`],
  ["a module that throws", "export default", "export default"],
  ["a load that fails", "async load() {", `async load() { throw new Error("${BOLD}");`],
  ["an activate that throws", "activate() {", `activate() { throw new Error("${BOLD}");`],
  ["a restore that throws", "restoreHotReloadState(state) {", `restoreHotReloadState(state) { throw "${BOLD}";`],
])("%s shows as text while the game runs, and clears when fixed", async ([kind, from, written]) => {
  const to = from === written ? `throw new Error("${BOLD}"); ${from}` : written;
  await page.evaluate(() => Object.assign(app.scenes.stack[0], { isOld: true }) && 0);
  edit("level.ts", from, to);
  await soon(errors).toContain(BOLD);
  expect(await page.$("b")).toBeNull();
  const frames = await page.evaluate(() => app.stats.frames);
  await soon(() => page.evaluate(() => app.stats.frames)).toBeGreaterThan(frames);
  if (!/activate|restore/.test(kind)) expect(await page.evaluate(() => app.scenes.stack[0].isOld)).toBe(true);

  await reloaded(() => edit("level.ts", to, from));
  expect(await errors()).toBeUndefined();
  expect(await state()).toEqual(KEPT);
});

test("a missing image shows as an error until it is there again", async () => {
  rmSync(join(folder.path, "ship.png"));
  await soon(errors).toMatch(/ship\.png.*404/);
  await reloaded(() => replace("ship.png", png(1, 2, 3)));
  await soon(colours).toMatchObject({ image: "010203" });
});

test("many saves leave nothing behind: no GPU object, listener or old build", async () => {
  const census = () =>
    page.evaluate(() => {
      globalThis.pongs = 0;
      dispatchEvent(new Event("ping"));
      purse.update((data) => data.coins++);
      return { pongs, gpu: app.stats.gpu, elements: document.querySelectorAll("*").length };
    });
  const before = await census();
  expect(before.pongs).toBe(2);
  for (let save = 0; save < 10; save++) {
    await page.evaluate(() => {
      globalThis.classes ??= [];
      classes.push(new WeakRef(app.scenes.stack[0].constructor));
    });
    await reloaded(() => replace("level.json", `{ "colour": "#00${save}" }`));
  }
  expect(await census()).toEqual(before);
  expect(await page.evaluate(() => purse.value.coins)).toBe(2);
  await (await page.createCDPSession()).send("HeapProfiler.collectGarbage");
  expect(await page.evaluate(() => classes.filter((type) => type.deref()).length)).toBe(0);
  expect(await state()).toEqual(KEPT);
});

test("styles that the code imports apply, follow their saves, and go with the import", async () => {
  const cursor = () => page.evaluate(() => getComputedStyle(document.body).cursor);
  replace("look.css", "body { cursor: help }");
  edit("level.ts", "export default", 'import "./look.css"; export default');
  await soon(cursor).toBe("help");
  replace("look.css", "body { cursor: wait }");
  await soon(cursor).toBe("wait");
  edit("level.ts", 'import "./look.css";', "");
  await soon(cursor).toBe("auto");
});

test("nothing is served from outside the folder or from a dotfile, nor to a foreign host name", async () => {
  symlinkSync(outside.path, join(folder.path, "link"));
  symlinkSync(join(folder.path, ".env"), join(folder.path, "env.txt"));
  const { hostname, port } = new URL(server.url);
  expect(hostname).toBe("127.0.0.1");
  // Unlike fetch, this sends the path as written.
  const status = (path, headers) =>
    new Promise((resolve) => get({ hostname, port, path, headers }, (answer) => resolve(answer.resume().statusCode)));
  const beside = `${encodeURIComponent(basename(outside.path))}/private.txt`;
  const paths = ["../", "%2e%2e/", "..%2F", "..%5C"].map((up) => `/${up}${beside}`);
  for (const path of [...paths, "/link/private.txt", "/.env", "/%2eenv", "/env.txt", "/.git/config", "/%00"]) {
    expect([path, await status(path)]).toEqual([path, 404]);
  }
  expect(await status("/level.json")).toBe(200);
  expect(await status("/level.json", { Host: "other.test" })).toBe(400);
});
