import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/widgets/fixtures/page.ts"] });
const [RED, GREEN, BLUE, BLACK] = ["255,0,0", "0,255,0", "0,0,255", "0,0,0"];

const open = () =>
  browser.run(async (kit) => {
    const stand = await kit.stand(kit.canvas(200, 120));
    /** A texture from rows of letters: r, g, b, and "." for clear. */
    const texture = (rows) => {
      const data = Uint8Array.from(
        [...rows.join("")].flatMap((c) => [..."rgb"].map((it) => (it === c ? 255 : 0)).concat(c === "." ? 0 : 255)),
      );
      return stand.scene.gpu.texture({ width: rows[0].length, height: rows.length, data, filter: "nearest" });
    };
    const at = (...points) => points.map(([x, y]) => kit.pixel(stand.gl, x, y).slice(0, 3).join());
    Object.assign(kit.state, stand, { texture, at });
  });

test("a skin's corners keep their size, also from a frame that is turned and trimmed", async () => {
  await open();
  const seen = await browser.run((kit) => {
    const { app, widgets, texture, at, gl } = kit.state;
    const whole = texture(["....", ".rgb", ".ggb", ".bbb"]);
    const turned = { texture: texture(["bgr", "bgg", "bbb"]), x: 0, y: 0, width: 3, height: 3, rotated: true };
    const packed = { ...turned, offsetX: 1, offsetY: 1, sourceWidth: 4, sourceHeight: 4 };
    widgets.add(kit.column([], { panel: true, width: 60, height: 40 }), { anchor: "top-left", margin: 0 });
    const pictures = [whole, packed].map((image) => {
      widgets.theme.skin = { panel: { image, border: { left: 2, top: 2, right: 1, bottom: 1 } }, scale: 3 };
      app.step();
      return kit.pixels(gl).join();
    });
    return [pictures[0] === pictures[1], at([2, 2], [3, 3], [5, 5], [6, 6], [56, 36], [57, 20], [20, 37], [60, 20])];
  });
  expect(seen).toEqual([true, [BLACK, RED, RED, GREEN, GREEN, BLUE, BLUE, BLACK]]);
});

test("a skin from art at twice its size looks as the plain art does", async () => {
  await open();
  const pictures = await browser.run((kit) => {
    const { app, widgets, texture, gl } = kit.state;
    const rows = ["rgb", "ggb", "bbb"];
    const doubled = rows.flatMap((row) => Array(2).fill(row.replace(/./g, "$&$&")));
    widgets.add(kit.column([], { panel: true, width: 60, height: 40 }), { anchor: "top-left", margin: 0 });
    return [rows, doubled].map((art) => {
      const [size, resolution] = [art.length, art.length / 3];
      const trim = { offsetX: 1, offsetY: 1, sourceWidth: 4, sourceHeight: 4 };
      const image = { texture: texture(art), x: 0, y: 0, width: size, height: size, resolution, ...trim };
      const border = { left: 2 * resolution, top: 2 * resolution, right: resolution, bottom: resolution };
      widgets.theme.skin = { panel: { image, border }, scale: 4 };
      app.step();
      return [kit.state.at([3, 3], [4, 4], [7, 7], [8, 8], [56, 20]), kit.pixels(gl).join()];
    });
  });
  expect(pictures.map(([colors]) => colors)).toEqual(Array(2).fill([BLACK, RED, RED, GREEN, BLUE]));
  expect(pictures[0][1] === pictures[1][1]).toBe(true);
});

test("a grid of slots, a custom widget, what is carried and a tooltip are drawn where they belong", async () => {
  await open();
  const seen = await browser.run((kit) => {
    const { app, widgets, texture, at } = kit.state;
    let color = "#0f0";
    const own = kit.customWidget((g, { x, y, width, height }) => g.rect(x, y, width, height, color));
    const slot = kit.itemSlot(texture(["r"]), { drag: 1, tooltip: "Hi" });
    widgets.theme.skin = { tooltip: texture(["b"]) };
    widgets.add(kit.grid([slot, own], { columns: 2, gap: 0 }), { anchor: "top-left", margin: 0 });
    const after = (frames, ...points) => {
      for (let i = 0; i < frames; i++) app.step(0.1);
      return at(...points);
    };
    const seen = [after(3, [24, 24], [70, 24], [24, 54])];
    color = "#00f";
    app.input.pointerMove(24, 24);
    seen.push(after(7, [70, 24], [24, 54]));
    app.input.pointerDown(24, 24);
    app.input.pointerMove(150, 90);
    seen.push(after(1, [150, 90], [24, 54]));
    return seen;
  });
  expect(seen).toEqual([
    [RED, GREEN, BLACK],
    [BLUE, BLUE],
    ["230,0,0", BLACK],
  ]);
});

test("after any series of edits, what was kept gives the pixels of the same widgets laid out and drawn afresh", async () => {
  await open();
  const wrong = await browser.run(async (kit) => {
    const { app, widgets, texture, gl } = kit.state;
    const random = new kit.Random(7);
    const pictures = [texture(["rg", "bb"]), texture(["bgr"])];
    const fonts = [kit.pixelFont, kit.webFont("serif")];
    const makers = [
      () => kit.label("Hi"),
      () => kit.button("Go", () => {}),
      () => kit.toggle("On"),
      () => kit.slider(""),
      () => kit.progressBar(0.4),
      () => kit.image(pictures[0]),
      () => kit.itemSlot(pictures[1]),
    ];
    const leaves = [];
    const some = (count) => Array.from({ length: count }, () => leaves[leaves.push(random.pick(makers)()) - 1]);
    const inner = [kit.grid(some(6), { columns: 3 }), kit.row(some(2))];
    const list = kit.scrollList([...inner, ...some(5)], { height: 90, panel: true });
    const boxes = [...inner, list];
    widgets.theme.size = 8;
    widgets.add(list, { focus: true });
    const values = {
      ...{ text: ["a", "Longer"], value: [0, 1], visible: [true, true, false], enabled: [true, true, false] },
      ...{
        width: [undefined, 50],
        height: [undefined, 30],
        grow: [0, 1],
        color: ["red", "lime"],
        tint: ["red", "lime"],
      },
      ...{
        size: [8, 16],
        font: fonts,
        reveal: [1, 9],
        source: pictures,
        gap: [0, 5],
        padding: [0, 3],
        columns: [2, 3],
      },
      ...{
        panel: [true, false],
        justify: ["start", "end"],
        scroll: [0, 25, 999],
        skin: [undefined, { face: pictures[0] }],
      },
    };
    const set = (widget) => {
      const key = random.pick(
        Object.keys(values).filter((key) => key in widget && !(widget === list && key === "visible")),
      );
      widget[key] = random.pick(values[key]);
    };
    const edits = [
      ...Array(5).fill(() => set(random.pick(leaves))),
      () => set(random.pick(boxes)),
      () => set(list),
      () => random.pick(boxes).add(random.pick(leaves)),
      () => random.pick(leaves).remove(),
      () => app.input.pointerMove(random.int(40, 160), random.int(15, 105)),
      () => ["keyDown", "keyUp"].map((verb) => app.input[verb]("ArrowDown")),
    ];
    const wrong = [];
    const picture = (frames) => {
      for (let i = 0; i < frames; i++) app.step();
      return kit.pixels(gl);
    };
    for (let turn = 0; turn < 80; turn++) {
      random.pick(edits)();
      if (turn === 40) for (const verb of ["loseContext", "restoreContext"]) await kit[verb](gl);
      const kept = picture(4);
      // Any change of the theme has everything done again.
      widgets.theme.selection = turn;
      if (picture(1).some((value, i) => value !== kept[i])) wrong.push(turn);
      picture(1);
    }
    return wrong;
  });
  expect(wrong).toEqual([]);
});
