import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/transitions/index.ts", "engine/transitions/transitions.fixture.ts"] });
const NAMES = ["fade", "crossfade", "slide", "wipe", "iris", "dissolve", "pixelate"];
const [WIDTH, HEIGHT] = [96, 48];

const oldAt = (x, y) => [255, 2 * x, 2 * y, 255];
const newAt = (x, y) => [0, 2 * x, 2 * y, 255];
const picture = (at, width = WIDTH, height = HEIGHT) =>
  Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width))).flat();
const at = (pixels, x, y) => pixels.slice(4 * (y * WIDTH + x), 4 * (y * WIDTH + x) + 4);
const reds = (pixels) => pixels.filter((_, i) => i % 4 === 0);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const distance = (a, b) => mean(a.map((value, i) => Math.abs(value - b[i])));

function render(name, options, progresses, { width = WIDTH, height = HEIGHT, pixelScale = 1 } = {}) {
  return browser.run(
    (kit, name, options, progresses, width, height, pixelScale) => {
      const { gl, start } = kit.transitionRig(kit.canvas(width, height));
      const draw = start(kit[name](options), pixelScale);
      return progresses.map((progress) => draw(progress) ?? kit.pixels(gl));
    },
    name,
    options,
    progresses,
    width,
    height,
    pixelScale,
  );
}

test.each(NAMES)("%s starts as the old picture and ends as the new, with no jump at either end", async (name) => {
  const [width, height] = [31, 57];
  const [before, start, early, late, end, beyond] = await render(name, {}, [-0.1, 0, 0.002, 0.998, 1, 1.1], {
    width,
    height,
  });
  const [from, to] = [picture(oldAt, width, height), picture(newAt, width, height)];
  expect([distance(before, from), distance(start, from), distance(end, to), distance(beyond, to)]).toEqual([
    0, 0, 0, 0,
  ]);
  expect(distance(early, from)).toBeLessThan(1);
  expect(distance(late, to)).toBeLessThan(1);
});

test("crossfade mixes in proportion", async () => {
  const [pixels] = await render("crossfade", {}, [0.2]);
  expect(pixels).toEqual(picture((x, y) => [204, 2 * x, 2 * y, 255]));
});

test("fade covers the old picture, shows only its colour half-way, and reveals the new", async () => {
  const [covering, covered, revealing] = await render("fade", { color: "rgb(55 0 200)" }, [0.25, 0.5, 0.9]);
  expect(at(covering, 10, 20)).toEqual([155, 10, 120, 255]);
  expect(covered).toEqual(picture(() => [55, 0, 200, 255]));
  expect(at(revealing, 10, 20)).toEqual([11, 16, 72, 255]);
});

test.each([
  [{}, (x, y) => (x < 72 ? oldAt(x + 24, y) : newAt(x - 72, y))],
  [{ direction: "right" }, (x, y) => (x < 24 ? newAt(x + 72, y) : oldAt(x - 24, y))],
  [{ direction: "up", mode: "cover" }, (x, y) => (y < 36 ? oldAt(x, y) : newAt(x, y - 36))],
  [{ direction: "down", mode: "reveal" }, (x, y) => (y < 12 ? newAt(x, y) : oldAt(x, y - 12))],
])("slide %j moves the pictures by whole pixels", async (options, expected) => {
  const [pixels] = await render("slide", options, [0.253]);
  expect(distance(pixels, picture(expected))).toBe(0);
});

test.each([
  ["right", (x) => x < 48],
  ["left", (x) => x >= 48],
  ["down", (_, y) => y < 24],
  ["up", (_, y) => y >= 24],
  [Math.PI / 4, (x, y) => (x + y === 71 ? undefined : x + y < 71)],
])("wipe towards %s has the new picture behind its edge, at the true angle", async (direction, isNew) => {
  const [pixels] = await render("wipe", { direction, softness: 0 }, [0.5]);
  const expected = reds(picture((x, y) => [{ true: 0, false: 255, undefined: 128 }[isNew(x, y)], 0, 0, 0]));
  expect(reds(pixels).filter((red, i) => Math.abs(red - expected[i]) > 1)).toEqual([]);
});

test("a soft wipe has an edge of the width asked for", async () => {
  const [pixels] = await render("wipe", { softness: 0.25 }, [0.5]);
  const row = reds(pixels).slice(0, WIDTH);
  expect(row.filter((red) => red > 0 && red < 255).length).toBeCloseTo(23, -0.5);
});

test.each([
  ["open", 0.2, 0],
  ["close", 0.8, 255],
])("iris %s is a circle about its centre on a wide picture", async (mode, progress, inside) => {
  const [pixels] = await render("iris", { mode, center: { x: 0.25, y: 0.375 }, softness: 0 }, [progress]);
  const radius = 0.2 * Math.hypot(72, 30);
  const wrong = reds(pixels).filter((red, i) => {
    const beyond = Math.hypot((i % WIDTH) + 0.5 - 24, Math.floor(i / WIDTH) + 0.5 - 18) - radius;
    return Math.abs(beyond) > 1 && red !== (beyond < 0 ? inside : 255 - inside);
  });
  expect(wrong).toEqual([]);
});

test("dissolve gives way at an even pace and never turns back", async () => {
  const progresses = [0.1, 0.25, 0.5, 0.75, 0.9];
  const frames = (await render("dissolve", { size: 2, softness: 0 }, progresses)).map(reds);
  frames.forEach((frame, i) => {
    expect(1 - mean(frame) / 255).toBeCloseTo(progresses[i], 1);
    expect(frame.filter((red) => red > 0 && red < 255).length).toBeLessThan(frame.length / 100);
    expect(i === 0 || frame.every((red, pixel) => red <= frames[i - 1][pixel])).toBe(true);
  });
});

test("pixelate has square blocks half-way, measured in logical pixels", async () => {
  const [pixels] = await render("pixelate", { size: 6 }, [0.5], { pixelScale: 2 });
  const middle = (place) => 24 * Math.floor(place / 12) + 11;
  const expected = picture((x, y) => [127.5, middle(x), middle(y), 255]);
  expect(pixels.filter((value, i) => Math.abs(value - expected[i]) > 1)).toEqual([]);
});

test("options hold across a context loss", async () => {
  const [before, after] = await browser.run(async (kit) => {
    const { gl, start } = kit.transitionRig(kit.canvas(16, 16));
    const draws = [kit.fade({ color: "teal" }), kit.iris({ mode: "close" })].map((transition) => start(transition));
    const look = () => draws.map((draw) => draw(0.4) ?? kit.pixels(gl));
    const before = look();
    await kit.loseContext(gl);
    await kit.restoreContext(gl);
    return [before, look()];
  });
  expect(after).toEqual(before);
});

test("drawing allocates no more than the boxes of its numbers", async () => {
  const bytes = await browser.allocatedBytes(
    (kit) => {
      const draw = kit.transitionRig(kit.canvas(1, 1)).start(kit.iris());
      return () => draw(0.4);
    },
    { warmUp: 4000, calls: 200 },
  );
  expect(bytes).toBeLessThan(16);
});
