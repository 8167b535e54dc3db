import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";
import * as core from "./index.js";

const browser = useBrowser({ modules: ["engine/core/index.ts"] });

/** A digest of every bit of 20,000 results, for each function. */
function digests(kit, names) {
  const result = new Float64Array(1);
  const words = new Int32Array(result.buffer);
  return names.map((name) => {
    const random = new kit.Random(name);
    let digest = 0;
    for (let i = 0; i < 20_000; i++) {
      const size = name.startsWith("ease") ? 1 : random.pick([1, 3, 100, 700, 1e6, 1e9, 1e200, 1e-200]);
      const value = kit[name](random.range(-size / 3, size), random.range(-30, 30));
      // The bits of a NaN are the host's own affair.
      result[0] = Number.isNaN(value) ? 7 : value;
      digest = Math.imul(Math.imul(digest ^ words[0], 16777619) ^ words[1], 16777619);
      digest ^= digest >>> 15;
    }
    return [name, digest];
  });
}

test("maths, easing and random numbers give the same bits in Node and in the browser", async () => {
  const easings = Object.keys(core).filter((name) => name.startsWith("ease"));
  const names = ["sin", "cos", "tan", "atan2", "exp", "log", "pow", "hypot", ...easings];
  expect(await browser.run(digests, names)).toEqual(digests(core, names));
});

test("drawing random numbers allocates nothing", async () => {
  const bytes = await browser.allocatedBytes(
    (kit) => {
      const random = new kit.Random(1);
      const list = [1, 2, 3, 4];
      const sums = new Float64Array(1);
      return () => {
        sums[0] += random.next() + random.range(0, 5) + random.int(1, 6) + random.pick(random.shuffle(list));
        if (random.chance(0.5)) sums[0]++;
      };
    },
    { warmUp: 200_000 },
  );
  expect(bytes).toBe(0);
});
