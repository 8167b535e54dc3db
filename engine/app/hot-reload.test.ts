import { Application, Entity, PerspectiveCamera, Scene, World } from "greenroom-engine";
import { expect, onTestFinished, test } from "vitest";

class Ship extends Entity {}
class Rock extends Entity {}

/** Starts a scene with these members, and returns the way to restart it. */
async function run(members, args = undefined) {
  const app = new Application({ loop: "manual" });
  onTestFinished(() => app.dispose());
  const errors = [];
  app.on("error", (error) => errors.push(error));
  app.scenes.register("main", { create: () => Object.assign(new Scene(), members) });
  await app.start({ args });
  const reload = () => {
    app.scenes.restart({ mode: "hot-reload" });
    app.step(0);
    return app.scenes.active;
  };
  return { app, errors, reload };
}

function logged(log) {
  const hooks = ["load", "activate", "deactivate", "unload", "saveHotReloadState", "restoreHotReloadState"];
  return Object.fromEntries(hooks.map((hook) => [hook, () => log.push(hook)]));
}

test.for(["scenes", "scene"])("%s.restart saves last thing and restores once the new scene is built", async (form) => {
  const log = [];
  const { app } = await run(logged(log), { level: 2 });
  log.length = 0;
  (form === "scene" ? app.scenes.active : app.scenes).restart({ mode: "hot-reload" });
  expect(log).toEqual([]);
  app.step();
  expect(log).toEqual(["load", "saveHotReloadState", "deactivate", "activate", "restoreHotReloadState", "unload"]);
  expect(app.scenes.active.args).toEqual({ level: 2 });
});

test("a plain restart calls neither hook, even when it supersedes a hot one", async () => {
  const log = [];
  const { app } = await run(logged(log));
  log.length = 0;
  app.scenes.restart({ mode: "hot-reload" });
  app.scenes.restart();
  app.step();
  expect(log).toEqual(["load", "deactivate", "activate", "unload"]);
  expect(() => app.scenes.restart({ mode: "hot" })).toThrow(/"hot".*"hot-reload"/);
});

test("get throws for a missing key, and tryGet does not", async () => {
  const seen = [];
  const { errors, reload } = await run({
    saveHotReloadState(state) {
      state.set("score", 0);
      state.set("boss", undefined);
    },
    restoreHotReloadState(state) {
      seen.push(state.get("score"), state.get("boss"), state.tryGet("score"), state.tryGet("lives"));
      state.get("lives");
    },
  });
  reload();
  expect(seen).toEqual([0, undefined, 0, undefined]);
  expect(errors).toMatchObject([{ code: "BAD_ARGUMENT", message: expect.stringMatching(/"main".*"lives"/) }]);
});

function populate() {
  const world = this.use(World);
  this.things = { ship: world.spawn(Ship, 0, 0), rock: world.spawn(Rock, 0, 0), camera: this.camera };
  for (const name of ["ann", "bob"]) this.things[name] = Object.assign(world.spawn(Ship, 0, 0), { name });
  this.things.eye = new PerspectiveCamera();
}

function carrying(saved, restored) {
  return {
    activate: populate,
    saveHotReloadState(state) {
      for (const key of saved) state.preserve(this.things[key]);
    },
    restoreHotReloadState(state) {
      for (const key of restored) state.restore(this.things[key]);
    },
  };
}

test("entities and cameras keep their motion, by name in any order and otherwise by order", async () => {
  const { app, errors, reload } = await run(
    carrying(["ann", "bob", "ship", "camera", "eye"], ["ship", "bob", "camera", "eye", "ann"]),
  );
  const old = app.scenes.active.things;
  const motion = { x: 5, y: 6, rotation: 1, angularVelocity: 2 };
  Object.assign(old.ship, motion);
  old.ship.velocity.x = 7;
  old.ship.acceleration.y = 8;
  old.ann.x = 10;
  old.bob.x = 20;
  Object.assign(old.camera, { x: 30, zoom: 2 });
  old.eye.position.set(1, 2, 3);
  old.eye.rotation.y = 0.5;

  const { ship, ann, bob, camera, eye } = reload().things;
  expect(errors).toEqual([]);
  expect(ship).not.toBe(old.ship);
  expect(ship).toMatchObject({ ...motion, velocity: { x: 7, y: 0 }, acceleration: { x: 0, y: 8 }, drawX: 5 });
  expect([ann.x, bob.x, camera.x, camera.zoom, eye.position.z, eye.rotation.y]).toEqual([10, 20, 30, 2, 3, 0.5]);
});

test.for([
  ["swapped", ["ship", "rock"], ["rock", "ship"], "Rock"],
  ["one restore too many", ["ship"], ["ship", "ship"], "Ship"],
  ["one restore too few", ["ship", "ship"], ["ship"], "Ship"],
  ["a name that was not preserved", ["ann"], ["bob"], "bob"],
])("an uneven order of calls is an error: %s", async ([, saved, restored, named]) => {
  const { errors, reload } = await run(carrying(saved, restored));
  reload();
  expect(errors).toMatchObject([{ code: "BAD_ARGUMENT", message: expect.stringContaining(`"${named}"`) }]);
});

test("a hook that throws is reported, and the restart goes through", async () => {
  const { app, errors, reload } = await run({ saveHotReloadState: () => JSON.parse("{") });
  const old = app.scenes.active;
  expect(reload()).not.toBe(old);
  expect(errors).toMatchObject([{ code: "HOOK_FAILED" }]);
});
