import { describe, expect, test } from "vitest";
import {
  AnimatedSprite,
  CircleNode,
  CustomNode,
  Group,
  Mesh2D,
  PolygonNode,
  RectNode,
  Sprite,
  SpriteField,
  Stage,
  TextNode,
} from "./index.js";
import { Theatre } from "./stage.fixture.js";

const failsWith = (code, text = "") => expect.objectContaining({ code, message: expect.stringContaining(text) });
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 9)]));

describe("the tree", () => {
  test("children go by z, and equals in the order added, whatever came between", async () => {
    const { stage, scene } = await Theatre.open();
    let model = [];
    for (let turn = 0; turn < 3000; turn++) {
      const dice = scene.random.int(0, 9);
      const some = model.length ? scene.random.pick(model) : undefined;
      if (dice < 5 || !some) model.push(stage.add(new Group({ z: scene.random.int(-2, 2) })));
      else if (dice < 7) some.z = scene.random.int(-2, 2);
      else {
        model = model.filter((node) => node !== some);
        if (dice < 9) some.destroy();
        else model.push(stage.add(some));
      }
      if (turn % 97) continue;
      const expected = model.toSorted((a, b) => a.z - b.z);
      expect(stage.root.children.map((node) => expected.indexOf(node))).toEqual([...expected.keys()]);
    }
    expect(stage.nodeCount).toBe(model.length);
  });

  test("a cycle is refused, and leaves the tree as it was", async () => {
    const { stage } = await Theatre.open();
    const outer = stage.add(new Group());
    const inner = outer.add(new Group());
    expect(() => inner.add(outer)).toThrow(failsWith("NODE_CYCLE", 'scene "main"'));
    expect(() => inner.add(inner)).toThrow(failsWith("NODE_CYCLE"));
    expect(() => new Group().add(stage.root)).toThrow(failsWith("NODE_CYCLE", "root"));
    expect([outer.parent, inner.parent, stage.nodeCount]).toEqual([stage.root, outer, 2]);
  });

  test("destroy takes all below it, and is safe in a loop over the children", async () => {
    const { stage } = await Theatre.open();
    const leaves = [0, 1, 2].map(() => stage.add(new Group()).add(new RectNode()));
    for (const child of stage.root.children) child.destroy();
    leaves[0].destroy();
    expect([stage.nodeCount, ...leaves.map((leaf) => leaf.destroyed)]).toEqual([0, true, true, true]);
    expect(() => stage.add(leaves[0])).toThrow(failsWith("NODE_DESTROYED"));
  });

  test("no node outlives its scene, on any of its stages", async () => {
    const { app, scene, stage } = await Theatre.open();
    const second = new Stage(scene);
    const group = stage.add(new Group());
    group.add(new TextNode("a"));
    second.add(group);
    stage.add(new CircleNode());
    expect([stage.nodeCount, second.nodeCount, Stage.liveNodes(app)]).toEqual([1, 2, 3]);
    app.scenes.loadAndActivate("other");
    app.step(0);
    expect([Stage.liveNodes(app), group.destroyed]).toEqual([0, true]);
  });

  test.for([-1, 0.5, 0xff0000ff, "#12"])("the tint %s, given off a stage, is reported on joining one", async (tint) => {
    const theatre = await Theatre.open();
    theatre.stage.add(new Group({ tint }));
    expect(theatre.codes).toEqual(["BAD_COLOR"]);
  });

  test("bad values are refused where they are given", async () => {
    const theatre = await Theatre.open();
    const texture = theatre.texture(["r"]);
    const sprite = theatre.stage.add(new Sprite(texture));
    const field = new SpriteField(texture, { capacity: 2 });
    for (const name of ["x", "y", "z", "rotation", "scale", "alpha", "originX"]) {
      expect(() => Reflect.set(sprite, name, NaN)).toThrow(failsWith("BAD_ARGUMENT", 'Sprite of scene "main" is NaN'));
    }
    expect(() => Reflect.set(sprite, "tint", "#12")).toThrow(failsWith("BAD_COLOR"));
    for (const make of [
      () => new Sprite("ship.png"),
      () => new Group({ blend: "plus" }),
      () => theatre.stage.add({}),
      () => new PolygonNode([1, 2, 3]),
      () => new Mesh2D({ vertices: [0, 0, 1, 1, 2, 0], indices: [0, 1, 3] }),
      () => new Mesh2D({ vertices: [0, 0, 1, 1, 2, 0], texture }),
      () => new SpriteField(texture, { capacity: 1e9 }),
      () => Reflect.set(field, "count", 3),
      () => field.setLook(0, { image: theatre.texture(["g"]) }),
      () => new AnimatedSprite({ frames: [] }),
      () => new AnimatedSprite({ frames: [texture], durations: 0 }),
    ]) {
      expect(make).toThrow(failsWith("BAD_ARGUMENT"));
    }
  });
});

describe("coordinates", () => {
  test("conversions hold under non-uniform scale and mirroring", () => {
    const outer = new Group({ x: 10, y: 20, scaleX: 3, flipY: true });
    const inner = outer.add(new Group({ x: 1, y: 2, rotation: Math.PI / 2, scale: 2 }));
    // 4, 5 is scaled to 8, 10, turned to -10, 8 and moved to -9, 10.
    expect(inner.toWorld({ x: 4, y: 5 })).toEqual(near({ x: -17, y: 10 }));
    expect(inner.toLocal({ x: -17, y: 10 })).toEqual(near({ x: 4, y: 5 }));
  });

  test("bounds follow the origin and the way that y points, and leave out what is hidden", async () => {
    const theatre = await Theatre.open();
    const group = theatre.stage.add(new Group({ x: 100, y: 50, scale: 2 }));
    const sprite = group.add(new Sprite(theatre.texture(["rrrr", "rrrr"]), { originX: 0, originY: 1 }));
    const rect = group.add(new RectNode({ x: 10, width: 2, height: 6, originX: 1, originY: 0, visible: false }));
    expect(group.bounds()).toEqual({ x: 100, y: 46, width: 8, height: 4 });
    rect.visible = true;
    expect(group.localBounds()).toEqual({ x: 0, y: -2, width: 10, height: 8 });
    expect([sprite.contains({ x: 107, y: 47 }), group.contains({ x: 110, y: 47 })]).toEqual([true, false]);
    theatre.scene.camera.yUp = true;
    expect(group.localBounds()).toEqual({ x: 0, y: -6, width: 10, height: 8 });
    expect(group.add(new Group({ x: 1 })).bounds()).toEqual({ x: 102, y: 50, width: 0, height: 0 });
  });
});

describe("animation", () => {
  async function film(clip, options) {
    const theatre = await Theatre.open();
    const frames = ["r", "g", "b"].map((letter) => theatre.texture([letter]));
    const sprite = theatre.stage.add(new AnimatedSprite({ frames, ...clip }, options));
    const watch = (count) =>
      Array.from({ length: count }, () => {
        const shown = frames.indexOf(sprite.image);
        theatre.app.step(0.1);
        return shown;
      }).join("");
    return { ...theatre, sprite, watch, frames };
  }

  test.each([
    [{}, "012012012"],
    [{ durations: [0.2, 0.1, 0.3] }, "001222001"],
    [{ durations: [0.1, 0, 0.1] }, "020202020"],
    [{ direction: "reverse", loop: false }, "210000000"],
    [{ loop: 2 }, "012012222"],
    [{ direction: "pingpong" }, "012101210"],
    [{ direction: "pingpong", loop: false }, "012100000"],
    [{ direction: "pingpong-reverse", loop: 3 }, "210121000"],
  ])("%j shows %s", async (clip, expected) => {
    expect((await film(clip)).watch(9)).toBe(expected);
  });

  test("it follows its speed and the scene's clock, and stops in a pause", async () => {
    const { sprite, scene, watch } = await film({}, { speed: 0.5 });
    expect(watch(4)).toBe("0011");
    scene.pause();
    expect(watch(3)).toBe("222");
    scene.unpause();
    scene.clock.scale = 2;
    expect(watch(3)).toBe("201");
    sprite.speed = 1e15;
    expect(watch(1)).toBe("2");
  });

  test("the end callback runs once, after the last frame's time, and may destroy the sprite", async () => {
    const ends = [];
    const { sprite, watch, stage, errors } = await film({}, { loop: false, onEnd: () => ends.push(sprite.destroy()) });
    let advances = 0;
    stage.add(Object.assign(new CustomNode(), { advance: () => advances++ }));
    watch(2);
    expect(ends.length).toBe(0);
    watch(4);
    expect([ends.length, advances, sprite.playing, errors]).toEqual([1, 6, false, []]);
  });

  test("asking for the clip that is playing does not restart it", async () => {
    const { frames, stage, app } = await film({});
    const sprite = stage.add(new AnimatedSprite({ clips: { idle: { frames }, run: { frames } } }));
    app.step(0.1);
    expect([sprite.play("idle").frame, sprite.play("run").frame, sprite.clipName]).toEqual([1, 0, "run"]);
    expect(() => sprite.play("toString")).toThrow(failsWith("UNKNOWN_CLIP", '"idle", "run"'));
  });
});
