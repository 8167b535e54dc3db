import { setImmediate as nextTask } from "node:timers/promises";
import { Application, Saves, Scene } from "greenroom-engine";
import { formatRecording, takeRecording, withRecorder } from "greenroom-engine/recorder";
import { expect, onTestFinished, test, vi } from "vitest";
import { bootGame, parseRecording, replay } from "../index.js";
import { fly } from "./fixtures/fly.js";
import { Flight } from "./flight.js";

class Shop extends Scene {
  bag = ["axe"];
  x = 0;
  times = [];
  fixedUpdate() {
    this.x += this.random.next() + this.input.pointer.x;
    if (this.input.pressed("sell")) this.bag.pop().trim();
    if (this.input.pressed("leave")) this.scenes.loadAndActivate("street").catch(() => {});
  }
  update(dt) {
    this.times.push(dt);
  }
  hashState(hasher) {
    hasher.number(this.x).add(this.bag);
  }
}

const gameOf =
  (Main = Shop, street = Scene) =>
  (options) => {
    const app = new Application({ actions: { sell: ["KeyS"], leave: ["KeyL"] }, retries: 0, ...options });
    app.scenes.register("main", Main).register("street", street);
    return app;
  };
const throughText = (recording) => parseRecording(formatRecording(recording));
const quiet = () => vi.spyOn(console, "error").mockImplementation(() => {});

test("at an error the game is given a recording, whose replay meets that error at the same frame", async () => {
  const logged = quiet();
  const onError = vi.fn();
  const game = await fly(gameOf(), { onError });
  await game.step(40);
  await game.press("KeyS");
  await game.press("KeyS");
  await game.press("KeyS");
  expect(onError).toHaveBeenCalledOnce();
  const [recording, error] = onError.mock.calls[0];
  expect(logged.mock.calls).toEqual([[error]]);
  const same = { code: "HOOK_FAILED", message: error.message, recordedAt: 42, whileDrawing: false };
  const again = { ...same, replayedAt: 42, trace: expect.stringContaining("Shop.fixedUpdate") };
  expect((await replay(gameOf(), throughText(recording))).errors).toEqual([again]);

  class Mended extends Shop {
    bag = Object.assign(["axe"], { pop: () => this.bag.splice(0)[0] ?? "" });
  }
  expect((await replay(gameOf(Mended), recording)).errors).toEqual([same]);
});

test("a recorded game gets the frame times and the errors that it would have got, and no more", async () => {
  const logged = quiet();
  class Unhashable extends Shop {
    hashState() {
      throw new Error("Only tests call this");
    }
  }
  const { app, press } = await fly(gameOf(Unhashable));
  const heard = [];
  app.on("error", ({ message }) => heard.push(message));
  const times = Array.from({ length: 50 }, (_, i) => 1 / (57 + (i % 7)));
  for (const seconds of times) app.step(seconds);
  expect(app.scenes.active.times).toEqual(times);
  await press("KeyS");
  await press("KeyS");
  expect(heard).toEqual([expect.stringContaining("fixedUpdate()")]);
  expect(logged).not.toHaveBeenCalled();
  expect((await replay(gameOf(Unhashable), throughText(await takeRecording(app)))).errors).toHaveLength(1);
});

test("a game that its error listener disposes of still gives its recording", async () => {
  const onError = vi.fn();
  const game = await fly(gameOf(), { onError });
  game.app.on("error", () => game.app.dispose());
  await game.press("KeyS");
  await game.press("KeyS");
  const [recording] = onError.mock.calls[0];
  expect(recording.ended).toBe("disposed");
  expect((await replay(gameOf(), throughText(recording))).errors).toMatchObject([{ recordedAt: 2, replayedAt: 2 }]);
});

test("hashes are thinned as it grows, it stops at its limit and says so, and all up to there replays", async () => {
  const { app, step } = await fly(gameOf(), { limit: 150_000 });
  const flight = Flight.of(app);
  // An idle stretch, for the hashes, and then a pointer that never rests.
  for (let i = 0; i < 1700; i++) await step(1, 0.25);
  for (let i = 0; i < 20_000 && !flight.ended; i++) {
    app.input.pointerMove(i / 7, i / 11);
    await step();
  }
  const { bytes } = flight;
  const { frames } = app.stats;
  app.input.pointerMove(1, 1);
  await step(50);
  expect([flight.bytes, app.stats.frames, app.input.pointer.x]).toEqual([bytes, frames + 50, 1]);
  expect(bytes).toBeLessThan(150_100);

  const recording = throughText(await takeRecording(app));
  expect(recording).toMatchObject({ ended: "limit", frames, hashEvery: 60 });
  expect((await replay(gameOf(), recording)).frames).toBe(frames);
  await expect(replay(gameOf(), { ...recording, seed: 0 })).rejects.toThrow(/step 60 .*One step in 60.*memory limit/s);
});

test("a file's progress reaches the game as it comes, and a replay gives the same, from a disk that is quicker", async () => {
  const bodies = [];
  const slowly = async () =>
    new Response(new ReadableStream({ start: (given) => bodies.push(given) }), { headers: { "Content-Length": "4" } });
  class Reader extends Scene {
    seen = new Set();
    activate() {
      this.assets.text("tale.txt");
    }
    fixedUpdate() {
      this.seen.add(this.assets.progress);
    }
    hashState(hasher) {
      hasher.add(this.seen);
    }
  }
  const { app, step } = await fly(gameOf(Reader), {}, { fetch: slowly });
  const { seen } = app.scenes.active;
  while (bodies.length === 0) await step();
  const [body] = bodies;
  for (const letter of "tale") {
    body.enqueue(new TextEncoder().encode(letter));
    for (const before = seen.size; seen.size === before; ) await step();
  }
  body.close();
  while (!seen.has(1)) await step();
  const recording = throughText(await takeRecording(app));
  const options = { fetch: () => new Response("tale") };
  expect((await replay(gameOf(Reader), recording, { options })).hashes).toEqual(recording.final);
});

test.for(["file", "import"])("a %s that did not reach the player does not reach the replay either", async (kind) => {
  quiet();
  let isOffline = true;
  const arrive = async (what) => {
    if (isOffline) throw new TypeError("Failed to fetch dynamically imported module");
    return what;
  };
  class Street extends Scene {
    load() {
      return this.assets.text("sign.txt");
    }
  }
  const options = { fetch: () => arrive(new Response("north")) };
  const createGame = gameOf(Shop, kind === "file" ? Street : { import: () => arrive(Scene) });
  const onError = vi.fn();
  const { app, press, step } = await fly(createGame, { onError }, options);
  await press("KeyL");
  while (onError.mock.calls.length === 0) await step();
  isOffline = false;
  await press("KeyL");
  while (app.scenes.active.name !== "street") await step();
  await step(40);
  const { errors, visited } = await replay(createGame, throughText(await takeRecording(app)), { options });
  expect(errors).toMatchObject([{ code: "ASSET_UNAVAILABLE", replayedAt: errors[0].recordedAt }]);
  expect(visited).toEqual(["main", "street"]);
});

test("a createGame that starts its game, and waits for that, is not started a second time by its replay", async () => {
  class Street extends Scene {
    async load() {}
  }
  const createGame = async (options) => {
    const app = gameOf(Shop, Street)(options);
    await app.start({ scene: "street" });
    return app;
  };
  const app = await withRecorder(createGame)({ loop: "manual" });
  onTestFinished(() => app.dispose());
  app.step();
  expect((await replay(createGame, await takeRecording(app))).visited).toEqual(["street"]);
});

test("the limit holds while no frame runs and another tab goes on saving", async () => {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  let turn = 0;
  const getItem = () =>
    `{"format":"greenroom-save","formatVersion":1,"version":1,"data":[${`${++turn},`.repeat(500)}0]}`;
  const { app } = await fly(gameOf(), { limit: 20_000 }, { storage: { getItem, setItem() {}, removeItem() {} } });
  const slot = app.use(Saves).slot("map", { initial: [] });
  for (let i = 0; i < 100; i++) page.dispatchEvent(new Event("storage"));
  expect(Flight.of(app).bytes).toBeLessThan(24_000);
  expect(slot.value[0]).toBe(101);
});

test("a first scene may have args that no recording can hold: the game runs, and taking one says why not", async () => {
  const app = withRecorder(gameOf())({ loop: "manual" });
  onTestFinished(() => app.dispose());
  expect(await app.start({ args: new Map() })).toBe("activated");
  await expect(takeRecording(app)).rejects.toMatchObject({
    code: "NOT_RECORDING",
    message: expect.stringContaining("plain JSON"),
  });
});

test("under a driver nothing is recorded, so a test or a replay sends no report", async () => {
  const onError = vi.fn();
  const game = await bootGame(withRecorder(gameOf(), { onError }), { expectErrors: ["HOOK_FAILED"] });
  await game.press("KeyS");
  await game.press("KeyS");
  await nextTask();
  expect(await takeRecording(game.app)).toBeUndefined();
  await game.close();
  expect(onError).not.toHaveBeenCalled();
});
