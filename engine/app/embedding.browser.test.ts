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

test("a transition's progress never reverses, whatever the fixed rate", async () => {
  const runs = await browser.run(async (kit) => {
    const canvas = kit.canvas();
    const runs = [];
    for (const fixedRate of [7, 240]) {
      const app = new kit.Application({ canvas, width: 16, height: 16, loop: "manual", fixedRate });
      app.scenes.register("main", kit.Scene);
      await app.start();
      for (const covers of [false, true]) {
        const seen = [];
        app.scenes.restart({ transition: { duration: 0.3, covers, draw: ({ progress }) => seen.push(progress) } });
        for (let i = 0; app.scenes.isChanging; i++) app.step(i % 3 ? 0.004 : 0.05);
        runs.push(seen);
      }
      app.dispose();
    }
    return runs;
  });
  for (const seen of runs) {
    expect(seen.length).toBeGreaterThan(10);
    expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
  }
  expect(runs.slice(2)).toEqual(runs.slice(0, 2));
});

test("what load() declared is compiled and uploaded before the first visible frame", async () => {
  const late = await browser.run(async (kit) => {
    const app = new kit.Application({ canvas: kit.canvas(), width: 64, height: 64, loop: "manual" });
    const late = [];
    class Main extends kit.Scene {
      async load() {
        const image = new OffscreenCanvas(2, 2);
        image.getContext("2d").fillRect(0, 0, 2, 2);
        this.dot = await this.assets.texture(URL.createObjectURL(await image.convertToBlob()));
        this.effects.add(kit.bloom());
        this.use(kit.Stage).add(new kit.Sprite(this.dot));
      }
      activate() {
        const { gl } = this.gpu;
        for (const name of ["linkProgram", "texImage2D", "texSubImage2D"]) {
          const real = gl[name].bind(gl);
          gl[name] = (...args) => {
            if (name === "linkProgram" || args.at(-1) instanceof ImageBitmap) late.push(name);
            real(...args);
          };
        }
      }
      draw(g) {
        g.sprite(this.dot, 8, 8);
      }
    }
    app.scenes.register("main", Main);
    await app.start();
    app.step();
    return [late, app.stats.drawCalls > 2];
  });
  expect(late).toEqual([[], true]);
});

test("a context lost twice during a load changes no pixel of what follows", async () => {
  const seen = await browser.run(async (kit) => {
    const play = async (loses) => {
      const app = new kit.Application({ canvas: kit.canvas(), width: 64, height: 64, loop: "manual" });
      const { gl } = app.gpu;
      const errors = [];
      let finish = () => {};
      class Next extends kit.Scene {
        async load() {
          this.dot = this.gpu.texture({ width: 1, height: 1, data: new Uint8Array([0, 255, 0, 255]) });
          this.effects.add(kit.vignette());
          await new Promise((resolve) => (finish = resolve));
        }
        draw(g) {
          g.sprite(this.dot, 32, 32, { scale: 40 });
        }
      }
      app.on("error", (error) => errors.push(error.message));
      app.scenes.register("main", kit.Scene).register("next", Next);
      await app.start();
      app.scenes.loadAndActivate("next", { transition: kit.fade({ duration: 0.2 }) });
      for (const act of ["loseContext", "restoreContext", "loseContext", "restoreContext"]) {
        app.step(0.1);
        if (loses) await kit[act](gl);
      }
      finish();
      await new Promise((resolve) => setTimeout(resolve));
      app.step(0.05);
      return { errors, pixels: kit.pixels(gl) };
    };
    const [calm, lossy] = [await play(false), await play(true)];
    return [lossy.errors, `${calm.pixels}` === `${lossy.pixels}`, calm.pixels[(32 * 64 + 32) * 4 + 1] > 50];
  });
  expect(seen).toEqual([[], true, true]);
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
