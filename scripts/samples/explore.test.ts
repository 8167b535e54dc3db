import { join } from "node:path";
import { explore } from "greenroom-engine/testing";
import { expect, test, vi } from "vitest";
import bricks from "../../samples/bricks/main.js";
import { Confirm } from "../../samples/bricks/scenes/confirm.js";
import gallery from "../../samples/gallery/main.js";
import { Deep } from "../../samples/gallery/scenes/deep.js";
import platformer from "../../samples/platformer/main.js";
import { Hero } from "../../samples/platformer/things/hero.js";
import { SAMPLES, sampleNames } from "./catalogue.js";

test.for(sampleNames(SAMPLES))("%s plays itself with no fault", async (name) => {
  const { reached } = await explore(join(SAMPLES, name, "main.ts"), {
    frames: 2000,
    record: `out/${name}/explore.replay`,
  });
  expect(reached.length).toBeGreaterThan(1);
});

/** Has a method do something more, until the test ends. */
function plant(type, method, fault) {
  const real = type.prototype[method];
  vi.spyOn(type.prototype, method).mockImplementation(function (...args) {
    fault(this);
    return real.apply(this, args);
  });
}

async function faultIn(game, name) {
  const error = await explore(game, { assets: join(SAMPLES, name) }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: "FAULT_FOUND", cause: { repeats: true } });
  return error.cause;
}

test("it finds an error planted in the third scene of a stack in bricks", async () => {
  plant(Confirm, "activate", (scene) => scene.scenes.stack.length > 2 && scene.question.trim());
  const { kind, fault, recording } = await faultIn(bricks, "bricks");
  expect([kind, fault]).toEqual(["error", expect.stringMatching(/scene "confirm".*\n.*explore\.test\.ts:\d+/)]);
  // Most of them are the first level's load and its transition.
  expect(recording.frames).toBeLessThan(120);
});

test("it finds a leak planted in a scene of gallery", async () => {
  plant(Deep, "activate", ({ app }) => app.timers.every(1, () => {}));
  const { kind, fault } = await faultIn(gallery, "gallery");
  expect([kind, fault]).toEqual(["leak", expect.stringMatching(/timers.*made\n.*explore\.test\.ts:\d+/s)]);
});

test("it finds Math.random planted in the jump of platformer", async () => {
  plant(Hero, "fixedUpdate", (hero) => {
    if (hero.velocity.y < 0) hero.x += Math.random();
  });
  const { kind, fault, moves } = await faultIn(platformer, "platformer");
  expect([kind, fault]).toEqual(["mismatch", expect.stringMatching(/"level\.world".*Math\.random/s)]);
  expect(moves.length).toBeLessThan(6);
});
