import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { cachedUrls } from "../../assets/cache.js";
import { garden, layer, plain, png, SHEET, studioOf, tileset, tmx } from "../fixtures/files.js";

const load = async (files, url = "a.tmx", options?) => (await studioOf(files)).load(url, options);
const json = (rest) =>
  JSON.stringify({ orientation: "orthogonal", width: 2, height: 1, tilewidth: 2, tileheight: 2, ...rest });
const JSON_SET = { firstgid: 1, name: "set", tilewidth: 2, tileheight: 2, image: "sheet.png" };

test.for([
  ["maps/garden.tmx", "maps/garden.tmj"],
  ["maps/cave.tmx", "maps/cave.tmj"],
])("%s gives the same data as the editor's JSON export", async ([xml, exported]) => {
  expect(plain(await load(garden(), exported))).toEqual(plain(await load(garden(), xml)));
});

test("templates are resolved as the editor resolves them", async () => {
  const [linked, detached] = await Promise.all(
    ["garden.tmx", "embedded.tmj"].map((it) => load(garden(), `maps/${it}`)),
  );
  // Tiled 1.8.2 loses an image layer's repeat flags when it detaches, so that layer is left out.
  expect(plain(linked).layers.slice(1)).toEqual(plain(detached).layers.slice(1));
  expect(plain(linked).tiles).toEqual(plain(detached).tiles);
});

test("an object inherits from its template, and then from the tile that it ends up with", async () => {
  const [big, odd, tree] = (await load(garden(), "maps/garden.tmx")).layers[4].objects;
  expect(big).toMatchObject({ name: "big", class: "coin", shape: "tile", x: 38, width: 16, flipX: false });
  expect(big.properties).toEqual({ shiny: true, sound: "sets/coin.wav", value: 5, rare: true });
  expect([odd.name, odd.class, odd.flipX, odd.properties]).toEqual(["odd", "", true, { value: 50, rare: true }]);
  expect([tree.class, tree.rotation]).toEqual(["tree", Math.PI / 2]);
});

test("properties have their types, and any name is only data", async () => {
  const { properties } = await load(garden(), "maps/garden.tmx");
  expect(Object.entries(properties)).toEqual([
    ["__proto__", "data"],
    ["exit", 6],
    ["fog", "#10203080"],
    ["gravity", 9.5],
    ["next", "maps/cave.tmx"],
    ["sign", "Keep off\nthe <grass> é"],
  ]);
  expect([Object.getPrototypeOf(properties), properties.toString, Object.isFrozen(properties)]).toEqual([
    null,
    undefined,
    true,
  ]);
});

test("class and list properties are alike in both formats, and cannot reach a prototype", async () => {
  const xml = `<properties>
    <property name="__proto__" type="class" propertytype="Stats"><properties>
      <property name="__proto__" type="class"><properties><property name="polluted" type="bool" value="true"/></properties></property>
      <property name="hp" type="int" value="3"/><property name="hue" type="color" value="#ff102030"/>
    </properties></property>
    <property name="bare" type="class" propertytype="Stats"/>
    <property name="list" type="list"><item type="int" value="1"/><item value="two"/></property></properties>`;
  const members = '{"__proto__":{"polluted":true},"hp":3,"hue":"#ff102030"}';
  const properties = [
    { name: "__proto__", type: "class", value: JSON.parse(members) },
    { name: "bare", type: "class", value: {} },
    {
      name: "list",
      type: "list",
      value: [
        { type: "int", value: 1 },
        { type: "string", value: "two" },
      ],
    },
  ];
  for (const source of [tmx(2, 1, xml), json({ properties })]) {
    const map = await load({ "a.tmx": source });
    expect(JSON.stringify(map.properties)).toBe(`{"__proto__":${members},"bare":{},"list":[1,"two"]}`);
  }
  expect({}.polluted).toBeUndefined();
});

test("every encoding gives the same cells, whatever strays into the data", async () => {
  const gids = [0xe0000004, 0];
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  const packed = Object.entries({ "": bytes, gzip: gzipSync(bytes), zlib: deflateSync(bytes) }).map(
    ([compression, data]) => ({
      compression,
      data: data.toString("base64"),
    }),
  );
  const sources = [
    ...[
      `<data encoding="csv">\n${gids.join(",\n")}\n<length>2</length></data>`,
      `<data><tile gid="${gids[0]}"/><length>2</length><tile/></data>`,
      ...packed.map(
        (it) => `<data encoding="base64" compression="${it.compression}">\n ${it.data}<length>9</length></data>`,
      ),
    ].map((data) => tmx(2, 1, `${tileset()}<layer>${data}</layer>`)),
    ...[{ data: gids }, ...packed.map((it) => ({ ...it, encoding: "base64" }))].map((data) =>
      json({ tilesets: [JSON_SET], layers: [{ type: "tilelayer", ...data }] }),
    ),
  ];
  for (const source of sources) expect([...(await load({ "a.tmx": source })).layers[0].chunks[0].cells]).toEqual(gids);
});

test("class and type mean the same, and JSON from before version 1.2 is read", async () => {
  const objects = '<objectgroup class="c"><object type="a"/><object class="b"/></objectgroup>';
  const map = await load({ "a.tmx": tmx(2, 1, tileset('<tile id="0" type="a"/><tile id="1" class="b"/>') + objects) });
  const described = [map.tiles.get(1), map.tiles.get(2), ...map.layers[0].objects, map.layers[0]];
  expect(described.map((it) => it.class).join("")).toBe("ababc");

  const old = { ...JSON_SET, tiles: { 1: { type: "wall" } }, tileproperties: { 2: { hp: 3 } } };
  const source = json({ tilesets: [old], properties: { sky: "#ff000080" }, propertytypes: { sky: "color" } });
  const { tiles, properties } = await load({ "a.tmx": source });
  expect([tiles.get(2).class, tiles.get(3).properties, properties]).toEqual(["wall", { hp: 3 }, { sky: "#000080ff" }]);
});

test("JSON templates, sub-rectangles and embedded images are read", async () => {
  const embedded = `<image format="png"><data encoding="base64">\n${Buffer.from(png("rgb")).toString("base64")}</data></image>`;
  const set = `<tileset firstgid="1"><tile id="0" x="2" width="4"><image source="sheet.png"/></tile><tile id="7">${embedded}</tile></tileset>`;
  const studio = await studioOf({
    "a.tmx": tmx(2, 1, `${set}<objectgroup><object template="t/a.tj" x="1" rotation="0"/></objectgroup>`),
    "t/a.tj": JSON.stringify({ type: "template", object: { type: "pit", rotation: 45, polygon: [{ x: 1, y: 2 }] } }),
  });
  const map = await studio.load("a.tmx");
  expect(map.tiles.get(1).frame).toMatchObject({ x: 2, y: 0, width: 4, height: 2 });
  expect(map.tiles.get(8).frame).toMatchObject({ width: 3, height: 1 });
  expect(map.layers[0].objects[0]).toMatchObject({
    class: "pit",
    shape: "polygon",
    rotation: 0,
    points: [{ x: 1, y: 2 }],
  });
});

test("a tileset that has grown takes no ids from the next", async () => {
  const next = tileset().replace('firstgid="1" name="set"', 'firstgid="3" name="next"');
  const { tiles } = await load({ "a.tmx": tmx(2, 1, next + tileset() + layer("2,3")) });
  expect([...tiles.values()].map((tile) => tile.tileset.name + tile.id).join()).toBe(
    "set0,set1,next0,next1,next2,next3",
  );
});

test("files with a BOM, CRLF line ends or backslash paths load the same", async () => {
  const files = garden();
  for (const [name, bytes] of Object.entries(files)) {
    if (name.endsWith(".png")) continue;
    const isJson = name.endsWith("j");
    const text = isJson ? JSON.stringify(JSON.parse(bytes.toString()), null, 1) : bytes.toString();
    const windows = text.replace(/"\.\.\/[^"]*"/g, (path) => path.replaceAll("/", isJson ? "\\\\" : "\\"));
    expect(windows).not.toBe(text);
    files[name] = Buffer.from(`\ufeff${windows.replaceAll("\n", "\r\n")}`);
  }
  for (const url of ["maps/garden.tmx", "maps/garden.tmj", "maps/cave.tmx"]) {
    expect(plain(await load(files, url))).toEqual(plain(await load(garden(), url)));
  }
});

test("paths are file names, which `locate` may correct", async () => {
  const files = { "a.tmx": tmx(2, 1, tileset().replace("sheet", "Set #1 100%?")), "set #1 100%?.png": SHEET };
  await expect(load(files)).rejects.toMatchObject({ code: "ASSET_NOT_FOUND" });
  const locate = (url, from) => (from === "a.tmx" ? url.toLowerCase() : url);
  const map = await load(files, "a.tmx", { locate, filter: "linear" });
  expect(map.tiles.get(1).frame.texture.filter).toBe("linear");
});

test("maps share their parts, which go with the last scene that holds one", async () => {
  const studio = await studioOf(garden());
  const [xml, exported] = await Promise.all([studio.load("maps/garden.tmx"), studio.load("maps/garden.tmj")]);
  expect(xml.tilesets[0].tileset).toBe(exported.tilesets[0].tileset);
  expect(cachedUrls(studio.app.assets.cache)).toHaveLength(8);
  studio.app.scenes.loadAndActivate("other");
  studio.app.step(0);
  expect([cachedUrls(studio.app.assets.cache), xml.tiles.get(1).frame.texture.disposed]).toEqual([[], true]);
});
