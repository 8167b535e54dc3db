import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/gl/gl.fixture.ts", "engine/index.ts"] });

test.each([
  ["rgba8", [64, 0]],
  ["rgba16f", [191, 128]],
  ["rgba32f", [191, 128]],
  ["r8", [64, 0]],
  ["r16f", [191, 0]],
  ["r32f", [191, 0]],
])("a target of %s holds what its format can, also multisampled and after a loss", async (format, expected) => {
  const [pixels, live] = await browser.run(async (kit, format) => {
    const { gl, gpu, owner, shade } = kit.glRig(kit.canvas(1, 1));
    const targets = [undefined, kit.msaa(4)].map((samples) => gpu.target({ width: 2, height: 2, format, samples }));
    const read = (target) => {
      target.bind();
      shade("vec4(3, -2, 0, 1)");
      target.resolve();
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      shade("vec4(texture(t, uv).rg * vec2(0.25, -0.25), 0, 1)", "uniform sampler2D t;", { t: target.texture });
      return kit.pixel(gl, 0, 0).slice(0, 2);
    };
    const pixels = targets.map(read);
    await kit.loseContext(gl);
    await kit.restoreContext(gl);
    pixels.push(...targets.map(read));
    owner.dispose();
    return [pixels, kit.liveGlObjects()];
  }, format);
  expect([pixels, live]).toEqual([Array(4).fill(expected), {}]);
});

test("a format that the device cannot draw to is a coded error, and leaves nothing behind", async () => {
  const [hasHalfFloats, ...result] = await browser.run((kit) => {
    const { gl, gpu, device } = kit.glRig(kit.canvas(1, 1));
    // As on a device that has half floats only.
    const { getExtension } = gl;
    gl.getExtension = (name) => (name === "EXT_color_buffer_float" ? null : getExtension.call(gl, name));
    const failure = kit.failureOf(() => gpu.target({ width: 1, height: 1, formats: ["rgba8", "r32f"] }));
    const answers = [gpu.canDrawTo("r32f"), gpu.canDrawTo("rgba16f")];
    const hasHalfFloats = gl.getSupportedExtensions().includes("EXT_color_buffer_half_float");
    return [hasHalfFloats, failure, device.resources.size, kit.liveGlObjects(), ...answers];
  });
  expect(result).toEqual([expect.stringMatching(/^TARGET_UNSUPPORTED.*"r32f"/), 0, {}, false, hasHalfFloats]);
});

test.each([0, 4])("several attachments and a depth texture are drawn at once, with %i samples", async (count) => {
  const pixels = await browser.run((kit, count) => {
    const { gl, gpu, device, shade } = kit.glRig(kit.canvas(1, 1));
    const samples = count ? kit.msaa(count) : undefined;
    const target = gpu.target({ width: 1, height: 1, formats: ["rgba8", "r16f"], depth: "texture", samples });
    const fill = gpu.pass({
      fragment: `#version 300 es
        precision highp float; uniform float amount; layout(location = 0) out vec4 a; layout(location = 1) out vec4 b;
        void main() { a = vec4(amount, 0, 0, 1); b = vec4(amount * 8.0, 0, 0, 1); gl_FragDepth = amount * 3.0; }`,
    });
    const [a, b] = target.textures;
    target.resize(3, 2);
    return [0.2, 0.1].map((amount) => {
      target.bind();
      gl.enable(gl.DEPTH_TEST);
      gl.clear(gl.DEPTH_BUFFER_BIT);
      fill.draw({ amount });
      target.resolve();
      device.resetState();
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      const color = "vec4(texture(a, uv).r, texture(b, uv).r / 4.0, texture(depth, uv).r, 1)";
      shade(color, "uniform sampler2D a, b, depth;", { a, b, depth: target.depthTexture });
      return kit.pixel(gl, 0, 0);
    });
  }, count);
  const near = (pixel) => pixel.map((value) => expect.closeTo(value, -0.4));
  expect(pixels).toEqual([near([51, 102, 153, 255]), near([25.5, 51, 76.5, 255])]);
});

test("one depth texture serves a plain sampler and a shadow sampler at once", async () => {
  const [pixel, failure, live] = await browser.run((kit) => {
    const { gl, gpu, owner, shade } = kit.glRig(kit.canvas(1, 1));
    const target = gpu.target({ width: 2, height: 2, formats: [], depth: "texture" });
    target.bind();
    gl.clearDepth(0.4);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    const show = (shadow) =>
      shade(
        "vec4(texture(shadow, vec3(uv, 0.3)), texture(shadow, vec3(uv, 0.5)), texture(plain, uv).r, 1)",
        "uniform highp sampler2DShadow shadow; uniform sampler2D plain;",
        { shadow, plain: target.texture },
      );
    show(target.depthTexture);
    const result = [kit.pixel(gl, 0, 0), kit.failureOf(() => show(gpu.texture({ width: 1, height: 1 })))];
    owner.dispose();
    return [...result, kit.liveGlObjects()];
  });
  expect([pixel, failure, live]).toEqual([[255, 0, 102, 255], expect.stringMatching(/^BAD_ARGUMENT.*depthT/), {}]);
});

const FACES = "vec3[](vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0, 1), vec3(0, 0, -1))";

test.each([
  ["cube", "samplerCube", `${FACES}[int(gl_FragCoord.x)]`],
  ["array", "sampler2DArray", "vec3(0.5, 0.5, floor(gl_FragCoord.x))"],
  ["3d", "sampler3D", "vec3(0.5, 0.5, uv.x)"],
])("each layer of a %s comes from data, an image, a patch or a draw, and is back after a loss", async (...given) => {
  const { rows, failure, live } = await browser.run(async (kit, [shape, sampler, place]) => {
    const { gl, gpu, owner, shade, show } = kit.glRig(kit.canvas(6, 1));
    const texels = [10, 20, 30, 40, 50, 60].map((red) => Array(4).fill([red, 0, 0, 255]).flat());
    const size = { shape, width: 2, height: 2, layers: 6, filter: "nearest" };
    const images = () => texels.map((layer) => new ImageData(Uint8ClampedArray.from(layer), 2));
    const fromData = gpu.texture({ ...size, data: Uint8Array.from(texels.flat()), mipmaps: true });
    const halves = gpu.texture({ ...size, format: "rgba16f", data: Float32Array.from(texels.flat(), (x) => x / 255) });
    const fromImages = gpu.texture({ shape, filter: "nearest", source: images() });
    const patched = gpu.texture({ shape, filter: "nearest", source: images().fill(images()[0], 4, 5) });
    kit.patchTexture(patched, Uint8Array.from(texels[4]), 0, 0, 2, 2, 4);
    const targets = [undefined, kit.msaa(4)].map((samples) => gpu.target({ ...size, depth: true, samples }));
    const rows = [];
    for (const isRestored of [false, true]) {
      if (isRestored) await kit.loseContext(gl).then(() => kit.restoreContext(gl));
      for (const target of targets) {
        for (let layer = 0; layer < 6; layer++) {
          target.bind(layer);
          gl.clearBufferfv(gl.COLOR, 0, [texels[layer][0] / 255, 0, 0, 1]);
        }
        target.resolve();
      }
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      gl.viewport(0, 0, 6, 1);
      for (const t of [fromData, halves, fromImages, patched, ...targets.map(({ texture }) => texture)]) {
        shade(`textureLod(t, ${place}, 0.0)`, `uniform highp ${sampler} t;`, { t });
        rows.push(kit.pixels(gl).filter((_, i) => i % 4 === 0));
      }
    }
    const failure = kit.failureOf(() => show(fromData));
    owner.dispose();
    return { rows, failure, live: kit.liveGlObjects() };
  }, given);
  expect(rows).toEqual(Array(12).fill([10, 20, 30, 40, 50, 60]));
  expect([failure, live]).toEqual([expect.stringMatching(/^BAD_ARGUMENT.*sampled as "2d"/), {}]);
});

test("a target that follows the screen has the new size in the first frame after a resize", async () => {
  const { sizes, errors } = await browser.run(async (kit) => {
    const canvas = kit.canvas();
    const app = new kit.Application({ canvas, loop: "manual", width: 40, height: 20, pixelRatio: 2 });
    const target = app.gpu.target({ screen: 0.5, formats: ["rgba8", "rgba8"], depth: "texture" });
    const sizes = [];
    const errors = [];
    app.on("error", ({ code }) => errors.push(code));
    const draw = ({ gl }) => sizes.push([gl.drawingBufferWidth, target.width, target.depthTexture.height]);
    app.compositor.createPipeline({ draw });
    app.compositor.createPipeline({ target, draw: () => target.textures[1].bind(0) });
    app.scenes.register("main", class extends kit.Scene {});
    await app.start();
    for (const width of [30, 50]) {
      Object.assign(canvas.style, { width: `${width}px`, height: `${width / 2}px` });
      app.step();
    }
    app.dispose();
    return { sizes, errors };
  });
  expect(sizes.slice(-2)).toEqual([
    [60, 30, 15],
    [100, 50, 25],
  ]);
  expect(errors).toEqual(["FEEDBACK_LOOP"]);
});
