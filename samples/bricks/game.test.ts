import { readFile } from "node:fs/promises";
import { Sounds, TouchControls, Widgets } from "greenroom-engine";
import { expect, onTestFinished, test } from "vitest";
import { memoryStorage } from "../../engine/saves/memory-storage.js";
import { chooseMove } from "./bot.js";
import createGame from "./main.js";
import { WIDTH } from "./rules/field.js";
import { Save } from "./save.js";
import { Framing, MIDDLE, SCREEN } from "./view/screen.js";

/** The game, headless, at the title or in a level. */
async function open({ seed = 1, index = -1, score = 0, lives = 3, storage } = {}) {
  const fetched = [];
  const errors = [];
  const app = createGame({
    seed,
    storage,
    loop: "manual",
    baseUrl: import.meta.url,
    fetch: async (url) => {
      fetched.push(String(url).split("/assets/")[1]);
      return new Response(await readFile(new URL(url)));
    },
  });
  app.on("error", (error) => errors.push(error));
  onTestFinished(() => {
    app.dispose();
    expect(errors).toEqual([]);
  });
  const run = async (frames, seconds = 1 / 60) => {
    for (let i = 0; i < frames; i++) {
      app.step(seconds);
      await new Promise(setImmediate);
    }
  };
  const settle = async () => {
    do await run(1);
    while (app.scenes.isChanging);
  };
  const press = async (...codes) => {
    for (const code of codes) {
      app.input.keyDown(code);
      app.input.keyUp(code);
      await run(2);
      await settle();
    }
  };
  await app.start();
  if (index >= 0) app.scenes.loadAndActivate("level", { args: { index, score, lives } });
  await settle();
  const names = () => app.scenes.stack.map((scene) => scene.name);
  return { app, fetched, run, settle, press, names, arena: () => app.scenes.get("level").arena };
}

test.each([1, 2, 3])("a simple bot clears all five levels, each loaded once (seed %i)", async (seed) => {
  const { app, fetched, run, settle, press, arena } = await open({ seed });
  await press("Enter");
  for (let turn = 0; turn < 20_000 && app.scenes.active?.name === "level"; turn++) {
    const { direction, steps } = chooseMove(arena());
    const key = arena().state === "serving" ? "Space" : ["ArrowLeft", "", "ArrowRight"][direction + 1];
    if (key) app.input.keyDown(key);
    await run(1, steps / 60);
    if (key) app.input.keyUp(key);
    if (app.scenes.isChanging) await settle();
  }
  expect(app.scenes.get("gameOver").args).toMatchObject({ isWon: true, index: 4 });
  expect(app.scenes.get("gameOver").args.score).toBeGreaterThan(5000);
  expect(fetched.filter((file) => file.startsWith("levels/"))).toEqual([1, 2, 3, 4, 5].map((n) => `levels/${n}.json`));
});

test("play is the same at 30, 60 and 144 frames a second", async () => {
  const states = [];
  for (const rate of [30, 60, 144]) {
    const { app, run, arena } = await open({ index: 1 });
    app.input.keyDown("Space");
    // Half a step more, so that rounding cannot gain or lose one.
    await run(1, 1.5 / 60);
    await run(6 * rate, 1 / rate);
    expect(arena().tally.score).toBeGreaterThan(0);
    states.push(JSON.stringify(arena()));
  }
  expect(new Set(states).size).toBe(1);
});

/** The screen's x of a place in the field. */
const onScreen = (x) => MIDDLE + (x - WIDTH / 2) * new Framing({ x: 0, y: 0, ...SCREEN }).zoom;

test("a finger steers the paddle, launches when lifted, and pauses by the on-screen button", async () => {
  const { app, run, arena, names } = await open({ index: 0 });
  const finger = { type: "touch", id: 1 };
  app.input.pointerDown(400, 450, finger);
  app.input.pointerMove(onScreen(300), 450, finger);
  await run(10);
  expect(arena()).toMatchObject({ state: "serving", paddle: { x: expect.closeTo(300) } });
  app.input.pointerUp(onScreen(300), 450, finger);
  await run(1);
  expect(arena().state).toBe("playing");

  const { x, y, width } = app.use(TouchControls).bounds("pause");
  app.input.pointerDown(x + width / 2, y + width / 2, finger);
  await run(4);
  expect(names()).toEqual(["level", "pause"]);
  expect(arena().paddle.x).toBeCloseTo(300);
});

test("the mouse steers without a button held", async () => {
  const { app, run, arena } = await open({ index: 0 });
  app.input.pointerMove(onScreen(650), 300);
  await run(10);
  expect(arena().paddle.x).toBeCloseTo(650);
});

test("a gamepad starts the game, steers and launches", async () => {
  const { app, run, settle, arena } = await open();
  app.input.gamepadButton("GamepadA", true);
  app.input.gamepadButton("GamepadA", false);
  await settle();
  app.input.gamepadStick("left", 1, 0);
  await run(15);
  expect(arena().paddle.x).toBeGreaterThan(580);
  app.input.gamepadButton("GamepadA", true);
  await run(1);
  expect(arena().state).toBe("playing");
});

test("retry begins the level again with the score and lives that it was entered with", async () => {
  const { run, press, arena, names } = await open({ index: 1, score: 700, lives: 2 });
  await press("Space");
  await run(120);
  expect(arena().tally.score).toBeGreaterThan(700);
  await press("Escape", "ArrowDown", "Enter");
  expect(names()).toEqual(["level"]);
  expect(arena()).toMatchObject({ state: "serving", tally: { score: 700, lives: 2 } });
});

test("quitting waits for the answer to the dialogue", async () => {
  const { app, run, press, names } = await open({ index: 0 });
  const loaded = [];
  app.scenes.on("load", ({ name }) => loaded.push(name));
  while (!loaded.includes("level")) await run(1);
  await press("Escape", "ArrowUp", "Enter");
  expect(names()).toEqual(["level", "pause", "confirm"]);
  await press("Enter");
  expect(names()).toEqual(["level", "pause"]);
  await press("Enter", "ArrowRight", "Enter");
  expect(names()).toEqual(["main"]);
  expect(app.compositor.pipelines.filter(({ name }) => name === "sky")).toHaveLength(1);
  expect(app.scenes.isLoaded("level")).toBe(false);
});

test("binding a key that is taken exchanges the two", async () => {
  const { app, press } = await open();
  await press("ArrowDown", "Enter", "ArrowDown", "ArrowDown", "Enter", "Space");
  expect([app.input.bindings("left")[0], app.input.bindings("launch")[0]]).toEqual(["Space", "ArrowLeft"]);
});

test("the next visit has the same keys and volumes, and continues from the level that was reached", async () => {
  const storage = memoryStorage();
  const first = await open({ index: 2, score: 900, lives: 2, storage });
  await first.press(
    "Escape",
    "ArrowDown",
    "ArrowDown",
    "Enter",
    "ArrowLeft",
    "ArrowDown",
    "ArrowDown",
    "Enter",
    "KeyJ",
  );

  const { app, press } = await open({ storage });
  expect([app.input.bindings("left")[0], app.use(Sounds).bus("music").volume]).toEqual(["KeyJ", 0.5]);
  await press("Enter");
  expect(app.scenes.get("level").args).toEqual({ index: 2, score: 900, lives: 2 });
});

test("the first release's scores and volumes are taken over, once", async () => {
  const storage = memoryStorage();
  const best = [{ name: "Ada", score: 900 }];
  storage.setItem("greenroom-bricks", JSON.stringify({ volumes: { music: 0.2, effects: 1 }, best: [...best, {}] }));
  const first = await open({ storage });
  expect([first.app.use(Save).best.value, first.app.use(Sounds).bus("music").volume]).toEqual([best, 0.2]);
  await first.press("ArrowDown", "Enter", "ArrowLeft");

  const { app } = await open({ storage });
  expect([app.use(Save).best.value, app.use(Sounds).bus("music").volume]).toEqual([best, 0.1]);
});

test.for(["{", "null", '{"best":7,"volumes":{"music":9}}'])("an old save of %s does no harm", async (text) => {
  const storage = memoryStorage();
  storage.setItem("greenroom-bricks", text);
  const { app } = await open({ storage });
  expect([app.use(Save).best.value, app.use(Sounds).bus("music").volume]).toEqual([[], 0.6]);
});

test("a name and score go into the table", async () => {
  const { app, settle, press } = await open();
  app.scenes.loadAndActivate("gameOver", { args: { score: 1230, index: 2, isWon: false } });
  await settle();
  app.scenes.get("gameOver").use(Widgets).type("Zoë");
  await settle();
  await press("Enter");
  expect(app.use(Save).best.value).toEqual([{ name: "Zoë", score: 1230 }]);
  await press("Enter");
  expect(app.scenes.get("level").args).toEqual({ index: 2, score: 0, lives: 3 });
});
