import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({
  modules: ["engine/transitions/index.ts", "engine/transitions/transitions.fixture.ts", "engine/gl/gl.fixture.ts"],
});

test("params win over the entry's defaults, and those over the source's", async () => {
  const pixels = await browser.run((kit) => {
    const { gl, start } = kit.transitionRig(kit.canvas(4, 2));
    const glsl = `uniform float given; // = 0.0
      uniform ivec2 listed; // = ivec2(0)
      uniform bool commented /* = true */;
      vec2 uv = vec2(0.2);
      vec4 transition(vec2 p) { return vec4(given, float(listed.y) / 255.0, commented ? uv.x * ratio : 0.0, progress); }`;
    const entry = { glsl: `\uFEFF${glsl}`, defaultParams: { given: 0, listed: [0, 7] } };
    const draw = start(kit.glTransition(entry, { params: { given: 1 } }));
    return [0, 0.6, 1].map((progress) => draw(progress) ?? kit.pixel(gl, 3, 1));
  });
  expect(pixels).toEqual([
    [255, 6, 2, 255],
    [255, 7, 102, 153],
    [0, 6, 2, 255],
  ]);
});

test("images and targets are the right way up, also after a context loss, and an image may go first", async () => {
  const pictures = await browser.run(async (kit) => {
    const { gl, gpu, start } = kit.transitionRig(kit.canvas(1, 2));
    const glsl = `uniform sampler2D unset, image, drawn;
      vec4 transition(vec2 uv) {
        return vec4(texture2D(image, uv + 1.0).r, texture2D(drawn, uv).g, texture2D(unset, uv).b, 1.0);
      }`;
    const image = gpu.texture({ width: 1, height: 2, format: "r8", data: Uint8Array.of(200, 100), wrap: "repeat" });
    const target = gpu.target({ width: 1, height: 2 });
    const gradient = gpu.pass({ fragment: "varying highp vec2 uv; void main() { gl_FragColor = uv.yyyy; }" });
    const draw = start(kit.glTransition({ glsl }, { params: { image, drawn: target.texture } }));
    const look = () => {
      gl.disable(gl.BLEND);
      target.bind();
      gradient.draw();
      draw(0.5);
      return kit.pixels(gl);
    };
    const pictures = [look()];
    await kit.loseContext(gl);
    await kit.restoreContext(gl);
    image.dispose();
    return [...pictures, look()];
  });
  expect(pictures).toEqual(Array(2).fill([200, 191, 0, 255, 100, 64, 2, 255]));
});

test("an error in the shader gives its own name and line", async () => {
  const failure = await browser.run((kit) => {
    const glsl = "vec4 transition(vec2 uv) {\n  return oops;\n}";
    return kit.failureOf(() => kit.transitionRig(kit.canvas(1, 1)).start(kit.glTransition({ glsl, name: "swirl" })));
  });
  expect(failure).toMatch(/^SHADER_FAILED/);
  expect(failure).toContain("swirl.glsl:2: 'oops' : undeclared identifier\n    return oops;");
});
