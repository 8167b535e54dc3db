import fc from "fast-check";
import { expect, test } from "vitest";
import { countFrames, packTimes, unpackTimes } from "./times.js";
import { ValueLog } from "./value-log.js";

test("whatever JSON goes in comes out, across pages", () => {
  fc.assert(
    fc.property(fc.array(fc.jsonValue({ maxDepth: 3 }), { minLength: 1 }), (values) => {
      const log = new ValueLog();
      const added = Array.from({ length: 3000 }, (_, i) => (i % 2 ? i / 7 : values[i % values.length]));
      for (const value of added) log.add(value);
      expect(JSON.stringify([...log.values()])).toBe(JSON.stringify(added));
    }),
    { numRuns: 20 },
  );
});

test("an hour of a display's frame times takes under half a megabyte", () => {
  const log = new ValueLog();
  const now = (frame) => Math.round((frame * 10_000) / 60) / 10;
  for (let frame = 0; frame < 216_000; frame++) log.add((now(frame + 1) - now(frame)) / 1000);
  expect(log.bytes).toBeLessThan(500_000);
});

test("frame times are written out once each, and read back exactly", () => {
  const frames = [0, 1 / 60, 1 / 60, 1 / 59, 1 / 60, 1 / 59, 1 / 59, 0];
  const times = packTimes(frames);
  expect(times).toEqual([0, [1 / 60, 2], 1 / 59, -2, [-3, 2], -1]);
  expect([...unpackTimes(times)]).toEqual(frames);
  expect([countFrames(times), countFrames([1, -2]), countFrames([1, -0.5])]).toEqual([8, NaN, NaN]);
});
