import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts"] });

const VECTORS = ["", "i", "u", "b"].flatMap((kind) => [2, 3, 4].map((size) => [`${kind}vec${size}`, size]));
const MATRICES = [2, 3, 4].flatMap((columns) => [2, 3, 4].map((rows) => [`mat${columns}x${rows}`, columns * rows]));
const TYPES = [["float", 1], ["int", 1], ["uint", 1], ["bool", 1], ...VECTORS, ...MATRICES];

test("every numeric type of uniform can be set, alone, in an array and in a struct", async () => {
  const { given, stored } = await browser.run((kit, types) => {
    const app = new kit.Application({ canvas: kit.canvas(), loop: "manual" });
    const result = { given: [], stored: [] };
    for (const [type, count] of types) {
      const pass = app.gpu.pass({
        fragment: `#version 300 es
          precision highp float; struct S { ${type} field; };
          uniform ${type} one, many[2]; uniform S nested[2]; out vec4 color;
          void main() { color = vec4(one == many[1], one == nested[1].field, 0, 1); }`,
      });
      const value = (from) =>
        Array.from({ length: count }, (_, i) => (type[0] === "b" ? (from + i + 1) % 2 : from + i));
      const whole = (from) => (count > 1 ? value(from) : value(from)[0]);
      pass.use({ one: whole(2), many: [...value(3), ...value(4)], "nested[1].field": whole(6) });
      for (const [name, from] of Object.entries({ one: 2, "many[1]": 4, "nested[1].field": 6 })) {
        const read = app.gpu.gl.getUniform(pass.handle, app.gpu.gl.getUniformLocation(pass.handle, name));
        result.given.push([type, name, value(from)]);
        result.stored.push([type, name, Array.from(count > 1 ? read : [read], Number)]);
      }
    }
    app.dispose();
    return result;
  }, TYPES);
  expect(given).toHaveLength(75);
  expect(stored).toEqual(given);
});
