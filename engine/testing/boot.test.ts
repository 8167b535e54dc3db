import { Application, Group, Scene, Stage } from "greenroom-engine";
import { expect, onTestFinished, test, vi } from "vitest";
import createGame, { Animal } from "./fixtures/yard/main.js";
import play from "./fixtures/yard/play.js";
import slowGame from "./fixtures/yard/slow.js";
import { bootGame } from "./index.js";

const assets = new URL("fixtures/yard/", import.meta.url);
const inYard = { scene: "yard", args: { file: "a" } };

async function boot(game, options) {
  const booted = await bootGame(game, { assets, ...options });
  onTestFinished(() => booted.close().catch(() => {}));
  return booted;
}

const gameOf = (Main) => (options) => {
  const app = new Application(options);
  app.scenes.register("main", Main);
  return app;
};
const failure = (code, text) => ({ code, message: expect.stringMatching(text) });

test("one scene boots with its args and its files from disk, takes input and describes itself", async () => {
  const game = await boot(createGame, { scene: "yard", args: { file: "b" } });
  await game.press("ArrowRight", 41);
  expect(await game.describe()).toBe("Gus is at 40");
  expect(game.visited).toEqual(["yard"]);
  await game.close();
  await expect(game.step()).rejects.toMatchObject({ code: "GAME_CLOSED" });
});

test("a snapshot of the entities is queried by type, name and distance, and stays as it was", async () => {
  const game = await boot(createGame, inYard);
  const entities = await game.entities();
  await game.press("ArrowRight", 10);
  expect(entities.count).toBe(3);
  expect(entities.ofType(Animal).all.map(({ type }) => type)).toEqual(["Goat", "Animal"]);
  expect(entities.named("Gus").first).toMatchObject({ x: 10, y: 50, scene: "yard", fields: { hunger: 3 } });
  expect([...entities.near({ x: 19, y: 50 }, 9)].map(({ x }) => x)).toEqual([20, 10]);
  expect(entities.ofType("Animal").near({ x: 90, y: 50 }).first.x).toBe(100);
});

test("frame counts and state are the same however slow the loads are and in whatever order they end", async () => {
  const runs = [];
  for (const source of [createGame, slowGame, new URL("main.ts", assets)]) {
    const game = await boot(source);
    await play(game);
    runs.push([game.app.stats.frames, game.app.scenes.active.log, await game.hashes()]);
    await game.close();
  }
  expect(runs[0][1].join()).toMatch(/flag.*level.*north gate.*preloaded.*found north gate/);
  expect(runs.slice(1)).toEqual([runs[0], runs[0]]);
});

test("loadFrames makes each file take that many frames", async () => {
  const game = await boot(createGame, { ...inYard, loadFrames: 5 });
  const { log } = game.app.scenes.active;
  await game.press("KeyR", 4);
  expect(log).toHaveLength(2);
  await game.step();
  expect(log[2]).toMatch("north gate");
});

test("a fetch of one's own is asked first, and what it does not answer comes from the assets", async () => {
  const asked = [];
  const fetch = async (url) => (asked.push(url) && url.endsWith("a.json") ? Response.json({ speed: 5 }) : undefined);
  const game = await boot(createGame, { ...inYard, options: { fetch } });
  expect([asked, game.app.scenes.active.speed]).toEqual([["assets/flag.png", "assets/a.json"], 5]);
});

test.for([0, 2])("code that awaits a load or steps by hand is not held up (loadFrames %i)", async (loadFrames) => {
  const game = await boot(createGame, { loadFrames });
  const sign = game.app.assets.text("assets/sign.txt");
  for (let frame = 0; frame < loadFrames; frame++) await game.evaluate((app) => app.step());
  expect(await sign).toMatch("north gate");
  if (loadFrames === 0) expect(await game.app.assets.json("assets/b.json")).toHaveProperty("speed");

  await game.evaluate(async (app) => {
    app.scenes.loadAndActivate("yard", { args: { file: "a" } });
    for (; app.scenes.isChanging; app.step()) await new Promise((resolve) => setTimeout(resolve, 1));
  });
  expect(game.visited).toEqual(["main", "yard"]);
});

test("evaluate waits for the engine while frames pass, and says why it cannot end when none do", async () => {
  const game = await boot(createGame);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const outcomes = [];
  for (const frames of [2, 9]) {
    game
      .evaluate((app) => app.timers.frames(frames).then(() => frames))
      .then(
        (answer) => outcomes.push(answer),
        (error) => outcomes.push(error),
      );
  }
  await game.step(0);
  for (const frames of [1, 1, 0]) {
    await game.step(frames);
    await vi.advanceTimersByTimeAsync(30_000);
  }
  await game.step(0);
  expect(outcomes).toMatchObject([2, failure("WAIT_TIMED_OUT", "no frame passes")]);
});

test("fake timers do not stop it", async () => {
  await (await boot(createGame)).close();
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const game = await boot(gameOf(class extends Scene {}));
  await game.step(10);
  expect(game.app.stats.steps).toBe(10);
});

test("a wait for a scene that never comes ends at its bound", async () => {
  const game = await boot(createGame);
  await expect(game.waitForScene("yard", { frames: 7 })).rejects.toMatchObject(
    failure("WAIT_TIMED_OUT", /"yard".* 7 frames.*main/),
  );
  expect(game.app.stats.frames).toBe(7);
});

test("an engine error fails the call that meets it, unless it is expected, and then it must come", async () => {
  const game = await boot(createGame);
  const missing = () => void game.app.scenes.loadAndActivate("yard", { args: { file: "nowhere" } });
  missing();
  await expect(game.settle()).rejects.toMatchObject(failure("GAME_FAILED", /ASSET_NOT_FOUND.*no file .+nowhere.json/));
  await game.expectError("ASSET_NOT_FOUND");
  missing();
  await game.settle();
  await game.expectError("HOOK_FAILED");
  await expect(game.close()).rejects.toThrow("HOOK_FAILED never came");
});

test("a failed start and a wrong createGame are named", async () => {
  await expect(boot(createGame, { scene: "yard", args: { file: "nowhere" } })).rejects.toThrow("nowhere.json");
  await expect(boot(createGame, { scene: "nowhere" })).rejects.toThrow("UNKNOWN_SCENE");
  await expect(boot(() => new Application({ loop: "manual" }))).rejects.toThrow("passes the options on");
  await expect(boot((options) => void new Application(options))).rejects.toThrow("must return the Application");
  await expect(boot(() => Promise.reject(new Error("no game")))).rejects.toThrow("no game");
  await expect(boot("nowhere.ts")).rejects.toMatchObject(failure("GAME_INVALID", "does not exist"));
});

test("a round trip that leaks nothing passes", async () => {
  const game = await boot(createGame, inYard);
  expect(await game.census()).toMatchObject({ assets: 2, entities: 3, "loaded scenes": 1 });
  await game.assertNoLeaks(() => void game.app.scenes.restart());
});

test.for([
  ["assets", (app, n) => app.assets.text(`assets/sign.txt?${n}`)],
  ["GPU objects", (app) => app.gpu.texture({ width: 1, height: 1 })],
  ["nodes", (app) => app.use(Stage).add(new Group())],
  ["timers", (app) => app.timers.every(1, () => {})],
])("%s that a scene makes through the application are a leak", async ([kind, leak]) => {
  let visits = 0;
  const game = await boot(
    gameOf(
      class extends Scene {
        activate() {
          leak(this.app, visits++);
        }
      },
    ),
  );
  const error = await game.assertNoLeaks(() => void game.app.scenes.restart()).catch((thrown) => thrown);
  expect(error).toMatchObject(failure("GAME_LEAKED", `raised ${kind}`));
  const [before, after] = error.message.match(/\d+/g);
  expect(after - before).toBe(2);
});
