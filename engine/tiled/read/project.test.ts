import { expect, test } from "vitest";
import { cachedUrls } from "../../assets/cache.js";
import { SHEET, studioOf, tileset, tmx } from "../fixtures/files.js";

const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
const type = (name, ...members) => ({ name, type: "class", members });
const projectOf = (...propertyTypes) => JSON.stringify({ folders: ["."], propertyTypes });
const property = (name, type, value) => `<property name="${name}" type="${type}" value="${value}"/>`;
const properties = (...list) => `<properties>${list.join("")}</properties>`;

const PROJECT = projectOf(
  type("bat", member("hp", "int", 3), member("speed", "float", 1.5), member("look", "class", { size: 2 }, "Look")),
  type("rock", member("hp", "int", 9), member("heavy", "bool", true)),
  type("Look", member("size", "int", 1), member("hue", "color", "#80102030"), member("art", "file", "art/bat.png")),
  { name: "Mood", type: "enum", values: ["calm"] },
);
const LOOK = { size: 1, hue: "#10203080", art: "art/bat.png" };

async function load(source, project = PROJECT) {
  const studio = await studioOf({ "maps/a.tmx": source, "maps/sheet.png": SHEET, "game.tiled-project": project });
  return studio.load("maps/a.tmx", { project: "../game.tiled-project" });
}

test("a class gives its defaults to a map, a layer, a tileset, a tile and an object", async () => {
  const set = tileset('<tile id="0" type="rock"/>', 'class="rock"');
  const body = `${set}<objectgroup class="rock"><object type="rock"/><object type="bat"/><object type="cat"/></objectgroup>`;
  const map = await load(tmx(1, 1, body, 'class="rock"'));
  const [rock, bat, cat] = map.layers[0].objects;
  for (const item of [map, map.layers[0], map.tilesets[0].tileset, map.tiles.get(1), rock]) {
    expect(item.properties).toEqual({ hp: 9, heavy: true });
  }
  expect([bat.properties, cat.properties]).toEqual([{ hp: 3, speed: 1.5, look: { ...LOOK, size: 2 } }, {}]);
});

test("an object's own values win over its tile's, and those over the defaults of the object's class", async () => {
  const set = tileset(`<tile id="0" type="rock">${properties(property("speed", "float", 7))}</tile>`);
  const objects = `<object gid="1">${properties(property("hp", "int", 1))}</object><object gid="1" type="bat"/>`;
  const [rock, bat] = (await load(tmx(1, 1, `${set}<objectgroup>${objects}</objectgroup>`))).layers[0].objects;
  expect(rock.properties).toEqual({ hp: 1, heavy: true, speed: 7 });
  expect(bat.properties).toEqual({ hp: 3, speed: 7, look: { ...LOOK, size: 2 } });
});

test("a value of a class is completed, and its colours and files converted, alike in both formats", async () => {
  const look = `<property name="look" type="class" propertytype="Look">${properties(property("art", "file", "b.png"))}</property>`;
  const xml = `<property name="boss" type="class" propertytype="bat">${properties(look)}</property>
    <property name="looks" type="list"><item type="class" propertytype="Look"/></property>`;
  const list = [
    { name: "boss", type: "class", propertytype: "bat", value: { look: { art: "b.png" } } },
    { name: "looks", type: "list", value: [{ type: "class", propertytype: "Look", value: {} }] },
  ];
  const json = { orientation: "orthogonal", width: 1, height: 1, tilewidth: 2, tileheight: 2, properties: list };
  for (const source of [tmx(1, 1, properties(xml)), JSON.stringify(json)]) {
    expect((await load(source)).properties).toEqual({
      boss: { hp: 3, speed: 1.5, look: { ...LOOK, art: "maps/b.png" } },
      looks: [LOOK],
    });
  }
});

test("maps in different folders share the project and their tilesets, which go with them", async () => {
  const map = (path) => tmx(1, 1, `<tileset firstgid="1" source="${path}"/>`);
  const files = { "a.tmx": map("set.tsx"), "b/b.tmx": map("../set.tsx"), "set.tsx": tileset(), p: PROJECT };
  const studio = await studioOf(files);
  const [a, b] = [await studio.load("a.tmx", { project: "p" }), await studio.load("b/b.tmx", { project: "../p" })];
  expect(a.tilesets[0].tileset).toBe(b.tilesets[0].tileset);
  studio.app.scenes.loadAndActivate("other");
  studio.app.step(0);
  expect(cachedUrls(studio.app.assets.cache)).toEqual([]);
});

test("a class that holds itself ends", async () => {
  const map = await load(tmx(1, 1, "", 'class="a"'), projectOf(type("a", member("next", "class", {}, "a"))));
  expect(map.properties).toEqual({ next: {} });
});

test.for([
  ["ASSET_CORRUPT", "truncated", PROJECT.slice(0, 50)],
  ["ASSET_CORRUPT", "not a .tiled-project", '{"name":"game"}'],
  ["ASSET_CORRUPT", 'member "hp" of type "a"', projectOf(type("a", member("hp", "int", "many")))],
  [
    "TILED_TOO_LARGE",
    "nesting",
    projectOf(...Array.from({ length: 99 }, (_, i) => type(`${i}`, member("next", "class", {}, `${i + 1}`)))),
  ],
])("a bad project is refused by name: %s, %s", async ([code, cause, project]) => {
  const error = await load(tmx(1, 1, ""), project).catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.stringContaining(cause) });
  expect(error.message).toContain("game.tiled-project");
});
