import { DebugOverlay, Widgets } from "greenroom-engine";
import { expect, onTestFinished, test } from "vitest";
import { memoryStorage } from "../../engine/saves/memory-storage.js";
import createGame from "./main.js";
import { Projectionist } from "./projectionist.js";

async function start(storage?) {
  const app = createGame({ loop: "manual", seed: 1, storage });
  const errors = [];
  const hooks = [];
  app.on("error", (error) => errors.push(error.message));
  onTestFinished(() => {
    app.dispose();
    expect(errors).toEqual([]);
  });
  await app.start();
  for (const hook of ["load", "activate", "deactivate", "unload"]) {
    app.scenes.on(hook, ({ name }) => hooks.push(`${name}.${hook}`));
  }
  const send = (event) => {
    app.use(Widgets).send(event);
    app.step();
    app.step();
  };
  const run = (seconds) => {
    for (let i = 0; i < seconds * 4; i++) app.step(0.25);
  };
  send({ type: "value", id: "loop", value: false });
  return { app, hooks, send, run, projectionist: app.use(Projectionist) };
}

test("each of the 134 transitions changes the scene when chosen, and takes both ends of its sliders", async () => {
  const { app, send, run, projectionist } = await start();
  expect(projectionist.exhibits).toHaveLength(134);
  for (const exhibit of [...projectionist.exhibits].reverse()) {
    const before = app.scenes.active.name;
    if (exhibit.loadTime) exhibit.loadTime.value = 0;
    send({ type: "activate", id: exhibit.id });
    expect(app.scenes.isChanging || !!app.compositor.find("honeycomb"), exhibit.id).toBe(true);
    run(2);
    expect([app.scenes.active.name === before, app.scenes.isChanging], exhibit.id).toEqual([false, false]);
    for (const dial of exhibit.settings.filter(({ kind }) => kind === "dial")) {
      expect(dial.value >= dial.min && dial.value <= dial.max, `${exhibit.id} ${dial.name}`).toBe(true);
      for (dial.value of [dial.min, dial.max]) exhibit.make(1);
    }
  }
});

test.each([
  [false, ["deep.load", "main.deactivate", "deep.activate", "main.unload"]],
  [true, ["main.deactivate", "main.unload", "deep.load", "deep.activate"]],
])("the switch for unload-first, at %s, sets the order of the hooks", async (value, order) => {
  const { hooks, send, run } = await start();
  send({ type: "value", id: "behaviour", value });
  if (!value) send({ type: "activate", id: "play" });
  run(2);
  expect(hooks).toEqual(order);
});

test("a held transition stays, and is replaced within one frame when a setting changes", async () => {
  const { app, send, run, projectionist } = await start();
  send({ type: "value", id: "scrubber", value: 0.4 });
  run(30);
  for (const event of [
    { type: "value", id: "setting:softness", value: 0.5 },
    { type: "activate", id: "fade" },
    { type: "value", id: "behaviour", value: true },
  ]) {
    const { showings } = projectionist;
    app.use(Widgets).send(event);
    for (let frame = 0; frame < 3; frame++) {
      app.step();
      expect([app.scenes.active.name, app.scenes.isChanging]).toEqual(["deep", true]);
    }
    expect(projectionist.showings).toBe(showings + 1);
  }
});

test.each(["own:honeycomb", "own:tide"])("%s waits half-way for a slow load, and leaves nothing behind", async (id) => {
  const { app, send, projectionist } = await start();
  const play = async (seconds) => {
    for (let i = 0; i < seconds * 10; i++) await new Promise((resolve) => setImmediate(resolve, app.step(0.1)));
    return [app.scenes.active?.name, projectionist.position, projectionist.state];
  };
  const objects = app.stats.gpu.objects;
  projectionist.exhibits.find((exhibit) => exhibit.id === id).loadTime.value = 3;
  send({ type: "activate", id });
  expect(await play(2.5)).toEqual(["main", 0.5, "playing"]);
  expect(await play(2.5)).toEqual(["deep", 1, "resting"]);
  expect([app.compositor.find("honeycomb"), app.stats.gpu.objects]).toEqual([undefined, objects]);
});

test("a held curtain has the old scene behind its first half, and the new behind its second", async () => {
  const { app, send } = await start();
  send({ type: "activate", id: "own:honeycomb" });
  const behind = [0.3, 0.8, 1, 0.2].map((value) => {
    send({ type: "value", id: "scrubber", value });
    app.step();
    return `${app.scenes.active.name} ${app.compositor.find("honeycomb")?.enabled}`;
  });
  expect(behind).toEqual(["main true", "deep true", "deep true", "main true"]);
});

/** Presses keys or gamepad buttons, and gives the id of the control that then has the focus. */
function press(app, ...codes) {
  for (const code of codes) {
    for (const isDown of [true, false]) {
      if (code.startsWith("Gamepad")) app.input.gamepadButton(code, isDown);
      else app.input[isDown ? "keyDown" : "keyUp"](code);
      app.step();
    }
  }
  return app.use(Widgets).focused?.id;
}

test.for([
  ["Arrow", "Escape"],
  ["Gamepad", "GamepadB"],
])("%s directions lead to every control and back, and keep the chosen transition", async ([device, back]) => {
  const { app, projectionist } = await start();
  const chosen = press(app, `${device}Down`, `${device}Down`, `${device}Down`, `${device}Down`);
  const routes = new Map([[press(app, `${device}Right`), [`${device}Right`]]]);
  for (const route of routes.values()) {
    for (const way of ["Up", "Down", "Left", "Right"]) {
      if (app.use(Widgets).focused.id !== chosen) expect(press(app, back)).toBe(chosen);
      const id = press(app, ...route, device + way);
      if (id !== chosen && id !== "search" && !routes.has(id)) routes.set(id, [...route, device + way]);
    }
  }
  const settings = projectionist.exhibit.settings.map(({ name }) => `setting:${name}`);
  const transport = ["play", "hide", "stats", "scrubber", "loop", "behaviour", "duration"];
  expect([...routes.keys()].sort()).toEqual([...settings, ...transport].sort());
  expect([chosen, projectionist.exhibit.id]).toEqual(["wipe", "wipe"]);
});

test("Escape leads from the list to the search, and back", async () => {
  const { app } = await start();
  expect([press(app, "Escape"), press(app, "Escape")]).toEqual(["search", "iris"]);
});

test("a finger alone shows the figures, hides the controls and brings them back", async () => {
  const { app } = await start();
  const tap = (id) => {
    const { x, y } = app.use(Widgets).find(id).bounds;
    for (const verb of ["pointerDown", "pointerUp"]) {
      app.input[verb](x + 4, y + 4, { type: "touch" });
      app.step();
    }
    return [app.use(DebugOverlay).visible, app.use(Widgets).pipeline.enabled];
  };
  expect(["stats", "hide", "hide"].flatMap(tap)).toEqual([true, true, true, false, true, true]);
});

test("the next visit has the same transition and switches", async () => {
  const storage = memoryStorage();
  const { send } = await start(storage);
  send({ type: "activate", id: "gl:cube" });
  send({ type: "value", id: "duration", value: 3 });
  const { app, projectionist } = await start(storage);
  expect([app.use(Widgets).focused.id, projectionist.exhibit.id, projectionist.duration]).toEqual([
    "gl:cube",
    "gl:cube",
    3,
  ]);
});
