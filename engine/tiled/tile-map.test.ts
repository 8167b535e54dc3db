import { describe, expect, test } from "vitest";
import { Scene } from "../app/scene.js";
import { cachedUrls } from "../assets/cache.js";
import { Stage } from "../stage/stage.js";
import { Entity, World } from "../world/index.js";
import { garden, layer, studioOf, tileset, tmx } from "./fixtures/files.js";
import { TileMap, tiledLoader } from "./index.js";

const GARDEN = "maps/garden.tmx";

describe.each([1, -1])("with down as %i", (down) => {
  const open = async (url = GARDEN) => (await studioOf(garden())).show(url, down < 0, { x: 100, y: 200 * down });
  const seen = ({ x, y }) => [x - 100, y * down - 200];

  test("objects are placed by their centre, after alignment, rotation and offsets", async () => {
    const map = await open();
    expect([1, 3, "exit", "start", "hill", "path"].map((key) => seen(map.object(key)))).toEqual([
      [48, 54],
      [78, 48],
      [84, 48],
      [4.5, 50],
      [24, 52],
      [5, 20],
    ]);
    expect(map.object("path").points.flatMap(seen)).toEqual([10, 10, 10, 30, 0, 30]);
    expect(map.object(3)).toMatchObject({
      rotation: (down * Math.PI) / 2,
      width: 12,
      bounds: { width: 20, height: 12 },
    });
    expect(map.object(map.data.properties.exit).name).toBe("exit");
  });

  test("bounds and cells are where the map is", async () => {
    const map = await open();
    expect(map.bounds).toEqual({ x: 100, y: down > 0 ? 200 : -264, width: 96, height: 64 });
    const mist = map.tileLayer("Mist");
    const centre = mist.centerOf(8, 1);
    expect([...seen(centre), mist.columnAt(centre.x), mist.rowAt(centre.y)]).toEqual([72, 15, 8, 1]);
    const cave = await open("maps/cave.tmx");
    expect(cave.bounds).toEqual({ x: -28, y: down > 0 ? -48 : -208, width: 4018 * 8, height: 32 * 8 });
  });

  test("objects and tiles spawn once, by class, and leave the picture", async () => {
    const map = await open();
    const table = { coin: (at) => [...seen(at), at.number("value")], door: (at) => at.name, ghost: () => 0 };
    const coins = [
      [84, 4, 1],
      [28, 60, 1],
      [48, 54, 5],
    ];
    expect(map.spawn(table)).toEqual({ coin: coins, door: ["exit"], ghost: [] });
    expect([map.tileLayer("Ground").get(10, 0), map.object(1).visible, map.object(2).visible]).toEqual([
      undefined,
      false,
      true,
    ]);
    expect(map.spawn(table)).toEqual({ coin: [], door: [], ghost: [] });
    expect(map.spawn({ tree: seen }).tree[0]).toEqual([6, 22]);
  });
});

test("layers lie 1 apart in z, and a spawned entity takes that of its layer", async () => {
  const studio = await studioOf(garden());
  const zs = async (options?) => (await studio.show(GARDEN, false, options)).layers.map(({ z }) => z).join(" ");
  expect([await zs(), await zs({ z: 5 }), await zs({ entityLayer: "Props" })]).toEqual([
    "-7 -6 -5 -4 -3 -2 -1",
    "5 6 7 8 9 10 11",
    "-2 -1 0 1 2 3 4",
  ]);
  const { coin } = (await studio.show(GARDEN)).spawn({
    coin: (at) => studio.scene.use(World).spawn(Entity, at.x, at.y),
  });
  expect(coin.map((entity) => entity.node.z)).toEqual([-6, -6, -2]);
});

test("groups are worked into their layers", async () => {
  const map = await (await studioOf(garden())).show(GARDEN);
  expect(
    map.layersNamed("Haze").map(({ x, y, alpha, tint, visible, parallax }) => [x, y, alpha, tint, visible, parallax.x]),
  ).toEqual([
    [4, 3, 0.5, 0xff8000, true, 1],
    [3, 2, 0.5, 0xff8080, false, 0.5],
  ]);
});

test("a changed tile reaches neither the shared asset nor another map", async () => {
  const studio = await studioOf(garden());
  const [one, two] = [await studio.show(GARDEN), await studio.show(GARDEN)];
  const ground = one.tileLayer("Ground");
  ground.set(0, 0, ground.get(0, 7), { flipX: true });
  ground.set(1, 0, undefined);
  ground.set(2, 0, ground.gid(7, 0));
  const firstThree = (map) => [0, 1, 2].map((column) => map.tileLayer("Ground").gid(column, 0));
  expect(firstThree(one)).toEqual([0x80000002, 0, 0xe0000001]);
  expect(two.data).toBe(one.data);
  for (const map of [two, await studio.show(GARDEN)]) expect(firstThree(map)).toEqual([1, 0x80000001, 0x40000001]);
  expect([ground.get(-1, 0), ground.get(0.5, 0), ground.get(2 ** 32, 0)]).toEqual([undefined, undefined, undefined]);
});

test("mistakes name the map, the value and what would do", async () => {
  const studio = await studioOf(garden());
  const map = await studio.show(GARDEN);
  const ground = map.tileLayer("Ground");
  expect(() => map.tileLayer("Sky")).toThrow(/garden.tmx" in scene "main" is "Sky".*"Ground", "Props"/);
  expect(() => map.object("Exit")).toThrow(/"Exit".*"exit"/);
  expect(() => map.object("exit").string("to")).toThrow(
    /"to" of object 6 \("exit"\) in layer "Logic".*undefined.*a string/,
  );
  expect(() => map.object("big").boolean("value", true)).toThrow(/is 5; it must be a boolean/);
  expect(() => map.object("exit").sprite()).toThrow(/"rectangle"/);
  expect(() => ground.set(12, 0, 1)).toThrow(/12, 0.*12×8/);
  for (const gid of [8, 1.5, Number.NaN, "1"]) expect(() => ground.set(0, 0, gid)).toThrow(/layer "Ground".*global id/);
  expect(() => map.spawn({ coin: undefined })).toThrow(/"coin".*a function/);
  expect(() => new TileMap(studio.scene, studio.load(GARDEN))).toThrow(/Promise.*await/);
});

test("a tile of a layer that overhangs its map still spawns", async () => {
  const source = tmx(1, 1, tileset('<tile id="0" type="coin"/>') + layer("0,1", 'width="2"'));
  const map = await (await studioOf({ "a.tmx": source })).show("a.tmx");
  expect(map.spawn({ coin: (at) => at.x }).coin).toEqual([3]);
});

test("a class such as `constructor` spawns only from a table that has it", async () => {
  const objects = '<objectgroup><object type="constructor"/><object type="__proto__"/></objectgroup>';
  const map = await (await studioOf({ "a.tmx": tmx(1, 1, tileset() + layer("0") + objects) })).show("a.tmx");
  expect(map.spawn({})).toEqual({});
  expect(Object.entries(map.spawn({ ["__proto__"]: () => 1 }))).toEqual([["__proto__", [1]]]);
});

test("after 200 level changes no node or file is left over, and each level starts whole", async () => {
  const { app, errors } = await studioOf(garden());
  const coins = new Set();
  class Level extends Scene {
    async load() {
      const map = new TileMap(this, await this.assets.load(tiledLoader, GARDEN));
      coins.add(map.spawn({ coin: (at) => this.use(World).spawn(Entity, at.x, at.y).attach(at.sprite()) }).coin.length);
    }
  }
  app.scenes.register("level", Level);
  for (const name of [...Array(200).fill("level"), "other"]) {
    await app.scenes.preload(name);
    const change = app.scenes.loadAndActivate(name);
    app.step(1 / 60);
    await change;
  }
  expect([[...coins], Stage.liveNodes(app), cachedUrls(app.assets.cache), errors]).toEqual([[3], 0, [], []]);
});
