import { Random } from "greenroom-engine";
import { expect, test, vi } from "vitest";
import { nextKey } from "./fixtures/pilot.js";
import createGame from "./main.js";
import { CELLS, COLUMNS, DOWN, HOME, LEFT } from "./rules/ground.js";
import { flow, quench } from "./rules/liquids.js";
import { groundFrom } from "./rules/map.js";
import { Mine } from "./rules/mine.js";
import { Run } from "./rules/run.js";
import { Walker } from "./rules/walker.js";

function player(seed, hertz = 60) {
  const app = createGame({ loop: "manual", seed });
  const onError = vi.fn();
  app.on("error", onError);
  const tap = (key) => {
    app.input.keyDown(key);
    app.input.keyUp(key);
  };
  const run = (steps) => {
    for (const end = app.stats.steps + steps; app.stats.steps < end; ) app.step(1 / hertz);
  };
  const until = (scene, act = () => {}) => {
    for (let turn = 0; turn < 2000 && app.scenes.active.name !== scene; turn++) {
      act();
      run(14);
    }
    expect(app.scenes.active.name).toBe(scene);
  };
  const dig = () => {
    const { ground, mole, beetles, isDoorOpen } = app.scenes.get("level").mine;
    const key = nextKey({ tiles: ground.tiles, mole: mole.cell, beetles: beetles.map(({ cell }) => cell), isDoorOpen });
    if (key) tap(key);
  };
  const confirm = (scene) => {
    tap("Enter");
    until(scene);
  };
  return { app, onError, run, until, dig, confirm };
}

test("scenes load once at the start, are activated and deactivated many times, and unload at shutdown", async () => {
  const { app, onError, until, dig, confirm } = player(1);
  const hooks = { main: [], level: [], tally: [] };
  for (const hook of ["load", "activate", "deactivate", "unload", "destroy"]) {
    app.scenes.on(hook, ({ name }) => hooks[name].push(hook));
  }
  await app.start();
  expect(hooks).toEqual({ main: ["load", "activate"], level: ["load"], tally: ["load"] });
  const { objects } = app.stats.gpu;

  confirm("level");
  until("tally", dig);
  expect(app.use(Run)).toMatchObject({ depth: 2, lives: 3 });
  // Standing still, it loses each life to the lamp.
  confirm("level");
  until("tally");
  expect(app.use(Run)).toMatchObject({ depth: 2, lives: 0 });
  confirm("main");
  confirm("level");
  expect(app.use(Run)).toMatchObject({ depth: 1, lives: 3, score: 0 });
  expect(app.stats.gpu.objects).toBe(objects);
  expect(Object.values(hooks).flat()).not.toContain("unload");

  app.dispose();
  const life = (visits) => ["load", ...Array(visits).fill(["activate", "deactivate"]).flat(), "unload", "destroy"];
  expect(hooks).toEqual({ main: life(2), level: life(3), tally: life(2) });
  expect(onError).not.toHaveBeenCalled();
});

test("a seed gives the same game at any frame rate, and another seed another", async () => {
  const outcome = async (seed, hertz) => {
    const { app, run, dig, confirm } = player(seed, hertz);
    await app.start();
    confirm("level");
    const { mine } = app.scenes.get("level");
    while (mine.steps < 600) {
      if (mine.steps % 15 === 0) dig();
      run(1);
    }
    app.dispose();
    return JSON.stringify(mine);
  };
  const first = await outcome(5, 60);
  expect(await outcome(5, 144)).toBe(first);
  expect(await outcome(6, 60)).not.toBe(first);
});

test("water runs along a tunnel and down a shaft, turns lava to crystal, and comes to rest", () => {
  const ground = groundFrom(["-~~", "-~~...", "-----.", "-----%%"].map((row) => row.padEnd(COLUMNS, "-")).join(""));
  const crystals = [];
  for (let beat = 0; beat < 30; beat++) {
    flow(ground, "water");
    quench(ground, (cell) => crystals.push(cell));
  }
  expect(crystals).toEqual([4 * COLUMNS + 5]);
  expect(ground.tiles.filter((tile) => tile === "water")).toHaveLength(3);
  ground.onChange = vi.fn();
  flow(ground, "water");
  expect(ground.onChange).not.toHaveBeenCalled();
});

test("the mole holds a boulder up, and once it steps aside the boulder crushes a beetle", () => {
  const heard = [];
  const mine = new Mine(new Random(1), 1, (what) => heard.push(what));
  mine.ground.tiles.fill("dirt", COLUMNS, CELLS);
  mine.ground.set(HOME + DOWN, "boulder");
  mine.mole = new Walker(HOME + 2 * DOWN);
  mine.beetles = [];
  for (const row of [2, 3]) mine.ground.set(HOME + row * DOWN, "air");
  for (let i = 0; i < 100; i++) mine.step(0);
  expect(mine.ground.tiles[HOME + DOWN]).toBe("boulder");
  for (let i = 0; i < 30; i++) mine.step(LEFT);
  mine.beetles = [new Walker(HOME + 3 * DOWN)];
  for (let i = 0; i < 40; i++) mine.step(LEFT);
  expect(heard.filter((what) => what !== "dig")).toEqual(["beetle", "thud"]);
});

test("every mine holds enough gems and lava for its quota", () => {
  for (let seed = 0; seed < 200; seed++) {
    const { ground, quota } = new Mine(new Random(seed), 1 + (seed % 12), () => {});
    const count = (kind) => ground.tiles.filter((tile) => tile === kind).length;
    expect(count("gem") + count("lava") / 2, `seed ${seed}`).toBeGreaterThanOrEqual(quota);
  }
});
