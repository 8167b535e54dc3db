import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts"] });

test("after 100 restarts the listeners and GL objects are as at the start, and dispose leaves none", async () => {
  const counts = await browser.run(async (kit) => {
    const count = () => ({ listeners: kit.listeners(), objects: kit.liveGlObjects() });
    const canvas = kit.canvas();
    const empty = count();
    const app = new kit.Application({ canvas, width: 64, height: 64 });
    class Main extends kit.Scene {
      load() {
        this.gpu.target({ width: 4, height: 4, depth: true });
        this.listen(document, "selectionchange", () => {});
      }
      activate() {
        this.listen(window, "resize", () => {});
      }
    }
    app.scenes.register("main", Main);
    await app.start();
    app.step();
    const first = count();
    for (let i = 0; i < 100; i++) {
      app.scenes.restart({ transition: i % 10 ? undefined : kit.fade({ duration: 0.1 }) });
      while (app.scenes.isChanging) app.step(0.05);
    }
    const last = count();
    app.dispose();
    return { empty, first, last, disposed: count() };
  });
  expect(counts.first.listeners).toContain("window:resize");
  expect(counts.last).toEqual(counts.first);
  expect(counts.disposed).toEqual(counts.empty);
});

test.each(["update", "draw", "activate"])(
  "disposing one application from %s never harms another, and leaves its canvas usable",
  async (hook) => {
    const colours = await browser.run(async (kit, hook) => {
      const errors = [];
      const open = async (canvas, color, traits) => {
        const app = new kit.Application({ canvas, width: 64, height: 64, loop: "manual" });
        const draw = (g) => g.rect(0, 0, 64, 64, color);
        app.on("error", (error) => errors.push(error.message));
        app.scenes.register("main", { create: () => Object.assign(new kit.Scene(), { draw }, traits) });
        await app.start();
        app.step();
        return app;
      };
      const [one, two] = [kit.canvas(), kit.canvas()];
      const other = await open(two, "#0f0");
      const gone = await open(one, "#f00", {
        [hook]() {
          this.app.dispose();
        },
      });
      const next = await open(one, "#00f");
      other.step();
      return [gone.disposed, errors, kit.pixel(next.gpu.gl, 9, 9), kit.pixel(other.gpu.gl, 9, 9)];
    }, hook);
    expect(colours).toEqual([true, [], [0, 0, 255, 255], [0, 255, 0, 255]]);
  },
);

test("time in a hidden tab does not count", async () => {
  const times = await browser.run(async (kit) => {
    const { requestAnimationFrame: real } = window;
    let refresh = (_now) => {};
    window.requestAnimationFrame = (callback) => {
      refresh = callback;
      return 0;
    };
    const seen = [];
    const app = new kit.Application({ canvas: kit.canvas() });
    app.scenes.register("main", { create: () => Object.assign(new kit.Scene(), { update: (dt) => seen.push(dt) }) });
    await app.start();
    refresh(1000);
    refresh(1020);
    document.dispatchEvent(new Event("visibilitychange"));
    refresh(601_020);
    refresh(601_030);
    app.dispose();
    window.requestAnimationFrame = real;
    return seen;
  });
  expect(times).toEqual([0, 0.02, 0, 0.01]);
});

test.each([
  ["unload-after", "crossfade"],
  ["unload-first", "crossfade"],
  ["unload-after", "fade"],
  ["unload-first", "fade"],
])("during a slow load every frame shows the old scene, a cover or the loading scene (%s, %s)", async (...way) => {
  const shown = await browser.run(async (kit, [behaviour, kind]) => {
    const app = new kit.Application({
      canvas: kit.canvas(),
      width: 64,
      height: 64,
      loop: "manual",
      loading: "wait",
      background: "#fff",
    });
    const add = (name, color, load) =>
      app.scenes.register(name, {
        create: () => Object.assign(new kit.Scene(), { draw: (g) => g.rect(0, 0, 64, 64, color) }, load && { load }),
      });
    let finish = () => {};
    add("main", "#f00");
    add("wait", "#00f");
    add("next", "#0f0", () => new Promise((resolve) => (finish = resolve)));
    await app.start();
    app.scenes.loadAndActivate("next", { behaviour, transition: kit[kind]({ duration: 0.2 }) });
    const frames = [];
    for (let i = 0; i < 16; i++) {
      if (i === 10) finish();
      await new Promise((resolve) => setTimeout(resolve));
      app.step(0.05);
      const letters = [..."RGB"].filter((_, channel) => kit.pixel(app.gpu.gl, 9, 9)[channel] > 0).join("");
      if (letters !== frames.at(-1)) frames.push(letters);
    }
    return frames.map((letters) => letters || "cover").join(" ");
  }, way);
  const expected = { fade: "R cover B G", "unload-after": "R RG G", "unload-first": "R B GB G" };
  expect(shown).toBe(expected[way[1]] ?? expected[way[0]]);
});

test("making a service while drawing is a clear error", async () => {
  const errors = await browser.run(async (kit) => {
    const app = new kit.Application({ canvas: kit.canvas(), loop: "manual" });
    const codes = [];
    app.on("error", (error) => codes.push(error.code));
    class Late {}
    class Main extends kit.Scene {
      draw() {
        this.use(Late);
      }
    }
    app.scenes.register("main", Main);
    await app.start();
    app.step();
    app.step();
    return codes;
  });
  expect(errors).toEqual(["BAD_SERVICE"]);
});
