import { expect, onTestFinished, test } from "vitest";
import { Application, crossfade, fade, keepPresses, Scene, virtualButton } from "../index.js";

/** Changes to a level that keeps "pause", calls `meanwhile` on each frame of the change, and lists the level's edges. */
async function edgesAfter(transition, meanwhile) {
  const app = new Application({ loop: "manual", actions: { pause: ["Escape", "KeyP"], jump: ["Space"] } });
  onTestFinished(() => app.dispose());
  const edges = [];
  class Level extends Scene {
    load() {
      return this.timers.frames(4);
    }
    activate() {
      keepPresses(this.input, ["pause"]);
    }
    fixedUpdate() {
      this.note("step");
    }
    update() {
      this.note("update");
    }
    note(lane) {
      for (const edge of ["pressed", "released"]) {
        for (const action of ["pause", "jump"]) if (this.input[edge](action)) edges.push(`${action} ${edge} ${lane}`);
      }
    }
  }
  app.scenes.register("main", Scene).register("level", Level);
  await app.start();
  tap(app.input, "Escape");
  app.step();
  app.scenes.loadAndActivate("level", { transition });
  for (let frame = 0; frame < 90; frame++) {
    meanwhile(app, frame);
    app.step();
    await new Promise(setImmediate);
  }
  return edges;
}

function tap(input, code) {
  input.keyDown(code);
  input.keyUp(code);
}

const ONE_TAP = ["pause pressed step", "pause released step", "pause pressed update", "pause released update"];

test.for([
  ["a crossfade", crossfade({ duration: 0.5 })],
  ["a fade", fade({ duration: 0.5 })],
])("a kept press arrives once, on whichever frame of %s it falls, and no other does", async ([, transition]) => {
  for (let at = 0; at < 40; at++) {
    const edges = await edgesAfter(transition, ({ input }, frame) => {
      if (frame === at) tap(input, "Escape");
      if (frame === 8) tap(input, "Space");
    });
    expect(edges, `frame ${at}`).toEqual(ONE_TAP);
  }
});

test("a press from before the change is not kept", async () => {
  expect(await edgesAfter(fade(), () => {})).toEqual([]);
});

test("many presses, of any binding, arrive as one", async () => {
  const edges = await edgesAfter(fade(), ({ input }, frame) => {
    if (frame > 1 && frame < 9) tap(input, frame % 2 ? "Escape" : "KeyP");
  });
  expect(edges).toEqual(ONE_TAP);
});

test("an on-screen button that is still held is released later", async () => {
  const edges = await edgesAfter(fade(), ({ input }, frame) => {
    if (frame === 3 || frame === 80) virtualButton(input, "pause", frame === 3);
  });
  expect(edges).toEqual(["pause pressed step", "pause pressed update", "pause released step", "pause released update"]);
});

test("an unknown action is refused", () => {
  const app = new Application({ loop: "manual" });
  onTestFinished(() => app.dispose());
  expect(() => keepPresses(app.input, ["pause"])).toThrow(expect.objectContaining({ code: "UNKNOWN_ACTION" }));
});
