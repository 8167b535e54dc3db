import { expect, test } from "vitest";
import * as easings from "./easing.js";

const STEPS = Array.from({ length: 1000 }, (_, i) => i / 1000);

test.for(Object.entries(easings))("%s runs from exactly 0 to exactly 1 without a jump", ([name, ease]) => {
  expect([-1, 0, 1, 2].map(ease)).toEqual([0, 0, 1, 1]);
  expect(ease(1e-12)).toBeCloseTo(0, 5);
  expect(ease(1 - 1e-12)).toBeCloseTo(1, 5);
  const rises = STEPS.map((t) => ease(t + 0.001) - ease(t));
  expect(Math.max(...rises.map(Math.abs))).toBeLessThan(0.05);
  if (!/Back|Elastic|Bounce/.test(name)) expect(Math.min(...rises)).toBeGreaterThanOrEqual(0);
});

test("the curves have their usual shapes", () => {
  expect([easings.easeInQuad(0.5), easings.easeOutCubic(0.5), easings.easeInOutQuart(0.25)]).toEqual([
    0.25,
    0.875,
    1 / 32,
  ]);
  expect(easings.easeOutSine(0.5)).toBeCloseTo(Math.SQRT1_2, 14);
  expect(Math.max(...STEPS.map(easings.easeOutBack))).toBeCloseTo(1.1, 4);
  expect(Math.max(...STEPS.map(easings.easeOutElastic))).toBeCloseTo(1.37, 2);
  const bounces = [1, 1.5, 2, 2.25, 2.5].map((x) => easings.easeOutBounce(x / 2.75));
  expect(bounces).toEqual([1, 0.75, 1, 0.9375, 1].map((y) => expect.closeTo(y, 12)));
});
