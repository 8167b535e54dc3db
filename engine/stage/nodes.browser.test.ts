import { describe, expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/stage/stage.fixture.ts"] });

describe.each([false, true])("with y up: %s", (yUp) => {
  test("a node draws what the matching call of g draws", async () => {
    const results = await browser.run(async (kit, yUp) => {
      const t = await kit.Theatre.open();
      t.scene.camera.yUp = yUp;
      const texture = t.texture(["rgby", "wrgb", "yw_r"], "linear");
      const frame = { texture, x: 1, y: 0, width: 3, height: 2, rotated: true, offsetX: 1, offsetY: 2 };
      Object.assign(frame, { sourceWidth: 6, sourceHeight: 5, pivotX: 0.25, pivotY: 1 });
      const at = { x: 30, y: 34 };
      const look = { rotation: 0.5, scale: 5, scaleY: 2, flipX: true, tint: "#ff804080", alpha: 0.8, originY: 0.1 };
      const box = { radius: 5, stroke: 3, gradient: "#00f" };
      const text = { size: 16, color: "#fc0", align: "center", baseline: "middle" };
      const corners = [-20, -10, 25, -20, 5, 0, 15, 22];
      const moved = corners.map((value, i) => value + (i % 2 ? 34 : 30));
      const cases = {
        sprite: [new kit.Sprite(texture, { ...at, ...look }), (g) => g.sprite(texture, 30, 34, look)],
        frame: [
          new kit.Sprite(frame, { ...at, width: 24, height: 20 }),
          (g) => g.sprite(frame, 30, 34, { width: 24, height: 20 }),
        ],
        rect: [
          new kit.RectNode({ x: 4.3, y: 6, width: 20, height: 9, color: "#0f0" }),
          (g) => g.rect(4.3, 6, 20, 9, "#0f0"),
        ],
        round: [
          new kit.RectNode({ x: 4, y: 6, width: 40, height: 30, ...box }),
          (g) => g.rect(4, 6, 40, 30, "#fff", box),
        ],
        turned: [
          new kit.RectNode({ ...at, width: 40, height: 20, originX: 0.5, originY: 0.5, rotation: 0.4 }),
          (g) => g.rect(10, 24, 40, 20, "#fff", { rotation: 0.4 }),
        ],
        circle: [new kit.CircleNode({ ...at, radius: 6, scale: 2, tint: "#f00" }), (g) => g.circle(30, 34, 12, "#f00")],
        line: [
          new kit.LineNode({ ...at, x2: 20, y2: -15, width: 4, cap: "round" }),
          (g) => g.line(30, 34, 50, 19, "#fff", { width: 4, cap: "round" }),
        ],
        polygon: [new kit.PolygonNode(corners, at), (g) => g.polygon(new kit.Polygon(moved), "#fff")],
        pairs: [
          new kit.PolygonNode([[-20, -10], [25, -20], { x: 5, y: 0 }, Float32Array.of(15, 22)], at),
          (g) => g.polygon(new kit.Polygon(moved), "#fff"),
        ],
        outline: [
          new kit.PolygonNode(corners, { ...at, stroke: 2 }),
          (g) => g.polygon(new kit.Polygon(moved), "#fff", { stroke: 2 }),
        ],
        text: [new kit.TextNode("Hi\nyou", { ...at, ...text }), (g) => g.text(kit.pixelFont, "Hi\nyou", 30, 34, text)],
        font: [
          new kit.TextNode("Hé", { ...at, ...text, font: kit.webFont("serif") }),
          (g) => g.text(kit.webFont("serif"), "Hé", 30, 34, text),
        ],
        custom: [
          new kit.CustomNode({ ...at, draw: (g) => g.sprite(texture, 2, 0, { scale: 4 }) }),
          (g) => g.sprite(texture, 32, 34, { scale: 4 }),
        ],
      };
      const results = Object.entries(cases).map(([name, [node, paint]]) => {
        t.stage.root.clear();
        t.stage.add(node);
        return { name, ...t.compare(paint) };
      });
      return { results, errors: t.errors };
    }, yUp);
    expect(results.errors).toEqual([]);
    for (const { name, lit, worst } of results.results) {
      expect(lit, name).toBeGreaterThan(40);
      // Soft edges are worked out from corners that were rounded in another order.
      expect(worst, name).toBeLessThanOrEqual(["turned", "circle", "line", "outline"].includes(name) ? 1 : 0);
    }
  });
});

test("a chain of groups of any depth is drawn and hidden", async () => {
  const pictures = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(2, 1);
    const top = t.stage.add(new kit.Group());
    let last = top;
    for (let i = 0; i < 30_000; i++) last = last.add(new kit.Group({ x: i ? 0 : 1 }));
    last.add(new kit.RectNode({ color: "#f00" }));
    const shown = t.picture();
    top.visible = false;
    return [shown, t.picture(), t.codes];
  });
  expect(pictures).toEqual([".r", "..", []]);
});

test("a subclass may give its members any name that the types leave free", async () => {
  const seen = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(2, 1);
    const called = [];
    const spoil = (node) => {
      for (const name of ["draw", "advance", "reach", "prepare", "refuse"]) node[name] = () => called.push(name);
      return Object.assign(node, { state: "closed", label: 7 });
    };
    const group = t.stage.add(spoil(new kit.Group()));
    group.add(spoil(new kit.RectNode({ color: "#f00" })));
    group.add(spoil(new kit.AnimatedSprite({ frames: [t.texture(["g"]), t.texture(["b"])] }, { x: 1.5, y: 0.5 })));
    return [t.picture(), t.picture(0.1), called, t.codes];
  });
  expect(seen).toEqual(["rg", "rb", [], []]);
});
