import entries from "gl-transitions";
import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/transitions/scene-change.fixture.ts"] });
const BUILT_IN = ["fade", "crossfade", "slide", "wipe", "iris", "dissolve", "pixelate"];

/** Runs each transition in turn between two scenes, and says which picture each of its frames showed. */
function runChanges(subjects, behaviours) {
  return browser.run(
    async (kit, subjects, behaviours) => {
      const { app, gl, errors, change } = await kit.changeRig(kit.canvas(48, 32));
      const look = (seconds) => app.step(seconds) ?? kit.pixels(gl).join();
      const plain = [];
      for (let i = 0; i < 2; i++) {
        plain.push(look(0));
        change();
      }
      look(0);
      const mask = app.gpu.texture({ width: 2, height: 2, format: "r8", data: Uint8Array.of(0, 90, 160, 255) });
      const textures = { luma: { luma: mask }, displacement: { displacementMap: mask } };
      // This reaches 1 early, so that the transition itself draws the new picture before it is over.
      const timing = { duration: 1, easing: (t) => Math.min(t / 0.9, 1) };
      const live = kit.liveGlObjects();

      const runs = [];
      for (const [i, subject] of subjects.entries()) {
        const name = subject.name ?? subject;
        const transition = subject.glsl
          ? kit.glTransition(subject, { ...timing, params: textures[name] })
          : kit[name](timing);
        const done = change(transition, behaviours[i % behaviours.length]);
        // One frame falls exactly half-way, where a cover holds.
        const frames = [0, 0.2, 0.2, 0.1, 0.23, 0.24, 0.1].map((seconds) => {
          const picture = look(seconds);
          const isBlank = /^(0,0,0,255,?)+$/.test(picture);
          return picture === plain[i % 2] ? "old" : picture === plain[1 - (i % 2)] ? "new" : isBlank ? "blank" : "mix";
        });
        const late = new Promise((resolve) => setTimeout(resolve, 0, "pending"));
        runs.push({ name, frames, result: await Promise.race([done, late]) });
      }
      // Spare targets are kept for a while, in case another transition follows.
      for (let i = 0; i < 300; i++) app.step();
      const liveAfter = kit.liveGlObjects();
      app.dispose();
      return { runs, errors, live, liveAfter, liveAtEnd: kit.liveGlObjects() };
    },
    subjects,
    behaviours,
  );
}

function expectSound({ runs, errors, live, liveAfter, liveAtEnd }) {
  expect(errors).toEqual([]);
  const faulty = runs.filter(
    ({ frames, result }) => result !== "activated" || !/^old .*mix.* new new$/.test(frames.join(" ")),
  );
  expect(faulty).toEqual([]);
  expect(liveAfter).toEqual(live);
  expect(liveAtEnd).toEqual({});
}

test.each(["unload-after", "unload-first"])(
  "under %s, a built-in transition's first frame is the old picture and its last the new",
  async (behaviour) => {
    const outcome = await runChanges(BUILT_IN, [behaviour]);
    expect(outcome.runs).toHaveLength(7);
    expectSound(outcome);
    for (const { name, frames } of outcome.runs) {
      expect(frames.slice(1, 5), name).toEqual(["mix", "mix", name === "fade" ? "blank" : "mix", "mix"]);
    }
  },
);

test("all 125 gl-transitions go from the exact old picture to the exact new one, and leak nothing", async () => {
  const outcome = await runChanges(entries, ["unload-after", "unload-first", "unload-after"]);
  expect(outcome.runs).toHaveLength(125);
  expectSound(outcome);
});

test("a transition that does not compile is one coded error, and the application stays usable", async () => {
  const { errors, active } = await browser.run(async (kit) => {
    const { app, errors, change } = await kit.changeRig(kit.canvas(48, 32));
    change(kit.glTransition({ glsl: "oops", name: "broken" }));
    for (let i = 0; i < 6; i++) app.step(0.25);
    app.scenes.loadAndActivate("second", { transition: kit.crossfade() });
    for (let i = 0; i < 6; i++) app.step(0.25);
    return { errors, active: app.scenes.active.name };
  });
  expect(errors).toEqual([expect.stringMatching(/^SHADER_FAILED.*broken\.glsl/s)]);
  expect(active).toBe("second");
});
