import { expect, test } from "vitest";
import { useBrowser } from "../../scripts/test/browser.js";

const browser = useBrowser({
  modules: ["engine/index.ts", "engine/stage/stage.fixture.ts"],
});

test("a still world costs no upload and draws little more than what shows; a bullet costs a few kilobytes", async () => {
  const result = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(100, 100);
    const texture = t.texture(["r"]);
    const [ground, bullets, top] = [0, 1, 2].map(() => t.stage.add(new kit.Group()));
    for (let i = 0; i < 40_000; i++) {
      const at = { x: t.scene.random.range(0, 1000), y: t.scene.random.range(0, 1000) };
      const kinds = [() => new kit.RectNode(at), () => new kit.TextNode(i, at), () => new kit.Group(at)];
      ground.add(kinds[i % 200]?.() ?? new kit.Sprite(texture, at));
    }
    top.add(new kit.TextNode("score"));
    const cost = { bytes: 0, quads: 0 };
    t.gl.texSubImage2D = (_target, _level, _x, _y, width, height) => {
      cost.bytes += width * height * 16;
    };
    t.gl.drawElements = (_mode, count) => {
      cost.quads += count / 6;
    };
    const frame = () => {
      cost.bytes = cost.quads = 0;
      t.app.step(0);
      return { ...cost };
    };
    frame();
    t.scene.camera.x += 10;
    const still = frame();
    const shots = Array.from({ length: 600 }, () => {
      bullets.clear();
      bullets.add(new kit.Sprite(texture, { x: 50, y: 50 }));
      return frame().bytes;
    });
    return { still, shot: shots.sort((a, b) => a - b)[590] };
  });
  expect(result.still.bytes).toBe(0);
  expect(result.still.quads).toBeGreaterThan(400);
  expect(result.still.quads).toBeLessThan(1200);
  expect(result.shot).toBeLessThan(6000);
});

test("culling leaves out nothing that shows, wherever a turned and zoomed camera goes", async () => {
  const results = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(32, 32, { seed: 4 });
    const { random, camera } = t.scene;
    const texture = t.texture(["rg", "by"]);
    const things = Array.from({ length: 900 }, (_, i) => ({
      x: random.range(-200, 200),
      y: random.range(-200, 200),
      rotation: random.range(1, 6),
      scaleX: i % 30 ? 3 : 40,
      scaleY: 3,
      originX: random.pick([0.5, -1]),
    }));
    const sprites = things.map((thing) => t.stage.add(new kit.Sprite(texture, thing)));
    return Array.from({ length: 30 }, (_, round) => {
      camera.x += random.range(-12, 12);
      camera.y += random.range(-12, 12);
      if (round % 10 === 9) Object.assign(camera, { zoom: random.pick([0.3, 2]), rotation: random.range(0, 3) });
      Object.assign(sprites[round], Object.assign(things[round], { x: camera.x, y: camera.y }));
      return t.compare((g) => things.map((thing) => g.sprite(texture, thing.x, thing.y, thing)));
    });
  });
  expect(results.filter(({ lit, worst }) => !lit || worst)).toEqual([]);
});

test("points that are changed in place show, and kept text is right after a context loss", async () => {
  const result = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(32, 16);
    const polygon = t.stage.add(new kit.PolygonNode([0, 0, 4, 0, 4, 4, 0, 4], { y: 12 }));
    for (let i = 0; i < 70; i++) t.stage.add(new kit.TextNode("ab", { size: 8 }));
    t.stage.add(new kit.TextNode("W", { x: 16, size: 12, font: kit.webFont("serif") }));
    const first = t.picture();
    const { points } = polygon;
    t.picture();
    points[2] = points[4] = 8;
    const changed = t.picture();
    await kit.loseContext(t.gl);
    await kit.restoreContext(t.gl);
    return { ends: [first, changed].map((picture) => picture.slice(-32, -22)), isSame: t.picture() === changed };
  });
  expect(result).toEqual({ ends: ["wwww......", "wwwwwwww.."], isSame: true });
});

test.for([20, 150])("sprites that take turns among %i textures each show their own, in any order", async (count) => {
  const results = await browser.run(async (kit, count) => {
    const t = await kit.Theatre.open(32, 32, { seed: 5 });
    const textures = Array.from({ length: count }, (_, i) =>
      t.scene.gpu.texture({ width: 1, height: 1, data: Uint8Array.of(i + 1, (i * 37) % 256, 9, 255) }),
    );
    const sprites = Array.from({ length: 1024 }, (_, i) =>
      t.stage.add(new kit.Sprite(textures[i % count], { x: (i & 31) + 0.5, y: (i >> 5) + 0.5 })),
    );
    return [0, 1, 2].map(() => {
      const result = t.compare((g) => sprites.map(({ image, x, y }) => g.sprite(image, x, y)));
      // Some runs of few textures too, which are bound in the ordinary way.
      for (const [i, sprite] of sprites.entries()) {
        sprite.image = t.scene.random.pick(textures.slice(0, i & 128 ? 3 : count));
        sprite.blend = i & 128 ? "screen" : "normal";
      }
      return result;
    });
  }, count);
  expect(results).toEqual(Array(3).fill({ lit: 1024, worst: 0 }));
});

test("a stage's many textures leave alone the upper units that the game bound outside a frame", async () => {
  const { lost, drawn } = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(32, 8);
    const { gl } = t;
    const textures = Array.from({ length: 80 }, (_, i) => t.texture(["rgb"[i % 3]]));
    const sprites = Array.from({ length: 256 }, (_, i) =>
      t.stage.add(new kit.Sprite(textures[i % 80], { x: (i & 31) + 0.5, y: (i >> 5) + 0.5 })),
    );
    t.app.step();
    const own = t.texture(["w"]);
    const units = Array.from({ length: 12 }, (_, i) => 19 + i);
    for (const unit of units) own.bind(unit);
    const drawn = t.compare((g) => sprites.map(({ image, x, y }) => g.sprite(image, x, y)));
    const lost = units.filter((unit) => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      return gl.getParameter(gl.TEXTURE_BINDING_2D) !== own.handle;
    });
    return { lost, drawn };
  });
  expect([lost, drawn]).toEqual([[], { lit: 256, worst: 0 }]);
});

test("sprites that take turns among 20 textures bind next to none in a steady frame", async () => {
  const binds = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(4, 4);
    const textures = Array.from({ length: 20 }, () => t.texture(["r"]));
    for (let i = 0; i < 600; i++) t.stage.add(new kit.Sprite(textures[i % 20]));
    const methods = WebGL2RenderingContext.prototype;
    const { bindTexture } = methods;
    let count = 0;
    methods.bindTexture = function (...all) {
      count++;
      bindTexture.apply(this, all);
    };
    // The first frames also finish linking shaders, which has everything bound anew.
    const counts = Array.from({ length: 30 }, () => {
      count = 0;
      t.app.step();
      return count;
    });
    methods.bindTexture = bindTexture;
    return Math.min(...counts);
  });
  expect(binds).toBeLessThan(5);
});

test("a stage that ends, even twice, leaves nothing in the storage that later ones take over", async () => {
  const pictures = await browser.run(async (kit) => {
    const t = await kit.Theatre.open(3, 1);
    const fill = (letter, x) => {
      const stage = new kit.Stage(t.scene);
      const texture = t.texture([letter]);
      for (let i = 0; i < 300; i++) stage.add(new kit.Sprite(texture, { x, y: 0.5 }));
      return stage;
    };
    const first = fill("r", 0.5);
    const stubborn = Object.assign(first.root.children[0], { destroy() {} });
    const before = t.picture();
    first.destroy();
    first.destroy();
    fill("g", 1.5);
    fill("b", 2.5);
    stubborn.x = 0.5;
    return [before, t.picture()];
  });
  expect(pictures).toEqual(["r..", ".gb"]);
});

test.for(["on", "off"])("nodes that show a render target follow a resize that comes %s stage", async (where) => {
  const seen = await browser.run(async (kit, where) => {
    const t = await kit.Theatre.open(40, 40);
    const target = t.scene.gpu.target({ width: 4, height: 4 });
    t.scene.createPipeline({ target, clear: "#f00", draw: ({ g }) => g.rect(0, 0, 2, 2, "#0f0") });
    const build = () => {
      t.stage.add(new kit.Group()).add(new kit.Sprite(target.texture, { x: 10, y: 10 }));
      t.stage.add(new kit.TilingSprite(target.texture, { x: 28, y: 28, width: 16, height: 16 }));
      t.stage.add(new kit.NineSlice(target.texture, { x: 2, y: 24, width: 14, height: 14, border: 1 }));
    };
    const shot = () => {
      t.app.step();
      return kit.pixels(t.gl).join();
    };
    build();
    const before = shot();
    const away = where === "off" ? t.stage.root.children : [];
    for (const node of away) node.remove();
    target.resize(12, 8);
    t.stage.add(new kit.Group());
    t.app.step();
    for (const node of away) t.stage.add(node);
    const kept = shot();
    t.stage.root.clear();
    build();
    return { hasChanged: before !== kept, isAsAfresh: kept === shot() };
  }, where);
  expect(seen).toEqual({ hasChanged: true, isAsAfresh: true });
});
