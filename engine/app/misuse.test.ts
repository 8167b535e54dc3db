import { expect, test } from "vitest";
import { Camera2D } from "../render/camera-2d.js";
import { Application } from "./application.js";
import { Harness } from "./fixtures/harness.js";
import { Scene } from "./scene.js";

const throwing = (thrown) => () => {
  throw thrown;
};

test.each([
  ["an object without a prototype", Object.create(null), "an object"],
  ["an object with a message", { message: "no save slot" }, "no save slot"],
  ["undefined", undefined, "undefined"],
])("a hook that throws %s is reported, and the change finishes", async (_, thrown, text) => {
  const h = await new Harness()
    .add("a", { deactivate: throwing(thrown) })
    .add("b")
    .start("a");
  h.app.scenes.loadAndActivate("b");
  await h.frames();
  expect(h.take()).toBe("b.load a.deactivate b.activate a.unload a.destroy");
  expect(h.errors.map((error) => error.message)).toEqual([`deactivate() of scene "a" failed: ${text}`]);
});

test("a module in place of its class gets a coded error", () => {
  expect(() => new Application().scenes.register("a", Object.create(null))).toThrow(/"a".*must be a class/);
});

test("a loadKey that throws is reported once, and frames go on", async () => {
  const h = await new Harness()
    .add("a")
    .add("b", {}, { loadKey: (args) => args.index })
    .start("a");
  h.app.scenes.loadAndActivate("b");
  await h.frames(2);
  expect([h.names, h.codes]).toEqual([["b"], ["HOOK_FAILED"]]);
  expect(h.errors[0].message).toMatch(/loadKey for scene "b"/);
});

test("a failed change that a hook awaits is heard once", async () => {
  const h = await new Harness()
    .add("a", {
      async activate() {
        await this.scenes.loadAndActivate("b");
      },
    })
    .add("b", { load: throwing(new Error("broken")) })
    .start("a");
  await h.frames(2);
  expect(h.codes).toEqual(["LOAD_FAILED"]);
});

test("a canvas that the page did not find is refused, not taken for headless", () => {
  expect(() => new Application({ canvas: null })).toThrow(/canvas is null/);
});

test("a camera declared as a field is the one that the scene draws through", async () => {
  const declared = new Camera2D({ yUp: true });
  const app = new Application({ loop: "manual", width: 100 });
  app.scenes.register("main", { create: () => withField(new Scene(), declared) });
  await app.start();
  const scene = app.scenes.get("main");
  expect([Object.hasOwn(scene, "camera"), scene.camera === declared, declared.x]).toEqual([false, true, 50]);
});

function withField(scene, value) {
  return Object.defineProperty(scene, "camera", { value, configurable: true, writable: true });
}
