import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";
import { makeFolder } from "../cli/fixtures/folder.js";
import { readShader } from "./shader-file.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/render/fixtures/rig.ts"] });
const folder = makeFolder();
afterAll(() => folder.remove());
const HEAD = "#version 300 es\nprecision highp float;\nout vec4 color;\n";

function read(files) {
  folder.write(files);
  return readShader(join(folder.path, "sky.frag"));
}

/** The colour that a shader draws, or why it does not compile. */
function draw(fragment) {
  return browser.run(async (kit, fragment) => {
    const { app, gl, step } = await kit.rig({ main: {} });
    try {
      const pass = app.gpu.pass({ fragment, name: "sky.frag" });
      app.compositor.createPipeline({ draw: () => pass.draw() });
      step();
      return kit.pixel(gl, 32, 32).join();
    } catch (error) {
      return error.message;
    }
  }, fragment);
}

test("a file counts once, however it is reached, and also where its first inclusion is not taken", async () => {
  const { text, included } = read({
    "sky.frag": `${HEAD}#ifdef NEVER\n#include "lib/one.glsl"\n#endif
      #include "./lib/red.glsl" // why
      #include "lib/blue é.glsl"
      // #include "gone.glsl"
      /*\n#include "gone.glsl"\n*/
      void main() { color = vec4(red(), 0, blue(), 1); }`,
    "lib/one.glsl": '\uFEFF#include "../sky.frag"\r\nfloat one() { return 1.0; } // no line end',
    "lib/red.glsl": '#include "one.glsl"\nfloat red() { return one(); }',
    "lib/blue é.glsl": '#include "one.glsl"\nfloat blue() { return one(); }',
  });
  expect(await draw(text)).toBe("255,0,255,255");
  expect(included).toEqual(["one", "red", "blue é"].map((name) => join(folder.path, "lib", `${name}.glsl`)));
});

test("an error names its own file and line, inside an included file and after it", async () => {
  const sky = `${HEAD}#include "noise.glsl"\nvoid main() { color = vec4(AFTER); }`;
  const noise = (value) => `\nfloat noise() { return ${value}; }`;
  expect(await draw(read({ "sky.frag": sky, "noise.glsl": noise("1.0") }).text)).toMatch(/sky\.frag:5: 'AFTER'/);
  expect(await draw(read({ "noise.glsl": noise("INSIDE") }).text)).toMatch(/noise\.glsl:2: 'INSIDE'.*\n +float noise/);
});

test("a library's includes are left to it, and a wrong one is refused with its place", () => {
  expect(read({ "sky.frag": "#include <common>\n" }).text).toBe("#include <common>\n");
  expect(() => read({ "sky.frag": '\n#include "gone.glsl"' })).toThrow(/sky\.frag:2: .*"gone\.glsl": there is no such/);
  expect(() => read({ "sky.frag": '#include ".env"', ".env": "KEY=1" })).toThrow("not a .glsl");
  const twice = Array.from({ length: 40 }, (_, n) => [`${n}.glsl`, `#include "${n + 1}.glsl"\n`.repeat(2)]);
  const chain = { ...Object.fromEntries(twice), "40.glsl": "", "sky.frag": '#include "0.glsl"' };
  expect(() => read(chain)).toThrow("over 1000 inclusions");
});
