import fc from "fast-check";
import { expect, it } from "vitest";
import { Assets } from "./assets.js";
import { Site, Trickle } from "./fixtures/site.js";
import { Progress } from "./progress.js";

const settle = () => new Promise((resolve) => setTimeout(resolve));

function scene(files) {
  const site = new Site(files);
  const owner = site.owner();
  const heard = [];
  return { owner, heard, assets: new Assets(site.cache, owner, (fraction) => heard.push(fraction)) };
}

it("never falls nor shows 1 early over loads asked one after another, and ends at 1", async () => {
  const { owner, heard, assets } = scene({ a: "1", b: "2", "c.txt": "3" });
  expect(assets.progress).toBe(0);
  const after = [];
  for (const load of [() => assets.text("a"), () => assets.all({ c: "c.txt" }), () => assets.text("b")]) {
    await load();
    after.push(assets.progress);
  }
  expect(new Set(after).size).toBe(3);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard.at(-1)).toBe(after[2]);
  expect(after[2]).toBeLessThan(0.99);
  owner.isLoading = false;
  expect(assets.progress).toBe(1);
});

it("weighs a group by bytes", async () => {
  const [small, large] = [new Trickle(100), new Trickle(900)];
  const { assets } = scene({ "small.bin": small.answer, "large.bin": large.answer });
  const group = assets.all({ small: "small.bin", large: "large.bin" });
  await settle();
  small.send(100).end();
  await settle();
  expect(assets.progress).toBeCloseTo(0.1, 1);
  large.send(450);
  await settle();
  expect(assets.progress).toBeCloseTo(0.45, 1);
  large.send(450).end();
  await group;
  expect(assets.progress).toBeGreaterThan(0.9);
});

it("starts afresh and ends at 1 for each run of loads outside load()", async () => {
  const { owner, heard, assets } = scene({ a: "1", b: "2" });
  owner.isLoading = false;
  for (const url of ["a", "b"]) {
    const load = assets.text(url);
    expect(assets.progress).toBe(0);
    await load;
    expect([assets.progress, heard.at(-1)]).toEqual([1, 1]);
  }
});

it("stays in order and below 1 whatever sizes turn up and whenever", () => {
  const step = fc.record({ index: fc.nat(4), size: fc.nat(1e7), percent: fc.nat(100), isOver: fc.boolean() });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60 }), (steps) => {
      const progress = new Progress();
      const running = new Map();
      for (const { index, size, percent, isOver } of steps) {
        const before = progress.value;
        const task = running.get(index) ?? {};
        task.advance ??= progress.track(task);
        running.set(index, Object.assign(task, { size, done: percent / 100 }));
        task.advance(isOver);
        if (isOver) running.delete(index);
        expect(progress.value).toBeGreaterThanOrEqual(before);
        expect(progress.value).toBeLessThanOrEqual(0.99);
      }
    }),
    { seed: 1 },
  );
});
