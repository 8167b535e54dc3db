import { Widgets } from "greenroom-engine";
import { expect, onTestFinished, test } from "vitest";
import createGame from "./main.js";
import { Projectionist } from "./projectionist.js";

async function start() {
  const app = createGame({ loop: "manual", seed: 1 });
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

test("each of the 132 transitions changes the scene when chosen, and takes both ends of its sliders", async () => {
  const { app, send, run, projectionist } = await start();
  expect(projectionist.exhibits).toHaveLength(132);
  for (const exhibit of [...projectionist.exhibits].reverse()) {
    const before = app.scenes.active.name;
    send({ type: "activate", id: exhibit.id });
    expect(app.scenes.isChanging, exhibit.id).toBe(true);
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
