import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { Application } from "./application.js";
import { settle } from "./fixtures/harness.js";
import { Scene } from "./scene.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

test("holding on to one scene that has gone keeps none of its successors alive", async () => {
  const app = new Application({ loop: "manual" });
  app.scenes.register("main", Scene);
  await app.start();
  const first = app.scenes.active;
  const later = [];
  for (let i = 0; i < 10; i++) {
    app.scenes.loadAndActivate("main");
    app.step();
    later.push(new WeakRef(app.scenes.active));
  }
  await settle();
  collectGarbage();
  expect(first.signal.aborted).toBe(true);
  expect(later.flatMap((scene, i) => (scene.deref() ? i : []))).toEqual([9]);
});
