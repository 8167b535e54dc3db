import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/graphics/fixtures/rig.ts"] });

test("a sprite is placed, turned, scaled, flipped and tinted as its options say", async () => {
  const cases = [
    [{}, ".... .rg. .bw. ...."],
    [{ rotation: Math.PI / 2 }, ".... .br. .wg. ...."],
    [{ scale: 2 }, "rrgg rrgg bbww bbww"],
    [{ scale: 2, scaleY: 0.5 }, ".... rrgg bbww ...."],
    [{ height: 4 }, ".rg. .rg. .bw. .bw."],
    [{ originX: 0, originY: 1 }, "..rg ..bw .... ...."],
    [{ flipX: true }, ".... .gr. .wb. ...."],
    [{ flipY: true, originY: 0 }, ".bw. .rg. .... ...."],
    [{ tint: "yellow" }, ".... .rg. ..y. ...."],
    [{ tint: 0 }, ".... .... .... ...."],
    [{ frame: { x: 1, y: 0, width: 1, height: 2 }, originX: 0 }, ".... ..g. ..w. ...."],
  ];
  const pictures = await browser.run(
    (kit, all) => {
      const rig = new kit.Rig(4, 4);
      const texture = rig.texture(["rg", "bw"], "nearest");
      return all.map((options) => rig.draw((g) => g.sprite(texture, 2, 2, options)).picture());
    },
    cases.map(([options]) => options),
  );
  expect(pictures).toEqual(cases.map(([, picture]) => picture));
});

test("the short path of a whole texture writes the same records as the general one", async () => {
  const [short, general] = await browser.run((kit) => {
    const rig = new kit.Rig(4, 4);
    const texture = rig.texture(["rgb", "bwy"]);
    const cases = [
      { rotation: 0.3 },
      { scale: 1.7, flipX: true },
      { scaleY: 3 },
      { rotation: NaN },
      { scale: Infinity },
    ];
    cases.push(...[0, 0.3, 1, 2, -1, NaN].map((alpha) => ({ alpha })));
    return [undefined, "normal"].map((blend) => {
      let words = [];
      rig.draw((g) => {
        for (const options of cases) g.sprite(texture, 1.5, 2.25, { ...options, blend });
        // A picture's last word is unused.
        words = [...g.records.words.subarray(0, g.records.count * 12)].filter((_, i) => i % 12 < 11);
      });
      return words;
    });
  });
  expect(short).toHaveLength(11 * 11);
  expect(short).toEqual(general);
});

test("a trimmed, rotated frame with a pivot draws as the picture it was cut from", async () => {
  const [whole, packed] = await browser.run((kit) => {
    const rig = new kit.Rig(6, 6);
    const source = rig.texture(["____", "____", "_rgb", "_wy_"]);
    const texture = rig.texture(["ggg", "gwr", "gyg", "g_b"]);
    const trim = { offsetX: 1, offsetY: 2, sourceWidth: 4, sourceHeight: 4 };
    const frame = { texture, x: 1, y: 1, width: 3, height: 2, rotated: true, ...trim, pivotX: 0.25, pivotY: 1 };
    return [
      rig.draw((g) => g.sprite(source, 4, 5, { originX: 0.25, originY: 1, flipX: true })).picture(),
      rig.draw((g) => g.sprite(frame, 4, 5, { flipX: true })).picture(),
    ];
  });
  expect(whole).toBe("...... ...... ...... .bgr.. ..yw.. ......");
  expect(packed).toBe(whole);
});

test("sprites stay upright under a y-up camera, and so does a render target's texture", async () => {
  const pictures = await browser.run((kit) => {
    const rig = new kit.Rig(2, 4);
    const texture = rig.texture(["rg", "bw"]);
    const target = rig.gpu.target({ width: 2, height: 4 });
    rig.draw((g) => g.sprite(texture, 1, 1), target);
    const frame = { x: 0, y: 1, width: 2, height: 2 };
    const copy = rig.draw((g) => g.sprite(target.texture, 1, 2)).picture();
    const part = rig.draw((g) => g.sprite(target.texture, 1, 1, { frame })).picture();
    rig.camera.yUp = true;
    return [copy, part, rig.draw((g) => g.sprite(texture, 1, 1)).picture()];
  });
  expect(pictures).toEqual(["rg bw .. ..", "bw .. .. ..", ".. .. rg bw"]);
});

test("pixel art half a pixel off the grid keeps every texel, on the canvas and in a target alike", async () => {
  const [direct, copied] = await browser.run((kit) => {
    const rig = new kit.Rig(4, 4);
    const texture = rig.texture(["rgb", "wyr", "bgw"], "nearest");
    const target = rig.gpu.target({ width: 4, height: 4 });
    const paint = (g) => g.sprite(texture, 2, 2);
    const direct = rig.draw(paint).picture();
    rig.draw(paint, target);
    return [direct, rig.draw((g) => g.sprite(target.texture, 2, 2)).picture()];
  });
  expect(direct).toBe("rgb. wyr. bgw. ....");
  expect(copied).toBe(direct);
});

test("atlas tiles show no seams and none of their neighbours' colour at fractional offsets and zooms", async () => {
  const seen = await browser.run((kit) => {
    const rig = new kit.Rig(32, 32);
    const letters = new Set();
    for (const filter of ["linear", "nearest"]) {
      const texture = rig.texture(["rrrrr", "rgggr", "rgggr", "rgggr", "rrrrr"], filter);
      const tile = { texture, x: 1, y: 1, width: 3, height: 3 };
      for (let i = 0; i < 24; i++) {
        Object.assign(rig.camera, { x: i * 0.125, y: i * 0.31, zoom: 0.75 + i * 0.25, rotation: i % 4 ? 0 : i / 9 });
        rig.draw((g) => {
          for (let y = -30; y <= 36; y += 3) for (let x = -30; x <= 36; x += 3) g.sprite(tile, x, y);
        });
        for (const letter of rig.picture()) letters.add(letter);
      }
    }
    return [...letters];
  });
  expect(seen).toEqual(["g", " "]);
});

test("alpha is premultiplied all the way through: no dark fringes", async () => {
  const picture = await browser.run((kit) => {
    const rig = new kit.Rig(16, 16);
    const texture = rig.texture(["___", "_w_", "___"]);
    rig.draw((g) => {
      g.rect(0, 0, 16, 16, "#fff");
      g.sprite(texture, 8, 8, { scale: 5, rotation: 0.4, alpha: 0.6 });
      g.circle(8, 8, 5.3, "#fff8");
      g.text(kit.pixelFont, "é", 1.3, 0, { size: 9, rotation: 0.1 });
      g.text(kit.pixelFont, "a", 8.3, 0, { size: 11 });
    });
    return rig.picture();
  });
  expect(picture).toMatch(/^[w ]+$/);
});

test("blend modes and the three alphas give the colours of their formulas", async () => {
  const row = await browser.run((kit) => {
    const rig = new kit.Rig(6, 1);
    rig.draw((g) => {
      g.rect(0, 0, 6, 1, 0x804000);
      for (const [x, blend] of ["normal", "add", "multiply", "screen", "normal"].entries()) {
        g.rect(x, 0, 1, 1, 0x80ff40, { blend, alpha: 0.5 });
      }
      g.alpha = 0.5;
      g.rect(5, 0, 1, 1, "rgba(255, 255, 255, 0.5)", { alpha: 0.5 });
    });
    return rig.pixels()[0];
  });
  const normal = [128, 160, 32, 255];
  const expected = [normal, [192, 192, 32, 255], [96, 64, 0, 255], [160, 160, 32, 255], normal, [144, 88, 32, 255]];
  for (const [i, value] of expected.flat().entries()) expect(Math.abs(row.flat()[i] - value)).toBeLessThan(2);
});
