import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/graphics/fixtures/rig.ts"] });

test("rectangles are crisp and meet without gaps at any offset", async () => {
  const pictures = await browser.run((kit) => {
    const rig = new kit.Rig(5, 4);
    return [
      (g) => g.rect(1, 1, 3, 2, "red"),
      (g) => g.rect(4, 3, -3, -2, "red"),
      (g) => g.rect(0, 0, 5, 4, "red", { stroke: 1 }),
      (g) => [g.rect(0.2, 0.7, 2.3, 2, "red"), g.rect(2.5, 0.7, 2.3, 2, "blue")],
    ].map((paint) => rig.draw(paint).picture());
  });
  const filled = "..... .rrr. .rrr. .....";
  expect(pictures).toEqual([filled, filled, "rrrrr r...r r...r rrrrr", "..... rrbbb rrbbb ....."]);
});

test.each([1, 2.5])("soft shapes cover their true area, with soft edges, at %d pixels a unit", async (scale) => {
  const square = [8, 8, 32, 8, 32, 32, 8, 32];
  const cases = [
    ["circle", [20, 20, 12.3, "red"], Math.PI * 12.3 ** 2],
    ["circle", [20, 20, 12, "red", { stroke: 2 }], Math.PI * (144 - 100)],
    ["rect", [5, 5, 30, 20, "red", { radius: 8 }], 600 - (4 - Math.PI) * 64],
    ["rect", [10, 10, 20, 10, "red", { rotation: 0.5 }], 200],
    ["line", [5, 5, 23, 29, "red", { width: 3 }], 90],
    ["line", [5, 5, 23, 29, "red", { width: 0.25 }], 7.5],
    ["line", [5, 5, 23, 29, "red", { width: 4, cap: "round" }], 120 + Math.PI * 4],
    ["line", [5, 5, 23, 29, "red", { width: 4, cap: "square" }], 136],
    ["polygon", [square, "red", { stroke: 3 }], 27 ** 2 - 21 ** 2],
  ];
  const results = await browser.run(
    (kit, all, scale) => {
      const rig = new kit.Rig(40, 40, scale);
      for (const [shape, args] of all) if (shape === "polygon") args[0] = new kit.Polygon(args[0]);
      return all.map(([shape, args]) => [rig.draw((g) => g[shape](...args)).ink().area, rig.picture().includes("?")]);
    },
    cases,
    scale,
  );
  for (const [i, [area, isSoft]] of results.entries()) {
    expect(Math.abs(area / scale ** 2 / cases[i][2] - 1), JSON.stringify(cases[i])).toBeLessThan(0.025);
    expect(isSoft).toBe(true);
  }
});

test("a gradient runs from the top, or from the left, under either camera", async () => {
  const reds = await browser.run((kit) => {
    const rig = new kit.Rig(2, 2);
    return [false, true].flatMap((yUp) =>
      [false, true].map((horizontal) => {
        rig.camera.yUp = yUp;
        rig.draw((g) => g.rect(0, 0, 2, 2, 0xc80000, { gradient: 0, horizontal }));
        return rig.pixels().flatMap((row) => row.map(([red]) => red));
      }),
    );
  });
  const down = [150, 150, 50, 50];
  const across = [150, 50, 150, 50];
  expect(reds).toEqual([down, across, down, across]);
});

test("a concave polygon is filled in either winding, from numbers or points, closed or not", async () => {
  const pictures = await browser.run((kit) => {
    const rig = new kit.Rig(3, 3);
    const flat = [0, 0, 1, 0, 1, 2, 2, 2, 2, 0, 3, 0, 3, 3, 0, 3];
    const points = flat.flatMap((x, i) => (i % 2 ? [] : { x, y: flat[i + 1] })).reverse();
    const lists = [flat, points, Float32Array.of(...flat, 0, 0), [], [1, 1]];
    return lists.map((list) => rig.draw((g) => g.polygon(new kit.Polygon(list), "red")).picture());
  });
  expect(pictures).toEqual([...Array(3).fill("r.r r.r rrr"), ...Array(2).fill("... ... ...")]);
});

test("a translucent outline is no darker at its corners", async () => {
  const reds = await browser.run((kit) => {
    const rig = new kit.Rig(16, 16);
    rig.draw((g) => g.polygon(new kit.Polygon([3, 3, 13, 3, 13, 13, 3, 13]), 0xc80000, { stroke: 4, alpha: 0.5 }));
    return [...new Set(rig.pixels().flatMap((row) => row.map(([red]) => red)))];
  });
  expect(reds).toEqual([0, 100]);
});

test("clips nest, stay within the view's scissor, and end with the draw", async () => {
  const pictures = await browser.run((kit) => {
    const rig = new kit.Rig(6, 3);
    const fill = (g, color) => g.rect(-9, -9, 99, 99, color);
    rig.draw(() => {});
    rig.view.scissor = { x: 0, y: 0, width: 5, height: 3 };
    rig.draw((g) => {
      g.pushClip(1, 0, 9, 2);
      fill(g, "red");
      g.pushClip(-5, 1, 8, 9);
      fill(g, "lime");
      g.pushClip(4, 0, 1, 1);
      fill(g, "white");
      g.popClip();
      g.popClip();
      g.rect(4, 1, 9, 9, "blue");
      g.popClip();
      g.rect(0, 2, 1, 1, "yellow");
      g.pushClip(NaN, 0, 9, 9);
      fill(g, "white");
    });
    return [rig.picture(), rig.draw((g) => fill(g, "red")).picture()];
  });
  expect(pictures).toEqual([".rrrr. .ggrb. y.....", "rrrrr. rrrrr. rrrrr."]);
});

test("a clip covers the pixels of the same rectangle, under a zoomed, turned or y-up camera", async () => {
  const results = await browser.run((kit) => {
    const rig = new kit.Rig(32, 32, 1.25);
    return [{}, { zoom: 1.3, yUp: true }, { rotation: 0.6 }, { rotation: -2, yUp: false }].map((camera) => {
      Object.assign(rig.camera, camera);
      const plain = rig.draw((g) => g.rect(10, 10, 14, 8, "red")).picture();
      rig.draw((g) => {
        g.pushClip(10, 0, 14, 18);
        g.pushClip(0, 10, 99, 99);
        g.rect(-20, -20, 80, 80, "red");
      });
      return [rig.ink().area, [...rig.picture()].filter((letter, i) => letter !== plain[i]).length];
    });
  });
  expect(results.map(([area]) => area > 160)).toEqual([true, true, true, true]);
  expect(results.slice(0, 2).map(([, different]) => different)).toEqual([0, 0]);
  // A slanted edge is rasterised to a sixteenth of a pixel, while the clip is exact.
  for (const [, different] of results.slice(2)) expect(different).toBeLessThan(5);
});

test("a polygon is placed by its options, and can be changed between two calls", async () => {
  const { picture, placed, given } = await browser.run((kit) => {
    const rig = new kit.Rig(6, 4);
    const shape = new kit.Polygon([0, 0, 2, 0, 2, 0.5, 0.5, 0.5, 0.5, 1, 0, 1]);
    const place = { x: 3, y: 0, rotation: Math.PI / 2, scale: 2 };
    rig.draw((g) => [g.polygon(shape, "red", place), g.polygon(shape.set([0, 0, 1, 0, 1, 1, 0, 1]), "lime", { x: 5 })]);
    const picture = rig.picture();
    const placed = rig.draw((g) => g.polygon(shape, "red", { ...place, y: 1, stroke: 1 })).ink();
    const given = rig.draw((g) => g.polygon(shape.set([3, 1, 3, 3, 1, 3, 1, 1]), "red", { stroke: 1 })).ink();
    return { picture, placed, given };
  });
  expect(picture).toBe(".rr..g ..r... ..r... ..r...");
  expect(placed.box).toEqual(given.box);
  expect(placed.area).toBeCloseTo(given.area, 1);
});
