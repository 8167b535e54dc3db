import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/gl/state.fixture.ts", "engine/index.ts"] });

test.each([0, 4])(
  "state set at random in pipelines and effects reaches nobody else, with %i samples",
  async (count) => {
    const { plain, scrambled, untouched, errors } = await browser.run(async (kit, count) => {
      const samples = count ? kit.msaa(count) : undefined;
      const app = new kit.Application({ canvas: kit.canvas(), loop: "manual", width: 24, height: 24, samples });
      const { gl } = app.gpu;
      const scramble = app.gpu.make((gl) => kit.scrambler(gl, new kit.Random(count))).value;
      const errors = [];
      let isScrambling = false;
      let states = [];
      const visit = () => {
        states.push(kit.stateOf(gl));
        if (isScrambling) scramble();
      };
      app.on("error", ({ message }) => errors.push(message));
      class Main extends kit.Scene {
        load() {
          const stage = this.use(kit.Stage3D);
          const data = Uint8Array.of(255, 0, 0, 255, 0, 99, 0, 128, 0, 0, 255, 255, 9, 9, 9, 255);
          const texture = this.gpu.texture({ width: 2, height: 2, mipmaps: true });
          const target = this.gpu.target({ width: 4, height: 4, samples });
          const copy = this.gpu.pass({
            fragment: "uniform sampler2D t; varying highp vec2 uv; void main() { gl_FragColor = texture2D(t, uv); }",
          });
          stage.camera.position.set(0.7, 0.6, 2);
          stage.add(new kit.Mesh3D(stage.geometry(kit.cube()), stage.material({ texture, lit: false })));
          const draw = ({ g }) => {
            visit();
            texture.update(data);
            g.sprite(texture, 2, 2);
          };
          this.createPipeline({ target, draw });
          this.createPipeline({ priority: -1, draw });
          this.createPipeline({ priority: 1, draw: visit });
          const last = this.createPipeline({ layer: "ui", draw: ({ g }) => g.sprite(target.texture, 18, 18) });
          const effect = ({ input }) => {
            states.push(kit.stateOf(gl));
            copy.draw({ t: input });
            if (isScrambling) scramble();
          };
          last.effects.add(kit.defineEffect({ draw: effect }));
          this.createPipeline({ layer: "ui", draw: visit });
        }
      }
      app.scenes.register("main", Main);
      await app.start();
      const frame = () => {
        states = [];
        app.step();
        // The viewport and scissor stay as the last draw left them.
        const { VIEWPORT, SCISSOR_BOX, ...after } = kit.stateOf(gl);
        return { states, after, picture: kit.pixels(gl).join() };
      };
      frame();
      const plain = frame();
      isScrambling = true;
      const scrambled = Array.from({ length: 6 }, frame);
      app.dispose();
      return { plain, scrambled, untouched: kit.stateOf(kit.canvas().getContext("webgl2")), errors };
    }, count);
    expect(errors).toEqual([]);
    expect(new Set(plain.picture.split(",")).size).toBeGreaterThan(20);
    for (const frame of scrambled) expect(frame).toEqual(plain);
    // The other way: the engine leaves WebGL's defaults, but for what a draw is promised.
    expect(plain.states).toHaveLength(5);
    const promised =
      /^BLEND$|^BLEND_DST|DITHER|FRAMEBUFFER_BINDING|_BUFFER0|^READ_BUFFER|VIEWPORT|SCISSOR_BOX|^STENCIL.*MASK/;
    for (const state of plain.states) {
      expect(Object.keys(state).filter((name) => state[name] !== untouched[name] && !promised.test(name))).toEqual([]);
    }
  },
);

test("what is set up outside a frame lasts, until its buffer goes", async () => {
  const { pixels, passed } = await browser.run(async (kit) => {
    const app = new kit.Application({ canvas: kit.canvas(), loop: "manual", width: 4, height: 4 });
    const { gpu } = app;
    const { gl } = gpu;
    const program = gpu.program({
      vertex: "attribute vec4 corner; void main() { gl_Position = corner; }",
      fragment: "uniform sampler2D t; void main() { gl_FragColor = texture2D(t, vec2(0)); }",
    });
    const [, spare] = [0, 1].map((input) => {
      const buffer = gpu.buffer({ data: Float32Array.of(-1, -1, 3, -1, -1, 3) });
      buffer.bind();
      gl.enableVertexAttribArray(input);
      gl.vertexAttribPointer(input, 2, gl.FLOAT, false, 0, 0);
      return buffer;
    });
    gpu.texture({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) }).bind(15);
    const draw = () => {
      program.use({ t: 15 });
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    };
    app.compositor.createPipeline({ draw });
    app.scenes.register("main", class extends kit.Scene {});
    await app.start();
    const query = gpu.make((gl) => gl.createQuery()).value;
    gl.beginQuery(gl.ANY_SAMPLES_PASSED, query);
    const pixels = [0, 1, 2].map((frame) => {
      if (frame === 2) spare.dispose();
      app.step();
      return kit.pixel(gl, 1, 1);
    });
    const passed = gl.getQuery(gl.ANY_SAMPLES_PASSED, gl.CURRENT_QUERY) === query;
    gl.endQuery(gl.ANY_SAMPLES_PASSED);
    app.dispose();
    return { pixels, passed: [passed, Object.keys(gl).filter((key) => typeof gl[key] === "function")] };
  });
  expect(pixels).toEqual(Array(3).fill([1, 2, 3, 255]));
  expect(passed).toEqual([true, []]);
});

test("what the batcher keeps bound is gone before raw code can find it, and is bound anew afterwards", async () => {
  const { pixels, bound } = await browser.run(async (kit) => {
    const app = new kit.Application({ canvas: kit.canvas(), loop: "manual", width: 2, height: 1 });
    const { gpu } = app;
    const { gl } = gpu;
    const [red, green, blue] = [0, 1, 2].map((channel) =>
      gpu.texture({ width: 1, height: 1, data: Uint8Array.of(0, 0, 0, 255).with(channel, 255) }),
    );
    const program = gpu.pass({ fragment: "void main() { gl_FragColor = vec4(1); }" });
    const draw = ({ g }) => {
      g.sprite(red, 0.5, 0.5);
      g.sprite(green, 1.5, 0.5);
    };
    app.compositor.createPipeline({ draw });
    app.scenes.register("main", class extends kit.Scene {});
    await app.start();
    const ask = (name) => WebGL2RenderingContext.prototype.getParameter.call(gl, name);
    const meddlings = [
      () => gl.activeTexture(gl.TEXTURE1),
      () => gl.getParameter(gl.VIEWPORT),
      () => gl.useProgram(program.handle),
      () => blue.bind(1),
    ];
    const pixels = [];
    const bound = meddlings.map((meddle) => {
      app.step();
      const isFirstFree = !ask(gl.TEXTURE_BINDING_2D);
      meddle();
      WebGL2RenderingContext.prototype.activeTexture.call(gl, gl.TEXTURE1);
      const [texture, current] = [ask(gl.TEXTURE_BINDING_2D), ask(gl.CURRENT_PROGRAM)];
      gl.activeTexture(gl.TEXTURE0);
      app.step();
      pixels.push(kit.pixels(gl).join());
      return [isFirstFree, texture && texture === blue.handle, current && current === program.handle];
    });
    app.dispose();
    return { pixels, bound };
  });
  expect(pixels).toEqual(Array(4).fill("255,0,0,255,0,255,0,255"));
  expect(bound).toEqual([
    [true, null, null],
    [true, null, null],
    [true, null, true],
    [true, true, null],
  ]);
});

test("a clip distance that one draw switches on is off for the next, and costs no call otherwise", async ({ skip }) => {
  const isOffered = (kit) => !!kit.canvas().getContext("webgl2").getExtension("WEBGL_clip_cull_distance");
  skip(!(await browser.run(isOffered)), "This renderer has no WEBGL_clip_cull_distance");
  const seen = await browser.run(async (kit) => {
    const { disable } = WebGL2RenderingContext.prototype;
    const disabled = [];
    WebGL2RenderingContext.prototype.disable = function (name) {
      disabled.push(name);
      disable.call(this, name);
    };
    const app = new kit.Application({ canvas: kit.canvas(), width: 4, height: 4, loop: "manual" });
    app.scenes.register("main", class extends kit.Scene {});
    await app.start();
    const { gl } = app.gpu;
    const distance = gl.getExtension("WEBGL_clip_cull_distance").CLIP_DISTANCE3_WEBGL;
    const states = [];
    app.createPipeline({ priority: 1, draw: () => states.push(gl.isEnabled(distance)) });
    app.step(0.01);
    const isIdle = !disabled.includes(distance);
    app.createPipeline({ draw: () => gl.enable(distance) });
    app.step(0.01);
    return { isIdle, states };
  });
  expect(seen).toEqual({ isIdle: true, states: [false, false] });
});
