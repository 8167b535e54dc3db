import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";
import { BLACK, BLUE, GREEN, near, RED, WHITE } from "./fixtures/colors.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/render/fixtures/rig.ts"] });

test("the backdrop draws first, then worlds, then interfaces, then the application, straight to the canvas", async () => {
  const { order, objects } = await browser.run(async (kit) => {
    const order = [];
    const note = (name) => (frame) => order.push(frame.framebuffer ? `${name} offscreen` : name);
    const scene = (name) => ({
      isOverlay: true,
      load() {
        this.createPipeline({ layer: "ui", priority: -9, draw: note(`${name} ui`) });
        this.createPipeline({ priority: 9, draw: note(`${name} late`) });
        this.createPipeline({ draw: note(`${name} world`) });
        this.createPipeline({ enabled: false, draw: note("disabled") });
      },
    });
    const { app, step } = await kit.rig({ main: scene("main"), over: scene("over"), idle: scene("idle") });
    app.createPipeline({ draw: note("front") });
    app.createPipeline({ draw: note("back") }).priority = -1;
    await app.scenes.preload("idle");
    app.scenes.push("over");
    order.length = 0;
    step();
    return { order, objects: kit.liveGlObjects() };
  });
  expect(order).toEqual(["back", "main world", "main late", "over world", "over late", "main ui", "over ui", "front"]);
  expect(objects.framebuffer).toBeUndefined();
});

test("viewports clear and draw only their own pixels, and bars stay black", async () => {
  const seen = await browser.run(async (kit) => {
    const camera = new kit.Camera2D({ x: 0, y: 0 });
    let size = [];
    const main = {
      load() {
        this.createPipeline({ viewport: { x: 0, y: 0, width: 32, height: 16 }, clear: "#f00" });
        this.createPipeline({
          viewport: { x: 32, y: 32, width: 32, height: 32 },
          camera,
          draw({ g, width, height }) {
            size = [width, height];
            g.rect(-99, -99, 99, 99, "#0f0");
          },
        });
      },
    };
    const { gl } = await kit.rig({ main }, { background: "#00f" }, "width: 168px; height: 128px");
    const points = [19, 0, 20, 0, 83, 31, 84, 31, 83, 32, 84, 64, 115, 95, 116, 95, 83, 64];
    const pixels = points.flatMap((x, i) => (i % 2 ? [] : [kit.pixel(gl, x, points[i + 1])]));
    return { pixels, size, centre: camera.screenToWorld({ x: 48, y: 48 }) };
  });
  expect(seen.pixels).toEqual([BLACK, RED, RED, BLUE, BLUE, GREEN, GREEN, BLUE, BLUE]);
  expect(seen).toMatchObject({ size: [64, 64], centre: { x: 0, y: 0 } });
});

test("a target is drawn before what shows it in the same frame, and starts transparent unless clear is false", async () => {
  const pixels = await browser.run(async (kit) => {
    let x = 0;
    const main = {
      load() {
        for (const [y, clear] of [[16], [48, false]]) {
          const target = this.gpu.target({ width: 64, height: 32 });
          this.createPipeline({ priority: -5, draw: ({ g }) => g.sprite(target.texture, 32, y) });
          this.createPipeline({ priority: 5, layer: "ui", target, clear, draw: ({ g }) => g.rect(x, 0, 8, 8, "#f00") });
          this.createPipeline({ priority: 6, layer: "ui", target, draw: ({ g }) => g.rect(0, 8, 8, 8, "#0f0") });
        }
      },
    };
    const { gl, step } = await kit.rig({ main });
    x = 8;
    step();
    return [4, 36].map((y) => [kit.pixel(gl, 4, y), kit.pixel(gl, 12, y), kit.pixel(gl, 4, y + 8)]);
  });
  expect(pixels).toEqual([
    [BLACK, RED, GREEN],
    [RED, RED, GREEN],
  ]);
});

test("raw code may leave any GL state behind", async () => {
  const pixels = await browser.run(async (kit) => {
    const wreck = ({ gl }) => {
      for (const flag of [gl.DEPTH_TEST, gl.CULL_FACE, gl.SCISSOR_TEST, gl.RASTERIZER_DISCARD]) gl.enable(flag);
      gl.depthFunc(gl.NEVER);
      gl.scissor(0, 0, 1, 1);
      gl.viewport(0, 0, 1, 1);
      gl.colorMask(false, false, false, false);
      gl.blendFunc(gl.ZERO, gl.ONE);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    };
    const scene = (color) => ({
      load() {
        this.createPipeline({ priority: -1, draw: wreck });
        this.createPipeline({
          draw(frame) {
            frame.g.rect(0, 0, 32, 64, color);
            wreck(frame);
          },
        });
        this.createPipeline({ layer: "ui", draw: wreck });
      },
    });
    const { app, gl, step } = await kit.rig({ main: scene("#f00"), next: scene("#00f") });
    const before = kit.pixel(gl, 9, 9);
    app.scenes.loadAndActivate("next", { transition: kit.crossfade({ duration: 0.4 }) });
    step(2);
    return [before, kit.pixel(gl, 9, 9), kit.pixel(gl, 50, 9)];
  });
  expect(pixels).toEqual([RED, near([128, 0, 128]), BLACK]);
});

test("a failing pipeline is reported once and stops no other", async () => {
  const { errors, pixel } = await browser.run(async (kit) => {
    const main = {
      load() {
        const target = this.gpu.target({ width: 8, height: 8 });
        const gone = this.gpu.target({ width: 8, height: 8 });
        gone.dispose();
        this.createPipeline({ name: "echo", target, draw: ({ g }) => g.sprite(target.texture, 4, 4) });
        this.createPipeline({ name: "gone", target: gone, draw: ({ g }) => g.rect(0, 0, 64, 64, "#f00") });
        this.createPipeline({ name: "broken", draw: ({ g }) => g.nothing() });
        this.createPipeline({ name: "smudge", clear: "not a colour" });
        this.createPipeline({ draw: ({ g }) => g.rect(0, 0, 64, 64, "#0f0") });
      },
    };
    const { gl, step, errors } = await kit.rig({ main });
    step(3);
    return { errors, pixel: kit.pixel(gl, 5, 5) };
  });
  expect(pixel).toEqual(GREEN);
  expect(errors.map((error) => error.split(":")[0])).toEqual([
    "FEEDBACK_LOOP",
    "GPU_OBJECT_DISPOSED",
    "HOOK_FAILED",
    "BAD_COLOR",
  ]);
  expect(errors[2]).toContain('Pipeline "broken" of scene "main"');
});

test("pipelines may be made and disposed while drawing, also one whose scene has gone", async () => {
  const seen = await browser.run(async (kit) => {
    let isLast = false;
    const main = {
      load() {
        const texture = this.gpu.texture({ width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) });
        kit.state.texture = texture;
        const pipeline = this.createPipeline({
          persistent: true,
          draw({ g }) {
            g.sprite(texture, 32, 32, { scale: 64 });
            if (!isLast) return;
            pipeline.dispose();
            victim.dispose();
            app.createPipeline({ clear: "#00f" });
          },
        });
      },
    };
    const { app, gl, step, errors } = await kit.rig({ main, next: {} });
    app.scenes.loadAndActivate("next");
    step(2);
    const victim = app.createPipeline({ clear: "#f00" });
    isLast = true;
    const pixels = [0, 1].map(() => step() ?? kit.pixel(gl, 5, 5));
    return { pixels, errors, freed: kit.state.texture.disposed };
  });
  expect(seen).toEqual({ pixels: [WHITE, BLUE], errors: [], freed: true });
});

test.each([
  ["fit", "width: 100px; height: 77px", 0],
  ["fill", "width: 150px; height: 91px", 4],
])("a dirty-rectangle frame equals a full redraw, pixel for pixel (%s)", async (scale, css, samples) => {
  const seen = await browser.run(
    async (kit, { scale, samples }, css) => {
      const ball = { x: 20.3, y: 22.6, width: 10, height: 10 };
      let draws = 0;
      const { app, gl, step } = await kit.rig(
        { main: kit.plain("#345") },
        { scale, samples: samples && kit.msaa(samples) },
        css,
      );
      const pipeline = app.createPipeline({
        cache: kit.PictureCache,
        viewport: { x: 3, y: 5, width: 55, height: 50 },
        draw({ g }) {
          draws++;
          g.line(0, 0, 64, 50, "#ff08", { width: 7 });
          g.circle(ball.x + 5, ball.y + 5, 5, "#f0fc");
          g.text(kit.pixelFont, "cache", 8, 24);
        },
      });
      step(3);
      const first = kit.pixels(gl);
      const counts = [draws];
      pipeline.invalidate(ball);
      Object.assign(ball, { x: 26.9, y: 27.1 });
      pipeline.invalidate(ball);
      step(2);
      const patched = kit.pixels(gl);
      counts.push(draws);
      pipeline.invalidate();
      step();
      const full = kit.pixels(gl);
      return { counts, moved: kit.difference(first, full) > 99, difference: kit.difference(patched, full) };
    },
    { scale, samples },
    css,
  );
  expect(seen).toEqual({ counts: [1, 3], moved: true, difference: 0 });
});

test("a cache changes only where it is invalidated, and is redrawn after a resize and a context loss", async () => {
  const seen = await browser.run(async (kit) => {
    let color = "#f00";
    let restores = 0;
    const { app, gl, step, canvas } = await kit.rig({ main: {} });
    const draw = ({ g }) => g.rect(0, 0, 64, 64, color);
    const pipeline = app.createPipeline({ cache: kit.PictureCache, draw, restore: () => restores++ });
    const look = () => step() ?? [kit.pixel(gl, 9, 3), kit.pixel(gl, 10, 3)];
    step();
    color = "#0f0";
    pipeline.invalidate({ x: 0, y: 0, width: 10, height: 4 });
    const looks = [look()];
    canvas.style.width = "80px";
    looks.push(look());
    color = "#00f";
    await kit.loseContext(gl);
    step();
    await kit.restoreContext(gl);
    looks.push(look(), look());
    return { looks, restores };
  });
  const looks = [
    [GREEN, RED],
    [GREEN, GREEN],
    [BLUE, BLUE],
    [BLUE, BLUE],
  ];
  expect(seen).toEqual({ looks, restores: 1 });
});

test("depth and MSAA hold on the canvas, in a transition and under an effect", async () => {
  const looks = await browser.run(async (kit) => {
    const vertex = `#version 300 es
      uniform float z;
      void main() { gl_Position = vec4(gl_VertexID == 1 ? 1 : -1, gl_VertexID == 2 ? 1 : -1, z, 1); }`;
    const fragment = "#version 300 es\nuniform highp vec4 c; out highp vec4 color; void main() { color = c; }";
    const main = {
      load() {
        const program = this.gpu.program({ vertex, fragment });
        this.createPipeline({
          draw({ gl }) {
            gl.enable(gl.DEPTH_TEST);
            program.use({ z: 0, c: [0, 1, 0, 1] });
            gl.drawArrays(gl.TRIANGLES, 0, 3);
            program.use({ z: 0.5, c: [1, 0, 0, 1] });
            gl.drawArrays(gl.TRIANGLES, 0, 3);
          },
        });
      },
    };
    const looks = [];
    for (const samples of [0, 4]) {
      const { app, gl, step } = await kit.rig({ main }, { samples: samples && kit.msaa(samples) });
      const look = () => looks.push([kit.pixel(gl, 5, 58), kit.pixel(gl, 20, 20)[1] % 255 > 0]);
      look();
      app.scenes.restart({ transition: kit.crossfade({ duration: 0.4 }) });
      step(2);
      look();
      app.scenes.active.effects.add(kit.colorGrade());
      step(4);
      look();
    }
    return looks;
  });
  expect(looks).toEqual([false, false, false, true, true, true].map((isSmooth) => [GREEN, isSmooth]));
});

test("raw drawing in a pipeline's draw goes over its source", async () => {
  const pixel = await browser.run(async (kit) => {
    const { app, gl, step } = await kit.rig({ main: {} });
    const green = app.gpu.pass({ fragment: "void main() { gl_FragColor = vec4(0, 1, 0, 1); }" });
    app.compositor.createPipeline({
      source: { draw: ({ g }) => g.rect(0, 0, 64, 64, "red") },
      draw: () => green.draw(),
    });
    step();
    return kit.pixel(gl, 32, 32);
  });
  expect(pixel).toEqual([0, 255, 0, 255]);
});

test("raw code between frames meets none of the last frame's state, and cannot harm the next", async () => {
  const pixels = await browser.run(async (kit) => {
    let baked = null;
    const drawUi = (g) => {
      if (baked) g.sprite(baked.texture, 32, 32);
      g.pushClip(0, 0, 4, 4);
      g.rect(0, 0, 64, 64, "red", { blend: "multiply" });
    };
    const { app, gl, step } = await kit.rig({ main: { drawUi } });
    const indices = gl.createBuffer();
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(12), gl.STATIC_DRAW);
    baked = app.gpu.target({ width: 64, height: 64 });
    baked.bind();
    app.gpu.pass({ fragment: "void main() { gl_FragColor = vec4(1, 1, 0, 1); }" }).draw();
    step();
    return [kit.pixel(gl, 32, 32), kit.pixel(gl, 1, 1)];
  });
  expect(pixels).toEqual([
    [255, 255, 0, 255],
    [255, 0, 0, 255],
  ]);
});

test("a target bound in mid-draw is not clipped by the viewport, and may sample the one bound before", async () => {
  const result = await browser.run(async (kit) => {
    const { app, gl, step, errors } = await kit.rig({ main: {} });
    const [first, second] = [0, 1].map(() => app.gpu.target({ width: 64, height: 64 }));
    const fragment = "uniform sampler2D picture; void main() { gl_FragColor = texture2D(picture, vec2(0)); }";
    const spread = app.gpu.pass({ fragment });
    app.compositor.createPipeline({
      target: first,
      viewport: { x: 0, y: 56, width: 8, height: 8 },
      clear: "#0f0",
      draw() {
        second.bind();
        spread.draw({ picture: first.texture });
      },
    });
    app.compositor.createPipeline({ draw: ({ g }) => g.sprite(second.texture, 32, 32) });
    step();
    return { errors, pixel: kit.pixel(gl, 40, 20) };
  });
  expect(result).toEqual({ errors: [], pixel: GREEN });
});
