import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/gl/gl.fixture.ts", "engine/gl/index.ts"] });

test.each(["before a loss", "between a loss and its event", "while lost"])(
  "objects made and changed %s give the same picture after losing the context twice",
  async (when) => {
    const result = await browser.run(async (kit, when) => {
      const { gl, gpu, device, owner, errors, show } = kit.glRig(kit.canvas(2, 1));
      const loser = gl.getExtension("WEBGL_lose_context");
      const next = (type) =>
        new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
      if (when !== "before a loss") loser.loseContext();
      if (when === "while lost") await next("webglcontextlost");
      const wasLost = device.isLost;

      const program = gpu.program({
        vertex:
          "attribute vec2 corner; attribute float shift; void main() { gl_Position = vec4(corner.x + shift, corner.y, 0, 1); }",
        fragment:
          "uniform mediump vec4 tint; uniform sampler2D t; void main() { gl_FragColor = tint * texture2D(t, vec2(0)); }",
      });
      program.set("tint", [1, 0.5, 0, 1]);
      const texture = gpu.texture({ width: 1, height: 1 });
      texture.update(Uint8Array.of(200, 200, 200, 255));
      const corners = gpu.buffer({ data: 4 });
      const scratch = Float32Array.of(9, 9, -1, -1, -1, 1, 0, 0);
      corners.update(scratch);
      const shifts = gpu.buffer({ data: Float32Array.of(0, 0) });
      kit.patchBuffer(shifts, Float32Array.of(1, 7), 4, 4);
      scratch.fill(0);
      const vertexArray = gpu.vertexArray(
        kit.vertexLayout({
          program,
          attributes: {
            corner: { buffer: corners, size: 2 },
            shift: { buffer: shifts, size: 1, offset: 4, divisor: 1 },
            unused: { buffer: shifts, size: 1 },
          },
          indices: gpu.buffer({ data: Uint16Array.of(1, 2, 3), target: "index" }),
        }),
      );
      const target = gpu.target({ width: 5, height: 5, depth: true });
      target.resize(2, 1);
      gpu.texture({ width: 1, height: 1 }).dispose();

      if (when === "before a loss") loser.loseContext();
      if (when !== "while lost") await next("webglcontextlost");
      const generations = new Set([target.generation]);
      const draw = () => {
        generations.add(target.generation);
        target.bind();
        program.use({ t: texture });
        vertexArray.bind();
        gl.drawElementsInstanced(gl.TRIANGLES, 3, gl.UNSIGNED_SHORT, 0, 1);
        show(target.texture);
        return kit.pixels(gl);
      };
      loser.restoreContext();
      await next("webglcontextrestored");
      const pictures = [draw()];
      await kit.loseContext(gl);
      await kit.restoreContext(gl);
      pictures.push(draw());
      owner.dispose();
      return {
        wasLost,
        isLost: device.isLost,
        pictures,
        generations: generations.size,
        errors,
        live: kit.liveGlObjects(),
      };
    }, when);
    const pictures = Array(2).fill([0, 0, 0, 0, 200, 100, 0, 255]);
    const wasLost = when !== "before a loss";
    expect(result).toEqual({ wasLost, isLost: false, pictures, generations: 3, errors: [], live: {} });
  },
);

test("a failure during a restore is reported and stops nothing else", async () => {
  const { errors, heard } = await browser.run(async (kit) => {
    const { gl, gpu, device, errors } = kit.glRig(kit.canvas());
    const bitmap = await createImageBitmap(new ImageData(1, 1));
    gpu.texture({ source: bitmap });
    bitmap.close();
    await kit.loseContext(gl);
    gpu.pass({ fragment: "oops" });
    const buffer = gpu.buffer({ data: 4 });
    const heard = [];
    gpu.onRestore(() => JSON.parse("{"));
    gpu.onRestore(() => heard.push("stopped"))();
    gpu.onRestore((given) => heard.push(given.isBuffer(buffer.handle)));
    device.restoreHooks.add(() => heard.push("restored"));
    await kit.restoreContext(gl);
    return { errors, heard };
  });
  expect(errors.map((error) => error.code)).toEqual(["RESTORE_FAILED", "SHADER_FAILED", "HOOK_FAILED"]);
  expect(heard).toEqual([true, "restored"]);
});

test("a restore hook ends with its owner", async () => {
  const calls = await browser.run(async (kit) => {
    const { gl, gpu, owner } = kit.glRig(kit.canvas());
    let calls = 0;
    gpu.onRestore(() => calls++);
    for (let i = 0; i < 2; i++) {
      await kit.loseContext(gl);
      await kit.restoreContext(gl);
      owner.dispose();
    }
    return calls;
  });
  expect(calls).toBe(1);
});

test("resetState undoes what raw code can do to drawing and clears", async () => {
  const pixels = await browser.run((kit) => {
    const { gl, gpu, device } = kit.glRig(kit.canvas(4, 4));
    const image = gpu.texture({ width: 1, height: 1, data: Uint8Array.of(128, 0, 0, 128) });
    const pass = gpu.pass({ fragment: "uniform sampler2D t; void main() { gl_FragColor = texture2D(t, vec2(0)); }" });
    for (const name of ["DEPTH_TEST", "CULL_FACE", "SCISSOR_TEST", "RASTERIZER_DISCARD"]) gl.enable(gl[name]);
    gl.disable(gl.BLEND);
    gl.blendEquation(gl.MIN);
    gl.blendFunc(gl.ZERO, gl.ZERO);
    gl.depthFunc(gl.NEVER);
    gl.cullFace(gl.FRONT_AND_BACK);
    gl.scissor(0, 0, 0, 0);
    gl.colorMask(false, false, false, false);
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    for (let unit = 0; unit < 32; unit++) gl.bindSampler(unit, sampler);
    gl.activeTexture(gl.TEXTURE5);
    gl.pixelStorei(gl.PACK_SKIP_PIXELS, 3);
    device.resetState();
    gl.clearColor(0, 0, 1, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    image.bind(0);
    pass.draw();
    const first = kit.pixel(gl, 1, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    pass.draw({ t: image.handle });
    return [first, kit.pixel(gl, 1, 1)];
  });
  expect(pixels).toEqual([
    [128, 0, 127, 255],
    [128, 0, 127, 255],
  ]);
});

test("disposing a device frees everything and leaves its canvas usable", async () => {
  const result = await browser.run((kit) => {
    const canvas = kit.canvas(1, 1);
    const first = kit.glRig(canvas);
    first.gpu.target({ width: 1, height: 1, samples: kit.msaa(4), depth: true });
    first.gpu.pass({ fragment: "void main() { gl_FragColor = vec4(1); }" }).draw();
    first.gl.colorMask(false, false, false, false);
    first.device.dispose();
    first.device.dispose();
    first.gpu.buffer({ data: 4 });
    const left = [kit.liveGlObjects(), kit.listeners()];
    const { gl, gpu, show } = kit.glRig(canvas);
    show(gpu.texture({ width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) }));
    return [...left, kit.pixel(gl, 0, 0)];
  });
  expect(result).toEqual([{}, [], [1, 2, 3, 255]]);
});

test("any CSS colour reads as straight RGBA, and anything else is a coded error", async () => {
  const [colors, failures] = await browser.run((kit) => {
    const { colors } = kit.glRig(kit.canvas()).device;
    const bytes = (color) => Array.from(colors.read(color), (part) => Math.round(part * 255));
    colors.read("tomato").fill(0);
    return [
      ["tomato", "transparent", "rgb(10 20 30 / 2%)", "hsl(120 100% 50%)", "color(srgb 1 0 0.2)"].map(bytes),
      ["tomatoe", "", "#12"].map((color) => kit.failureOf(() => bytes(color))),
    ];
  });
  expect(colors).toEqual([
    [255, 99, 71, 255],
    [0, 0, 0, 0],
    [10, 20, 30, 5],
    [0, 255, 0, 255],
    [255, 0, 51, 255],
  ]);
  expect(failures).toEqual(Array(3).fill(expect.stringMatching(/^BAD_COLOR/)));
});
