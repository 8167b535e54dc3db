import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/stage/stage.fixture.ts"] });

/** Gives a label random digits, 300 times. Counts the frames that differ from `g.text`, and the late ones written anew. */
function count(pattern: string, family: string | undefined, style: object = {}) {
  return browser.run(
    async (kit, pattern, family, given) => {
      const t = await kit.Theatre.open(64, 28, { seed: 2 });
      const { random } = t.scene;
      // Digits of two widths, of which one pair is kerned.
      const sheet = {
        ...kit.pixelFont.sheet,
        glyphOf: (code) => ({ ...kit.pixelFont.sheet.glyphOf(code), advance: code === 55 ? 8 : 6 }),
        kerningOf: (first, second) => (first === 49 && second === 50 ? -2 : 0),
      };
      const font = family === "uneven" ? { ...kit.pixelFont, sheet } : family ? kit.webFont(family) : kit.pixelFont;
      const style = { size: 8, ...given };
      const label = t.stage.add(new kit.TextNode("", { x: 30, y: 2, font, ...style }));
      const { graphics } = t.app;
      const { writeText } = graphics;
      const result = { wrong: 0, written: 0 };
      graphics.writeText = (...all) => {
        result.written++;
        return writeText.apply(graphics, all);
      };
      for (let frame = 0; frame < 300; frame++) {
        if (frame === 80) Object.assign(label.style, Object.assign(style, { size: 16, color: 0xff8000 }));
        if (frame === 250) result.written = 0;
        const text = (frame === 160 ? pattern.replace(/.$/, "x") : pattern).replace(/#/g, () =>
          random.pick([0, 1, 2, 7]),
        );
        label.text = /^[1-9]\d*$/.test(text) ? +text : text;
        const { lit, worst } = t.compare((g) => g.text(font, text, 30, 2, style));
        if (!lit || worst) result.wrong++;
      }
      return result;
    },
    pattern,
    family,
    style,
  );
}

test.for([
  ["###", undefined, {}],
  ["a #:#\n#", undefined, { align: "center", outline: { color: 0xff }, shadow: {} }],
  ["#.# #", "monospace", { align: "right", shadow: { color: 0xff00 } }],
])("the counter %j in %s looks as fresh text does, and is soon no longer written", async ([pattern, family, style]) => {
  expect(await count(pattern, family, style)).toEqual({ wrong: 0, written: 0 });
});

test.for([
  ["###", "uneven", { align: "center" }],
  ["#:##", "sans-serif", { align: "center" }],
  ["# ##", undefined, { reveal: 3 }],
])(
  "the counter %j in %s looks as fresh text does where digits move or are left out",
  async ([pattern, family, style]) => {
    expect((await count(pattern, family, style)).wrong).toBe(0);
  },
);

test("digits that were drawn before a zoom are not stamped in after it", async () => {
  const { lit, worst } = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(64, 64);
    const font = kit.webFont("monospace");
    const label = t.stage.add(new kit.TextNode(0, { x: 28, y: 26, font, size: 8 }));
    for (const digit of [1, 2, 3, 4]) {
      label.text = digit;
      // The zoom comes while a new digit is waiting to be written.
      if (digit === 4) t.scene.camera.zoom = 4;
      t.app.step(0);
    }
    label.text = 3;
    return t.compare((g) => g.text(font, 3, 28, 26, { size: 8 }));
  });
  expect([lit > 0, worst]).toEqual([true, 0]);
});
