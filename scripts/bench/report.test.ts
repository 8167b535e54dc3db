import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { figureOf, seriesOf } from "./figure.js";
import { shareDifferent } from "./race.js";
import { withReport } from "./report.js";

const series = [seriesOf("ours", [3, 1, 2]), seriesOf("slow", [20]), seriesOf("fast", [8])];

test("a target is held against the fastest of the others", () => {
  expect(series[0]).toMatchObject({ median: 2, least: 1, spread: 0.25 });
  expect(figureOf("w", { faster: 5 }, series)).toMatchObject({ value: 4, isMet: false });
  expect(figureOf("w", { within: 0.6 }, series)).toMatchObject({ value: 0.25, isMet: true });
  expect(figureOf("w", { under: 2 }, series)).toMatchObject({ value: 2, isMet: false });
});

test("a report replaces only its own renderer's cells, and a miss is marked", () => {
  const write = (page, renderer, faster) => {
    const figures = [figureOf("New work", { faster }, series)];
    return withReport(page, { renderer, command: "c", hardware: "$& h", versions: "v", figures });
  };
  const once = write(write(readFileSync("docs/performance.md", "utf8"), "swiftshader", 5), "llvmpipe", 3);
  expect(once).toMatch(
    /\| New work \| 3× faster \| \*\*4× faster, missed\*\*[^|]+\| \*\*4× faster\*\*<br>ours 2 ms ±25%/,
  );
  expect(once).toContain("| Hardware | $& h | $& h |");
  expect(write(once, "llvmpipe", 3)).toBe(once);
});

test("pictures are compared over their lit pixels, so that a blank or sparse one cannot pass", () => {
  const picture = (...lit) => Uint8Array.from({ length: 4000 }, (_, i) => (lit.includes(i >> 2) ? 200 : 0));
  expect(shareDifferent(picture(1, 2), picture(1, 2))).toBe(0);
  expect(shareDifferent(picture(1, 2), picture(1))).toBe(0.5);
  expect(shareDifferent(picture(), picture())).toBeNaN();
});
