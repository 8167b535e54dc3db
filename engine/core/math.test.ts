import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as math from "./math.js";
import { Random } from "./random.js";

const portable = { ...math };
const pair = new Float64Array(2);
const bits = new BigInt64Array(pair.buffer);

function ulpsApart(a, b) {
  if (Object.is(a, b)) return 0;
  if (Number.isNaN(a) || Number.isNaN(b)) return Infinity;
  pair.set([a, b]);
  return Math.abs(Number(bits[0] - bits[1]));
}

const random = new Random("maths");
const fine = () => random.next() + random.next() / 2 ** 32;
const RANGES = [
  () => fine() * 2 - 1,
  () => fine() * 200 - 100,
  () => fine() * 4000 - 2000,
  () => fine() * 0.7 + 0.7,
  () => fine() * 4e6,
  () => random.int(-2e6, 2e6) * (Math.PI / 2),
  () => (fine() - 0.3) * 2 ** random.int(-1074, 1023),
];
// The host's own functions are the reference, and are themselves up to an ulp off.
const MOST_ULPS = { sin: 2, cos: 2, tan: 4, atan2: 2, exp: 1, log: 1, pow: 1, hypot: 2 };
const EDGES = [0, 0.5, 1, 2, 3, 1e300, 2 ** 53, Number.MIN_VALUE, Number.MAX_VALUE, Infinity, NaN].flatMap((x) => [
  x,
  -x,
]);

test.for(Object.entries(MOST_ULPS))("%s is within %i ulp of the host's", ([name, most]) => {
  let worst = 0;
  for (const first of RANGES) {
    for (const second of RANGES) {
      for (let i = 0; i < 1000; i++) {
        const args = [first(), second()].slice(0, portable[name].length);
        worst = Math.max(worst, ulpsApart(portable[name](...args), Math[name](...args)));
      }
    }
  }
  expect(worst).toBeLessThanOrEqual(most);
});

test.for(Object.entries(MOST_ULPS))("%s treats zeros, infinities and NaN as the host does", ([name, most]) => {
  for (const a of EDGES) {
    for (const b of EDGES) {
      const args = [a, b].slice(0, portable[name].length);
      const expected = Math[name](...args);
      const allowed = expected === 0 || !Number.isFinite(expected) ? 0 : most;
      expect(ulpsApart(portable[name](...args), expected), `${name}(${args})`).toBeLessThanOrEqual(allowed);
    }
  }
});

test("results that a double can hold are exact", () => {
  for (let base = -40; base <= 40; base++) {
    for (let power = 1n; (BigInt(base) ** power) ** 2n < 2n ** 106n && power < 60n; power++) {
      expect(math.pow(base, Number(power))).toBe(Number(BigInt(base) ** power));
    }
    expect(math.pow(base * base, 0.5)).toBe(Math.abs(base));
  }
  for (let power = -1074, value = Number.MIN_VALUE; power < 1024; power++, value *= 2) {
    expect(math.pow(2, power)).toBe(value);
  }
  expect([math.exp(0), math.log(1), math.cos(0), math.sin(Math.PI / 2), math.cos(Math.PI)]).toEqual([1, 0, 1, 1, -1]);
  expect([math.atan2(1, 0), math.atan2(0, -1), math.atan2(2, 2)]).toEqual([Math.PI / 2, Math.PI, Math.PI / 4]);
  expect([math.hypot(3, 4), math.hypot(2, 3, 6), math.hypot(3 * 2 ** 900, 4 * 2 ** 900)]).toEqual([5, 7, 5 * 2 ** 900]);
});

test("lerp is exact at both ends, and clamp keeps within its bounds", () => {
  expect([0, 0.5, 1, 2].map((t) => math.lerp(2, 4, t))).toEqual([2, 3, 4, 6]);
  expect(math.lerp(1e16, 0.1, 1)).toBe(0.1);
  expect([-1, 0.5, 2].map((x) => math.clamp(x, 0, 1))).toEqual([0, 0.5, 1]);
});

test.for(["math", "easing", "random"])("%s.ts uses nothing whose result the language leaves to the host", (file) => {
  const code = readFileSync(new URL(`${file}.ts`, import.meta.url), "utf8").replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
  const exact = /Math\.(abs|sign|min|max|floor|trunc|sqrt|clz32|imul|PI|LN2|LOG2E|SQRT2)\b/g;
  expect(code.replace(exact, "").match(/Math\.\w+|\*\*/g)).toBeNull();
});

test("the sine and cosine of a rotation are the exact ones within a turn, and close beyond it", () => {
  for (const angle of [0, 0.3, -2, 6.28]) {
    expect([math.sinOfRotation(angle), math.cosOfRotation(angle)]).toEqual([math.sin(angle), math.cos(angle)]);
  }
  expect(math.sinOfRotation(1e7)).toBeCloseTo(Math.sin(1e7), 8);
  expect(math.cosOfRotation(-1e7)).toBeCloseTo(Math.cos(1e7), 8);
});
