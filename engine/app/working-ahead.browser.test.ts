import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts"] });

/** Starts at an empty scene with a level preloaded, and notes the GL calls that are named. */
function open(calls, text = "A") {
  return browser.run(
    async (kit, calls, text) => {
      const app = new kit.Application({ canvas: kit.canvas(), width: 64, height: 64, pixelRatio: 1, loop: "manual" });
      const { gl } = app.gpu;
      const log = [];
      const texture = app.gpu.texture({ width: 8, height: 8, data: new Uint8Array(256).fill(255) });
      class Level extends kit.Scene {
        load() {
          const stage = this.use(kit.Stage);
          for (let i = 0; i < 2000; i++) stage.add(new kit.Sprite(texture, { x: 8, y: 8 }));
          stage.add(new kit.TextNode(text, { x: 30, y: 30 }));
          stage.add(new kit.CustomNode({ draw: () => void log.push("node") }));
          const measure = (out) => log.push("node") && !!Object.assign(out, { x: 0, y: 0, width: 8, height: 8 });
          stage.add(Object.assign(new kit.CustomNode({ originX: 1 }), { measure }));
          this.createPipeline({ source: stage, draw: () => void log.push("pipeline") });
        }
        draw() {
          log.push("scene");
        }
      }
      app.on("error", (error) => log.push(error.message));
      app.scenes.register("main", kit.Scene).register("level", Level);
      await app.start();
      await app.scenes.preload("level");
      for (const name of calls) {
        const real = gl[name].bind(gl);
        gl[name] = (...args) => log.push(name) && real(...args);
      }
      const step = (frames) => {
        for (let i = 0; i < frames; i++) app.step();
        return [...new Set(log.splice(0))];
      };
      Object.assign(kit.state, { app, gl, step });
    },
    calls,
    text,
  );
}

test("a preloaded stage is drawn ahead, unseen, without the game's code, and its faults wait for its first frame", async () => {
  await open(["drawElements"], []);
  const ahead = await browser.run(({ state: { app, gl, step }, pixels }) =>
    [1, 1, 1, 1, 1].map(() => [step(1), app.stats.drawCalls, pixels(gl).some((byte, i) => i % 4 < 3 && byte > 0)]),
  );
  expect(ahead.flatMap(([log]) => log)).toContain("drawElements");
  for (const [log, ...shown] of ahead) {
    expect([log.filter((entry) => entry !== "drawElements"), ...shown]).toEqual([[], 0, false]);
  }
  const entered = await browser.run(({ state: { app, step } }) => {
    app.scenes.loadAndActivate("level");
    return [step(1), app.dispose()][0];
  });
  expect(entered).toContainEqual(expect.stringContaining("A text is"));
});

test("entering it then makes no texture, buffer or link, and shows what it would have shown", async () => {
  const entered = [];
  for (const frames of [0, 8]) {
    await open(["createTexture", "bufferData", "getActiveUniform"]);
    entered.push(
      await browser.run(({ state: { app, gl, step }, pixels }, frames) => {
        step(frames);
        app.scenes.loadAndActivate("level");
        const result = { log: step(1), picture: pixels(gl) };
        app.dispose();
        return result;
      }, frames),
    );
  }
  const [cold, warm] = entered;
  expect(cold.log).toEqual(expect.arrayContaining(["bufferData", "getActiveUniform"]));
  expect(warm.log.toSorted()).toEqual(["node", "pipeline", "scene"]);
  expect(warm.picture).toEqual(cold.picture);
});

test("nothing waits for the engine's own links, and frames ask again until the driver has done", async () => {
  const asked = await browser.run(async (kit) => {
    const canvas = kit.canvas();
    const gl = canvas.getContext("webgl2", { antialias: false });
    const COMPLETION_STATUS_KHR = 0x91b1;
    const [getExtension, getProgramParameter] = [gl.getExtension.bind(gl), gl.getProgramParameter.bind(gl)];
    let [isDone, waits] = [false, 0];
    gl.getExtension = (name) =>
      name === "KHR_parallel_shader_compile" ? { COMPLETION_STATUS_KHR } : getExtension(name);
    gl.getProgramParameter = (program, name) => {
      if (name === gl.LINK_STATUS) waits++;
      return name === COMPLETION_STATUS_KHR ? isDone : getProgramParameter(program, name);
    };
    const app = new kit.Application({ canvas, loop: "manual" });
    app.scenes.register("main", kit.Scene);
    await app.start();
    const counts = [false, false, false, true, true, true].map((done) => {
      isDone = done;
      app.step();
      return waits;
    });
    app.dispose();
    return [counts, kit.liveGlObjects()];
  });
  expect(asked).toEqual([[0, 0, 0, 3, 4, 4], {}]);
});

test("a context lost at any point of the work ahead leaves the scene's first frame as it would have been", async () => {
  const { lit, results } = await browser.run(async (kit) => {
    const firstFrame = async (lostAfter, framesAhead) => {
      const options = { width: 32, height: 32, pixelRatio: 1, loop: "manual", transparent: true };
      const app = new kit.Application({ canvas: kit.canvas(), ...options });
      const { gl } = app.gpu;
      const errors = [];
      class Level extends kit.Scene {
        load() {
          const stage = this.use(kit.Stage);
          const dot = (i) => this.gpu.texture({ width: 1, height: 1, data: Uint8Array.of(i * 12, 99, 0, 255) });
          const textures = Array.from({ length: 20 }, (_, i) => dot(i));
          for (let i = 0; i < 256; i++) stage.add(new kit.Sprite(textures[i % 20], { x: i % 32, y: i >> 5 }));
          stage.add(new kit.TextNode("Ag", { y: 10, font: kit.webFont("serif") }));
          // Not fit to draw until the scene is entered.
          this.late = stage.add(new kit.Sprite(dot(0), { x: 30, y: 30 }));
          this.late.image.dispose();
        }
        activate() {
          this.late.image = this.gpu.texture({ width: 1, height: 1, data: new Uint8Array(4).fill(255) });
        }
      }
      app.on("error", (error) => errors.push(error.message));
      app.scenes.register("main", kit.Scene).register("level", Level);
      await app.start();
      await app.scenes.preload("level");
      for (let frame = 0; frame < framesAhead; frame++) {
        if (frame === lostAfter) await kit.loseContext(gl).then(() => kit.restoreContext(gl));
        app.step();
      }
      const shownAhead = framesAhead > 0 && kit.pixels(gl).some((byte, i) => i % 4 < 3 && byte > 0);
      app.scenes.loadAndActivate("level");
      app.step();
      const picture = kit.pixels(gl);
      app.dispose();
      return { picture, errors, shownAhead };
    };
    const { picture: cold } = await firstFrame(-1, 0);
    const results = [];
    for (const lostAfter of [0, 2, 5]) {
      const { picture, ...rest } = await firstFrame(lostAfter, 6);
      results.push({ ...rest, isSame: picture.join() === cold.join() });
    }
    return { lit: cold.some((byte) => byte === 99), results };
  });
  expect([lit, ...results]).toEqual([true, ...Array(3).fill({ errors: [], shownAhead: false, isSame: true })]);
});
