import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Scene } from "greenroom-engine";
import { bootGame } from "greenroom-engine/testing";
import { expect, onTestFinished, test } from "vitest";
import { filesUnder, ROOT } from "../files.js";
import { closedAfter, inRecipe, recipePage } from "./recipe.fixture.js";

const boot = (options) => closedAfter(bootGame("src/main.ts", options));
const stackOf = (game) => game.app.scenes.stack.map(({ name }) => name);

async function pressAll(game, ...codes) {
  for (const code of codes) {
    await game.press(code);
    await game.settle();
    await game.step();
  }
}

test("every recipe is in the index, and is played by a test", () => {
  const tests = filesUnder("scripts/recipes").map((path) => readFileSync(join(ROOT, path), "utf8"));
  const names = readdirSync(join(ROOT, "docs/recipes")).map((file) => basename(file, ".md"));
  for (const name of names.filter((name) => name !== "README")) {
    expect(recipePage("README")).toContain(`(${name}.md)`);
    expect(tests.join()).toMatch(new RegExp(`(inRecipe|recipeFiles)\\("${name}"`));
  }
});

test("the shop gets the purse, and the street gets what was bought or nothing", async () => {
  inRecipe("args-and-results");
  const game = await boot();
  const street = game.app.scenes.active;
  await pressAll(game, "Enter", "Escape");
  expect([stackOf(game), street.coins, street.bag]).toEqual([["main"], 10, []]);
  await pressAll(game, "Enter", "Enter");
  expect([street.coins, street.bag]).toEqual([7, ["Rope"]]);
  await pressAll(game, "Enter");
  expect(game.app.scenes.active.args).toEqual({ coins: 7 });
  // The lantern is now too dear, so the focus cannot move to it.
  await pressAll(game, "ArrowDown", "Enter");
  expect([street.coins, street.bag]).toEqual([4, ["Rope", "Rope"]]);
});

test("the level stands still under the pause menu, goes on, and restarts", async () => {
  inRecipe("pause-menu");
  const game = await boot();
  const level = game.app.scenes.active;
  await game.step(70);
  await game.press("Escape", 30);
  const { age } = level;
  await game.step(120);
  expect([stackOf(game), level.seconds, level.age]).toEqual([["main", "pause"], 1, age]);
  await game.press("Escape", 60);
  expect([stackOf(game), level.seconds]).toEqual([["main"], 2]);
  await game.assertNoLeaks(() => pressAll(game, "Escape", "ArrowDown", "Enter"));
  expect([stackOf(game), game.app.scenes.active.seconds]).toEqual([["main"], 0]);
});

test("a failed load returns to the title, and the next fills the loading scene's bar", async () => {
  inRecipe("loading-screen");
  let isOffline = true;
  const game = await boot({ options: { fetch: () => (isOffline ? new Response("", { status: 404 }) : undefined) } });
  const before = await game.census();
  await game.expectError("ASSET_NOT_FOUND");
  await pressAll(game, "Enter");
  expect([game.visited, game.app.scenes.active.message]).toEqual([["main"], expect.stringContaining("tries again")]);
  expect(await game.census()).toEqual(before);

  isOffline = false;
  await game.press("Enter");
  await game.waitForScene("loading");
  const shown = [];
  for (; game.app.scenes.active.name === "loading"; await game.step()) shown.push(game.app.scenes.progress);
  expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  expect(new Set(shown).size).toBeGreaterThan(40);
  expect(shown.at(-1)).toBeGreaterThan(0.95);
  expect(game.visited).toEqual(["main", "loading", "level"]);
});

test("a preloaded level enters on the next frame, a hasty player fetches nothing twice, and memory is flat", async () => {
  inRecipe("preloading");
  const fetched = [];
  const game = await boot({ loadFrames: 60, options: { fetch: (url) => void fetched.push(basename(url)) } });
  const index = () => game.app.scenes.active.index;
  await game.press("ArrowRight");
  expect(index()).toBe(0);
  await game.settle();
  expect([index(), fetched]).toEqual([1, ["meadow.svg", "desert.svg", "glacier.svg"]]);

  await game.step(60);
  await game.keyDown("ArrowRight");
  await game.step(2);
  expect(index()).toBe(2);
  await game.keyUp("ArrowRight");
  await game.settle();
  await game.assertNoLeaks(() => pressAll(game, "ArrowRight"));
});

/** An entry that has the recipe's scene describe its label and the master volume. */
const SAVING_PROBE = {
  "src/probe.ts": `import { Mixer, Scene, Widgets } from "greenroom-engine";
    Scene.prototype.describe = function () {
      return this.use(Widgets).find("status").text + " at volume " + this.app.use(Mixer).bus("master").volume;
    };
    export { default } from "./main.js";`,
};

/** A visit to the saving recipe, on the storage of a `Map`. */
function visit(texts, options) {
  // The game runs on the tests' own engine, which later files go on using.
  onTestFinished(() => void delete Scene.prototype.describe);
  const storage = {
    getItem: (key) => texts.get(key),
    setItem: texts.set.bind(texts),
    removeItem: texts.delete.bind(texts),
  };
  return closedAfter(bootGame("src/probe.ts", { ...options, options: { storage } }));
}

test("progress and the volume are there on the next visit, and a new game keeps the volume", async () => {
  inRecipe("saving", SAVING_PROBE);
  const texts = new Map();
  const first = await visit(texts);
  await pressAll(first, "Enter", "Enter", "Enter", "ArrowDown", "ArrowLeft");
  const second = await visit(texts);
  expect(await second.describe()).toBe("3 m down. Gems: 1 at volume 0.95");
  await pressAll(second, "ArrowUp", "Enter");
  expect(await (await visit(texts)).describe()).toBe("0 m down. Gems: 0 at volume 0.95");
});

test("an old save is migrated, and a damaged one is kept", async () => {
  inRecipe("saving", SAVING_PROBE);
  const old = { format: "greenroom-save", formatVersion: 1, version: 1, data: { depth: 7 } };
  const texts = new Map([["deep-mine/progress", JSON.stringify(old)]]);
  expect(await (await visit(texts)).describe()).toBe("7 m down. Gems: 0 at volume 1");
  texts.set("deep-mine/progress", "{oops");
  const game = await visit(texts, { expectErrors: ["SAVE_DAMAGED"] });
  await pressAll(game, "Enter");
  expect([await game.describe(), [...texts.values()]]).toEqual([
    expect.stringMatching(/^1 m/),
    expect.arrayContaining(["{oops"]),
  ]);
});
