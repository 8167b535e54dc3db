import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";
import { BLUE, GREEN, near, RED } from "./fixtures/colors.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/render/fixtures/rig.ts"] });

test.each([0, -1])(
  "a persistent pipeline shows exactly once in every frame of an unload-first change (priority %i)",
  async (priority) => {
    const { frames, scene } = await browser.run(async (kit, priority) => {
      let x = 0;
      let finish = () => {};
      const main = {
        ...kit.plain("#f00", 0, 32),
        load() {
          // Translucent, so that a second coat would show, and moving, so that a frozen one would.
          this.createPipeline({ persistent: true, priority, draw: ({ g }) => g.rect(x, 0, 4, 4, "#ffffff80") });
        },
      };
      const next = { ...kit.plain("#00f", 0, 32), load: () => new Promise((resolve) => (finish = resolve)) };
      const { app, gl, step } = await kit.rig({ main, next });
      app.scenes.loadAndActivate("next", { behaviour: "unload-first", transition: kit.crossfade({ duration: 0.4 }) });
      const frames = [];
      for (let frame = 0; frame < 10; frame++, x += 4) {
        step();
        frames.push(Array.from({ length: 10 }, (_, column) => kit.pixel(gl, column * 4 + 2, 2)[0]));
        if (frame === 2) finish();
        await new Promise((resolve) => setTimeout(resolve));
      }
      return { frames, scene: kit.pixel(gl, 5, 50) };
    }, priority);
    expect(frames).toEqual(frames.map((row, frame) => row.map((_, column) => (column === frame ? 128 : 0))));
    expect(scene).toEqual(BLUE);
  },
);

test("a chain of targets made in order is up to date in the same frame, in a transition too", async () => {
  const pixels = await browser.run(async (kit) => {
    let color = "#f00";
    const main = {
      load() {
        const [first, second, third] = [undefined, kit.msaa(4), undefined].map((samples) =>
          this.gpu.target({ width: 64, height: 64, samples }),
        );
        this.draw = (g) => g.sprite(third.texture, 32, 32);
        this.createPipeline({ target: first, layer: "ui", draw: ({ g }) => g.rect(0, 0, 64, 64, color) });
        this.createPipeline({ target: second, draw: ({ g }) => g.sprite(first.texture, 32, 32) });
        this.createPipeline({ target: third, draw: ({ g }) => g.sprite(second.texture, 32, 32) });
      },
      draw() {},
    };
    const { app, gl, step } = await kit.rig({ main });
    const pixels = [kit.pixel(gl, 5, 5)];
    color = "#0f0";
    pixels.push(step() ?? kit.pixel(gl, 5, 5));
    app.scenes.restart({ transition: kit.crossfade({ duration: 0.4 }) });
    step();
    color = "#00f";
    return [...pixels, step() ?? kit.pixel(gl, 5, 5)];
  });
  expect(pixels).toEqual([RED, GREEN, near(BLUE)]);
});

test.each(["unload-after", "unload-first"])(
  "a transition whose prepare throws is reported once, leaks nothing and becomes a cut (%s)",
  async (behaviour) => {
    const seen = await browser.run(async (kit, behaviour) => {
      const { app, gl, step, errors } = await kit.rig({ main: kit.plain("#f00"), next: kit.plain("#00f") });
      const before = kit.liveGlObjects();
      const prepare = (gpu) => gpu.target({ width: 4, height: 4 }).nothing();
      const pixels = [];
      const outcomes = [];
      for (const covers of [false, true]) {
        const transition = { duration: 1, covers, prepare, draw() {} };
        const outcome = app.scenes.loadAndActivate(covers ? "main" : "next", { behaviour, transition });
        for (let i = 0; i < 2; i++) pixels.push(step() ?? kit.pixel(gl, 5, 5));
        outcomes.push(await outcome);
      }
      return {
        pixels,
        outcomes,
        codes: errors.map((error) => error.split(":")[0]),
        before,
        after: kit.liveGlObjects(),
      };
    }, behaviour);
    expect(seen).toEqual({
      pixels: [BLUE, BLUE, RED, RED],
      outcomes: ["activated", "activated"],
      codes: ["TRANSITION_FAILED", "TRANSITION_FAILED"],
      before: seen.before,
      after: seen.before,
    });
  },
);

const INTERRUPTIONS = ["crossfade", "fade"].flatMap((first) =>
  ["crossfade", "fade"].flatMap((second) => ["unload-after", "unload-first"].map((how) => [first, second, how])),
);

test.each(INTERRUPTIONS)("a %s interrupted by a %s (%s) makes no jump, however slow the load", async (...names) => {
  const runs = await browser.run(async (kit, [first, second, behaviour]) => {
    let loading = Promise.resolve();
    const scenes = {
      main: kit.plain("#f00"),
      next: kit.plain("#00f"),
      last: { ...kit.plain("#0f0"), load: () => loading },
    };
    const { app, gl, errors } = await kit.rig(scenes, {}, "width: 4px; height: 4px");
    const timing = { duration: 0.4, easing: (t) => t };
    const runs = [];
    // In a fade's first half and in its second, with a load that is instant and one that outlasts everything.
    for (const [frames, loadFrames] of [
      [6, 0],
      [14, 0],
      [6, 25],
      [14, 25],
    ]) {
      app.scenes.loadAndActivate("main");
      app.step(0.02);
      let [pixel, jump] = [kit.pixel(gl, 1, 1), 0];
      const play = (frames) => {
        for (let i = 0; i < frames; i++) {
          app.step(0.02);
          const now = kit.pixel(gl, 1, 1);
          [pixel, jump] = [now, Math.max(jump, kit.difference(pixel, now))];
        }
      };
      let finish = () => {};
      loading = loadFrames ? new Promise((resolve) => (finish = resolve)) : undefined;
      app.scenes.loadAndActivate("next", { behaviour, transition: kit[first](timing) });
      play(frames);
      app.scenes.loadAndActivate("last", { behaviour, transition: kit[second](timing) });
      play(loadFrames);
      finish();
      await new Promise((resolve) => setTimeout(resolve));
      play(25);
      runs.push({ jump, pixel, errors });
    }
    return runs;
  }, names);
  // The quickest smooth change is from one colour to another in 0.2 seconds, which is 25.5 levels a frame.
  for (const { jump } of runs) expect(jump).toBeLessThanOrEqual(27);
  expect(runs).toMatchObject(Array(4).fill({ pixel: GREEN, errors: [] }));
});
