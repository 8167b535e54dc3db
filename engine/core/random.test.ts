import { expect, test } from "vitest";
import { Random } from "./random.js";

const take = (random, count = 8) => Array.from({ length: count }, () => random.next());

/** Pearson's statistic for `kinds` equally likely outcomes, over its expected value: near 1 when they are. */
function unevenness(kinds, draw) {
  const counts = new Map();
  const each = 500;
  for (let i = 0; i < kinds * each; i++) {
    const outcome = draw(i);
    counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  }
  expect(counts.size).toBe(kinds);
  return [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0) / (kinds - 1);
}

test("a seed fixes the stream, and different seeds give different ones", () => {
  expect(take(new Random(42))).toEqual(take(new Random("42")));
  const seeds = [0, 1, -1, 0.5, 2 ** 32, 2 ** 32 + 1, "", "\0", "a", "ab", "ba", "é"];
  expect(new Set(seeds.map((seed) => new Random(seed).next())).size).toBe(seeds.length);
  expect(new Random("a").seed).toBe("a");
});

test("the stream never changes, because recordings depend on it", () => {
  expect(take(new Random(1), 3).map((x) => x * 2 ** 32)).toMatchInlineSnapshot(`
    [
      354040047,
      2647609022,
      1822249111,
    ]
  `);
});

test("numbers, pairs of numbers, neighbouring seeds, picks and shuffles are evenly spread", () => {
  const random = new Random("even");
  expect(unevenness(100, () => Math.floor(random.range(-50, 50)))).toBeLessThan(1.5);
  expect(unevenness(100, () => `${random.int(1, 10)},${random.int(-5, 4)}`)).toBeLessThan(1.5);
  expect(unevenness(100, (seed) => new Random(seed).int(0, 99))).toBeLessThan(1.5);
  expect(unevenness(26, () => random.pick("abcdefghijklmnopqrstuvwxyz"))).toBeLessThan(2);
  expect(unevenness(24, () => random.shuffle([1, 2, 3, 4]).join())).toBeLessThan(2);
});

test("int includes both ends, and chance is sure at 0 and 1", () => {
  const random = new Random(3);
  const many = (draw) => [...new Set(Array.from({ length: 500 }, draw))].sort();
  expect(many(() => random.int(1, 3))).toEqual([1, 2, 3]);
  expect([0, 0.5, 1].map((p) => many(() => random.chance(p)))).toEqual([[false], [false, true], [true]]);
});

test("a copy of the state restores the stream", () => {
  const random = new Random(5);
  const saved = random.state.slice();
  const expected = take(random);
  random.state.set(saved);
  expect(take(random)).toEqual(expected);
});

test("a named fork depends on the seed and the name alone; an unnamed one is new each time", () => {
  const random = new Random(5);
  const first = take(random.fork("level"));
  expect(take(random)).toEqual(take(new Random(5)));
  expect(take(random.fork("level"))).toEqual(first);
  expect(take(random.fork("menu"))).not.toEqual(first);
  expect(take(new Random(6).fork("level"))).not.toEqual(first);
  expect(take(random.fork())).not.toEqual(take(random.fork()));
  expect(take(new Random(5).fork())).toEqual(take(new Random(5).fork()));
});

test("bad arguments are coded errors", () => {
  const random = new Random(1);
  const calls = [
    () => new Random(NaN),
    () => new Random(undefined),
    () => random.range(1),
    () => random.int(6),
    () => random.int(2, 1),
    () => random.int(0.5, 2),
    () => random.int(0, 2 ** 32),
    () => random.chance(),
    () => random.pick([]),
  ];
  for (const call of calls) expect(call).toThrow(expect.objectContaining({ code: "BAD_ARGUMENT" }));
});
