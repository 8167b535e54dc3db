import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({ modules: ["engine/index.ts", "engine/stage/stage.fixture.ts"] });

test("a nine-slice keeps its corners, from any frame, with y down or up, and shrinks them when it must", async () => {
  const pictures = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(6, 4);
    const border = { left: 1, top: 1, right: 2, bottom: 1 };
    const upright = t.texture(["rgbb", "ywrr", "bygg"]);
    const turned = {
      texture: t.texture(["_byr", "_ywg", "_grb", "_grb"]),
      x: 1,
      y: 0,
      width: 4,
      height: 3,
      rotated: true,
    };
    const trimmed = { texture: upright, x: 1, y: 0, width: 3, height: 2, offsetX: 1, sourceWidth: 4, sourceHeight: 3 };
    const panel = t.stage.add(new kit.NineSlice({ ...turned, border }, { width: 6, height: 4 }));
    const pictures = [t.picture()];
    for (const change of [{ image: upright }, { image: trimmed }, { image: upright, width: 3, height: 2 }]) {
      Object.assign(panel, change);
      pictures.push(t.picture());
    }
    Object.assign(panel, { width: 6, height: 4 });
    t.scene.camera.yUp = true;
    return [...pictures, t.picture(), ...t.codes];
  });
  const whole = "rgggbb ywwwrr ywwwrr byyygg";
  expect(pictures).toEqual([whole, whole, ".gggbb .wwwrr .wwwrr ......", "rbb... bgg... ...... ......", whole]);
});

test("a tiling sprite repeats a frame of an atlas, scrolls any distance, and shares a draw call with its like", async () => {
  const result = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(6, 3);
    const texture = t.texture(["wrgw", "wbyw"]);
    const frame = { texture, x: 1, y: 0, width: 2, height: 2 };
    const sky = t.stage.add(new kit.TilingSprite(frame, { width: 5, height: 3 }));
    const pictures = [t.picture()];
    const calls = t.app.stats.drawCalls;
    const changes = [
      { offsetX: 1e9 + 1, offsetY: -1 },
      { offsetX: 0, offsetY: 0, tileScale: 2 },
    ];
    for (const change of [...changes, { tileScale: 1, image: { ...frame, offsetX: 1, sourceWidth: 3 } }]) {
      Object.assign(sky, change);
      pictures.push(t.picture());
    }
    t.stage.add(new kit.TilingSprite(frame, { x: 5, width: 1, height: 3 }));
    return { pictures: [...pictures, t.picture()], more: t.app.stats.drawCalls - calls, codes: t.codes };
  });
  expect(result).toEqual({
    pictures: [
      "rgrgr. bybyb. rgrgr.",
      "ybyby. grgrg. ybyby.",
      "rrggr. rrggr. bbyyb.",
      ".rg.r. .by.b. .rg.r.",
      ".rg.rr .by.bb .rg.rr",
    ],
    more: 0,
    codes: [],
  });
});

test("fill replaces a sprite's colours by its alpha, and keeps its outline and its fading", async () => {
  const bytes = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(4, 1);
    const texture = t.texture(["r_"]);
    const at = { originX: 0, originY: 0 };
    t.stage.add(new kit.Sprite(texture, { ...at, fill: "#00f" }));
    t.stage.add(new kit.Sprite(texture, { ...at, x: 2, fill: "#00ff0033" }));
    t.stage.add(new kit.Sprite(texture, { ...at, x: 3, fill: 0xffffff, alpha: 0.2 }));
    return t.shot();
  });
  expect(bytes).toEqual([0, 0, 255, 255, 0, 0, 0, 255, 204, 51, 0, 255, 51, 51, 51, 255]);
});

test("sortByY follows every move, below z", async () => {
  const pictures = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(1, 1);
    const group = t.stage.add(new kit.Group({ sortByY: true }));
    const [red, green, blue] = [..."rgb"].map((c, i) =>
      group.add(new kit.Sprite(t.texture([c]), { y: -i, scale: 20 })),
    );
    const changes = [
      [red, {}],
      [blue, { y: 1 }],
      [green, { y: 1 }],
      [red, { z: 1 }],
      [red, { z: 0, y: 5 }],
      [group, { sortByY: false }],
    ];
    return changes.map(([node, change]) => Object.assign(node, change) && t.picture()).join("");
  });
  expect(pictures).toBe("rbbrrb");
});

test("sortByY draws what is lower on the screen in front, whichever way y points and whenever that changes", async () => {
  const seen = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(1, 1);
    const made = () => {
      const group = new kit.Group({ sortByY: true });
      for (const [i, c] of [..."rgb"].entries()) group.add(new kit.Sprite(t.texture([c]), { y: -i, scale: 20 }));
      return t.stage.add(new kit.Group()).add(group);
    };
    let group = made();
    const steps = [
      () => {},
      () => Object.assign(t.scene.camera, { yUp: true }),
      () => Object.assign(group.children[1], { y: -3 }),
      () => {
        group.destroy();
        group = made();
      },
      () => Object.assign(t.scene.camera, { yUp: false }),
    ];
    const pictures = steps.map((step) => [step(), t.picture()][1]).join("");
    t.scene.camera.yUp = true;
    return [pictures, group.children.map(({ y }) => Math.abs(y)), t.picture()];
  });
  expect(seen).toEqual(["rbgbr", [0, 1, 2], "b"]);
});

test("a mask is placed in its group, may be any node, nests, and can be taken away", async () => {
  const result = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(8, 1);
    const rect = (x, width, color) => new kit.RectNode({ x, width, color });
    t.stage.add(rect(0, 8, "#00f"));
    const outer = t.stage.add(new kit.Group({ x: 1, mask: rect(1, 4) }));
    outer.add(rect(-1, 8, "#f00"));
    t.stage.add(rect(7, 1, "#fff"));
    const pictures = [t.picture()];
    const facts = [outer.children.length, t.stage.nodeCount, outer.mask.parent === outer];
    facts.push(outer.contains({ x: 2.5, y: 0.5 }), outer.contains({ x: 0.5, y: 0.5 }));
    outer.mask.x = 2;
    pictures.push(t.picture());
    const inner = outer.add(new kit.Group({ mask: new kit.Sprite(t.texture(["r_r_r_"]), { originX: 0, originY: 0 }) }));
    inner.add(rect(0, 8, "#0f0"));
    pictures.push(t.picture());
    const pair = new kit.Group();
    for (const x of [0, 5]) pair.add(rect(x, 1));
    outer.mask = pair;
    pictures.push(t.picture());
    pair.destroy();
    pictures.push(t.picture());
    outer.mask = rect(90, 1);
    pictures.push(t.picture());
    outer.mask = new kit.RectNode({ width: 8, alpha: 0.4 });
    inner.destroy();
    outer.alpha = 0.5;
    const faded = [...t.shot().subarray(4, 7)];
    outer.destroy();
    return { pictures, facts, faded, nodes: t.stage.nodeCount, codes: t.codes };
  });
  expect(result).toEqual({
    pictures: ["bbrrrrbw", "bbbrrrrw", "bbbgrgrw", "bgbbbbrw", "rgrgrgrw", "bbbbbbbw"],
    facts: [1, 5, true, true, false],
    faded: [51, 0, 204],
    nodes: 2,
    codes: [],
  });
});

test("a mask that is a plain rectangle needs no layer, and shows what a layer would", async () => {
  const results = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(24, 24, { background: "#234" });
    const group = t.stage.add(new kit.Group({ x: 17.3, y: 3.6, scaleX: -1.5 }));
    group.add(new kit.Sprite(t.texture(["rg", "b_"]), { scale: 20, x: 4, y: 8 }));
    group.add(new kit.CircleNode({ radius: 6, x: 6, y: 9, color: "#048", blend: "add" }));
    const before = kit.liveGlObjects().framebuffer ?? 0;
    const window = () => new kit.RectNode({ x: 1.2, y: 2, width: 7.1, height: 11.2 });
    const shots = [window(), new kit.Group()].map((mask) => {
      mask.add?.(window());
      group.mask = mask;
      return { bytes: t.shot(), targets: (kit.liveGlObjects().framebuffer ?? 0) - before };
    });
    const worst = Math.max(...shots[0].bytes.map((byte, i) => Math.abs(byte - shots[1].bytes[i])));
    return [...shots.map(({ targets }) => targets), worst <= 1, new Set(shots[0].bytes).size > 8];
  });
  expect(results).toEqual([0, 2, true, true]);
});

test("a shader works on a sprite's own frame, or on a group as one picture; its sprites share a draw call", async () => {
  const result = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(6, 2);
    const fragment =
      "uniform float shift;\nvec4 shade(vec2 uv) { return picture(uv + vec2(shift, 0) / pictureSize()).grba; }";
    const shader = new kit.NodeShader(t.scene, { fragment, uniforms: { shift: 0 } });
    const frame = { texture: t.texture(["wrbw"]), x: 1, y: 0, width: 2, height: 1, pivotX: 0, pivotY: 0 };
    const group = t.stage.add(new kit.Group());
    const sprites = [0, 2, 4].map((x) => group.add(new kit.Sprite(frame, { x })));
    const pictures = [t.picture()];
    const calls = t.app.stats.drawCalls;
    for (const sprite of sprites) sprite.shader = shader;
    pictures.push(t.picture());
    const more = t.app.stats.drawCalls - calls;
    sprites[1].shader = undefined;
    shader.uniforms.shift = 1;
    pictures.push(t.picture());
    sprites[0].shader = sprites[2].shader = undefined;
    group.shader = shader;
    pictures.push(t.picture());
    shader.dispose();
    t.stage.add(new kit.RectNode({ y: 1 }));
    pictures.push(t.picture());
    let message = "";
    try {
      new kit.NodeShader(t.scene, { fragment: "\nvec4 shade(vec2 uv) { return oops; }", name: "wave.glsl" });
    } catch (error) {
      message = error.message;
    }
    return { pictures, more, codes: t.codes, message };
  });
  expect(result).toEqual({
    pictures: ["rbrbrb ......", "gbgbgb ......", "b.rbb. ......", "bgbgb. ......", "...... w....."],
    more: 0,
    codes: ["GPU_OBJECT_DISPOSED"],
    message: expect.stringMatching(/wave\.glsl:2:.*oops/),
  });
});

test("particles fly, change over their life, and stay behind unless they are local", async () => {
  const pictures = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(8, 2);
    const options = { x: 0.5, speed: 10, direction: 0, life: 0.35, colors: ["red", "red", "blue", "blue"], burst: 1 };
    const ship = t.stage.add(new kit.Group());
    for (const y of [0.5, 1.5]) ship.add(new kit.ParticleEmitter(t.texture(["w"]), { ...options, y, local: y > 1 }));
    const pictures = [t.picture(0.1), t.picture(0.1)];
    ship.x = 3;
    t.shot(0.1);
    return [...pictures, t.picture(0.1), t.picture(0.1), ...t.codes];
  });
  expect(pictures).toEqual(["r....... r.......", ".r...... .r......", "...b.... ......b.", "........ ........"]);
});

test("a field with motion moves on the GPU, uploads only what is launched, and frees its textures", async () => {
  const result = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(8, 2);
    const motion = { gravity: { x: 400, y: 0 }, wrap: { x: 0, y: 0, width: 8, height: 2 } };
    const group = t.stage.add(new kit.Group({ tint: "#f00" }));
    const white = t.texture(["w"]);
    const before = kit.liveGlObjects().texture;
    const field = group.add(new kit.SpriteField(white, { capacity: 5000, count: 2, motion }));
    field.launch(0, 0.5, 0.5, -10);
    field.launch(1, 0.5, 1.5, 60);
    const upload = t.gl.texSubImage2D.bind(t.gl);
    let uploads = 0;
    t.gl.texSubImage2D = (...parameters) => {
      uploads++;
      upload(...parameters);
    };
    const look = (dt) => {
      uploads = 0;
      return `${t.picture(dt)} ${uploads}`;
    };
    const pictures = [look(0), look(0.1), look(0.1)];
    await kit.loseContext(t.gl);
    await kit.restoreContext(t.gl);
    pictures.push(look(0));
    field.removeAt(0);
    pictures.push(look(0));
    field.remove();
    return { pictures, left: kit.liveGlObjects().texture - before, codes: t.codes };
  });
  expect(result).toEqual({
    pictures: [
      "r....... r....... 2",
      ".r...... r....... 0",
      "......r. ....r... 0",
      "......r. ....r... 2",
      "........ ....r... 2",
    ],
    left: 0,
    codes: [],
  });
});

test("all of them look the same in a transition, through an effect, and after a context loss", async () => {
  const result = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(48, 48, { background: "#234" });
    const texture = t.texture(["rgb", "ywr", "b_g"]);
    const shader = new kit.NodeShader(t.scene, { fragment: "vec4 shade(vec2 uv) { return picture(uv).bgra; }" });
    const masked = t.stage.add(new kit.Group({ x: 14, y: 14, mask: new kit.CircleNode({ radius: 12 }) }));
    masked.add(new kit.TilingSprite(texture, { x: -14, y: -14, width: 30, height: 30, tileScale: 2 }));
    masked.add(new kit.Sprite(texture, { scale: 4, blend: "add" }));
    t.stage
      .add(new kit.Group({ shader, blend: "screen" }))
      .add(new kit.NineSlice(texture, { x: 20, border: 1, width: 20, height: 20 }));
    t.stage.add(new kit.Sprite(texture, { x: 10, y: 38, scale: 4, shader, fill: "#fff8" }));
    t.stage.add(new kit.ParticleEmitter(texture, { x: 34, y: 34, burst: 20, speed: [10, 90], blend: "add" }));
    t.shot(0.1);
    const plain = t.shot(0.1);
    const worst = () => Math.max(...t.shot().map((byte, i) => Math.abs(byte - plain[i])));
    await kit.loseContext(t.gl);
    t.app.step(0);
    await kit.restoreContext(t.gl);
    const differences = [worst()];
    t.stage.pipeline.effects.add(kit.colorGrade());
    differences.push(worst());
    t.app.scenes.loadAndActivate("other", { transition: kit.crossfade({ duration: 9, easing: () => 0 }) });
    t.shot();
    differences.push(worst());
    return { differences, colors: new Set(new Uint32Array(plain.buffer)).size, codes: t.codes };
  });
  expect(result.codes).toEqual([]);
  expect(result.colors).toBeGreaterThan(20);
  for (const difference of result.differences) expect(difference).toBeLessThanOrEqual(2);
});

test("none of them allocates in a steady frame", async () => {
  await browser.page.reload();
  const bytes = await browser.allocatedBytes(
    async (kit) => {
      const t = await kit.Theatre.open(32, 32);
      const texture = t.texture(["rgb", "ywr", "b_g"]);
      const fragment = "uniform vec2 k; vec4 shade(vec2 uv) { return picture(uv * k); }";
      const shader = new kit.NodeShader(t.scene, { fragment, uniforms: { k: Float32Array.of(1, 0.5) } });
      const group = t.stage.add(new kit.Group({ sortByY: true, mask: new kit.CircleNode({ radius: 20.5 }) }));
      const sky = group.add(new kit.TilingSprite(texture, { width: 30.5 }));
      const panel = t.stage.add(new kit.Group({ shader })).add(new kit.NineSlice(texture, { border: 1, width: 9.5 }));
      const sprite = group.add(new kit.Sprite(texture, { shader, y: 1 }));
      group.add(
        new kit.ParticleEmitter(texture, { rotation: 0.3, rate: 300, life: [0.2, 0.4], drag: 0.5, facesMotion: true }),
      );
      t.gl.drawElements = t.gl.drawArrays = t.gl.clear = () => {};
      return () => {
        sky.offsetX += 0.3;
        panel.width += 0.001;
        sprite.y = -sprite.y;
        sprite.fill = sprite.y > 0 ? 0xffffff : undefined;
        t.app.step(1 / 64);
      };
    },
    { warmUp: 12000 },
  );
  expect(bytes).toBeLessThan(100);
});

test.each([0, 0.6])(
  "a clip holds a mesh and a moving field as it does a sprite, under a camera turned by %s",
  async (rotation) => {
    const results = await browser.run(async (kit, rotation) => {
      const t = await kit.Theatre.open();
      const white = t.texture(["w"]);
      Object.assign(t.scene.camera, { rotation, zoom: 1.5, x: 30.3 });
      const vertices = [-9, -9, 9, -9, 0, 9];
      const nodes = [new kit.Mesh2D({ vertices }), new kit.SpriteField(white, { capacity: 1, motion: {} })];
      return nodes.map((node) => {
        t.stage.root.clear();
        t.stage.add(new kit.CustomNode({ draw: (g) => g.pushClip(20.4, 25.3, 17, 9) }));
        t.stage.add(new kit.Group({ x: 30, y: 30, rotation: 1, scale: 200 })).add(node);
        t.stage.add(new kit.CustomNode({ draw: (g) => g.popClip() }));
        t.stage.add(new kit.RectNode({ x: 40, y: 40, width: 4, height: 4 }));
        const { lit, worst } = t.compare((g) => {
          g.pushClip(20.4, 25.3, 17, 9);
          g.sprite(white, 30, 30, { scale: 200 });
          g.popClip();
          g.rect(40, 40, 4, 4, "#fff");
        });
        return { isLit: lit > 300, worst, codes: t.codes };
      });
    }, rotation);
    expect(results).toEqual(Array(2).fill({ isLit: true, worst: 0, codes: [] }));
  },
);
