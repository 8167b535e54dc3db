import entries from "gl-transitions";
import { expect, test } from "vitest";
import { failureOf } from "../gl/gl.fixture.js";
import { glTransition } from "./gl-transition.js";
import { declarationsOf } from "./gl-transition-params.js";

const defaultsOf = (glsl) =>
  Object.fromEntries([...declarationsOf(glsl)].map(([name, { fallback }]) => [name, fallback]));
const entry = (name) => entries.find((candidate) => candidate.name === name);

test("the source of every shader in the package gives what its metadata does, and what that leaves out", () => {
  const missing = {
    burn: { color: [0.9, 0.4, 0.2] },
    displacement: { displacementMap: undefined },
    luma: { luma: undefined },
    // Its source says `bool direction; // = 1`, which the metadata has as false.
    luminance_melt: { direction: true },
  };
  expect(entries).toHaveLength(125);
  for (const { name, glsl, defaultParams } of entries) {
    expect(defaultsOf(glsl), name).toStrictEqual({ ...defaultParams, ...missing[name] });
  }
});

test("defaults are read in every form of comment, with either line ending", () => {
  const glsl = `// uniform float ignored; // = 1.0
    /* uniform float alsoIgnored; */
    uniform highp float a; // = -1e-2; // remark
    uniform vec2 b /* = vec2(1., .5) */, c /* = vec2(3) */, d /* not a default */;
    uniform bool e, f; // = true
    uniform mat2 g; /* = mat2(2.0) */
    uniform int h; // the count`;
  const expected = { a: -0.01, b: [1, 0.5], c: [3, 3], d: undefined, e: true, f: true, g: [2, 0, 0, 2], h: undefined };
  expect(defaultsOf(glsl)).toStrictEqual(expected);
  expect(defaultsOf(glsl.replaceAll("\n", "\r\n"))).toStrictEqual(expected);
});

test.each([
  ["burn", { colour: [1, 1, 1] }, 'A parameter of "burn" is "colour"; it must be one of color'],
  ["fade", { speed: 1 }, "that shader has none"],
  ["burn", { color: [1, 1] }, "an array of 3 finite numbers (vec3)"],
  ["burn", { color: "red" }, 'The parameter color of "burn" is "red"'],
  ["Box", { location: 0.5 }, "a whole number (int)"],
  ["GridFlip", { size: [1.5, 2] }, "an array of 2 whole numbers (ivec2)"],
  ["circleopen", { opening: 1 }, "a boolean (bool)"],
  ["circleopen", { smoothness: Number.NaN }, "a finite number (float)"],
  ["luma", { luma: "mask.png" }, "a Texture"],
])("%s refuses the parameters %j", (name, params, message) => {
  const failure = failureOf(() => glTransition(entry(name), { params }));
  expect(failure).toMatch(/^BAD_ARGUMENT/);
  expect(failure).toContain(message);
});

test("a name that the package lacks is refused", () => {
  expect(failureOf(() => glTransition(entry("nope")))).toMatch(/^BAD_ARGUMENT: The entry .* is undefined/);
});
