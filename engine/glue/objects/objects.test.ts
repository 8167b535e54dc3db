import { expect, test } from "vitest";
import { CircleNode, TileGrid, World } from "../../index.js";
import { png } from "../../tiled/fixtures/files.js";
import {
  ASSETS,
  bag,
  CHAINS,
  COLLIDABLE,
  cave,
  list,
  object,
  project,
  references,
  SHEET,
  tiles,
  variable,
  versus,
} from "../fixtures/authoring.js";
import { linesOf, run } from "../fixtures/site.js";
import { GlueMap, PlacedObject } from "../index.js";

const BALL = { ...COLLIDABLE, NamedObjects: [object("Body", "Circle", { Radius: 2 })] };
const place = ({ x, y }) => [Math.round(x * 1e6) / 1e6 + 0, Math.round(y * 1e6) / 1e6 + 0];
const screenOf = (NamedObjects, entities = {}, options = {}) =>
  run(project({ "Screens/S": { NamedObjects }, "Entities/Ball": BALL, ...entities }), options);

test("attached objects follow their entity's position and rotation, and the others stay", async () => {
  const NamedObjects = [
    object("Box", "AxisAlignedRectangle", { X: 4 }),
    object("Loose", "Circle", { X: 4 }, { AttachToContainer: false }),
    object("Gun", "Entities\\Ball", { RelativeX: 10 }),
  ];
  const { screen, step } = await screenOf([object("Ship", "Entities\\Ship", { X: 100, RotationZ: Math.PI / 2 })], {
    "Entities/Ship": { ...COLLIDABLE, NamedObjects },
  });
  const ship = screen.objects.Ship;
  const { Box, Loose, Gun } = ship.objects;
  expect([Box.node, Loose.node, Gun, Gun.objects.Body.node].map(place)).toEqual([
    [100, 4],
    [4, 0],
    [100, 10],
    [100, 10],
  ]);
  expect([Box.node.rotation, Gun.X, ship.colliders.map(({ name }) => name)]).toEqual([0, 10, ["Box"]]);
  ship.velocity.x = 60;
  step(3);
  expect(place(Gun)).toEqual([103, 10]);
  expect(Gun.objects.Body.node.x).toBeCloseTo(Box.node.x, 9);
  ship.destroy();
  step();
  expect([
    screen.use(World).entities,
    Box.node.destroyed,
    Loose.node.destroyed,
    Gun.objects.Body.node.destroyed,
  ]).toEqual([[], true, true, true]);
});

test("flags leave an object out, out of the picture, or out of the body", async () => {
  const flagged = Object.entries({
    IsDisabled: true,
    SetByContainer: true,
    Instantiate: false,
    AddToManagers: false,
    IncludeInICollidable: false,
  });
  const NamedObjects = flagged.map(([flag, value]) => object(flag, "Circle", {}, { [flag]: value }));
  const { screen } = await screenOf([object("A1", "Entities\\A")], { "Entities/A": { ...COLLIDABLE, NamedObjects } });
  const { objects, colliders } = screen.objects.A1;
  expect(Object.values(objects).map((it) => [it.Name, it.node.visible])).toEqual([
    ["AddToManagers", false],
    ["IncludeInICollidable", true],
  ]);
  expect(colliders.filter((it) => !it.onlyByName).map(({ name }) => name)).toEqual(["AddToManagers"]);
});

test("a shape's collider follows its members, and a concave polygon collides as it looks", async () => {
  const Points = ["0, 0", "10, 0", "10, 10", "5, 2", "0, 10", "0, 0"];
  const { screen } = await screenOf([object("B", "Entities\\Ball"), object("Notch", "Polygon", { Points, X: 100 })]);
  const world = screen.use(World);
  const { Body } = screen.objects.B.objects;
  Body.set("Radius", 0);
  expect(world.queryPoint({ x: 0, y: 0 })).toEqual([]);
  Object.assign(Body, { Radius: 5, Y: 20 });
  expect(world.queryPoint({ x: 0, y: 24 })).toEqual([screen.objects.B]);
  expect([1, 6].map((y) => world.queryPoint({ x: 105, y }, screen.objects.Notch.shapes).length > 0)).toEqual([
    true,
    false,
  ]);
});

test("chains loop on the scene's clock, and their frames replace the sprite's offset", async () => {
  const { screen, step } = await run(cave());
  const { Look } = screen.objects.First.objects;
  const seen = [];
  for (let i = 0; i < 3; i++, step(6)) seen.push([Look.node.image.x, Look.Y]);
  expect(seen).toEqual([
    [2, 0],
    [4, 3],
    [2, 0],
  ]);
  Look.CurrentChainName = "Mirror";
  step();
  expect([Look.node.flipX, Look.Width]).toEqual([true, 2]);
  expect(() => Look.set("CurrentChainName", "Run")).toThrow(/one of "Blink", "Mirror"/);
});

test("chains take fractions for coordinates, and images from the root", async () => {
  const text = CHAINS.replace(">Pixel<", ">UV<")
    .replace(">true<", ">false<")
    .replaceAll("../art", "art")
    .replace(">2<", ">0.25<")
    .replace(">4<", ">0.5<");
  const { screen } = await run({ ...cave(), "Content/Bat/Moves.achx": text });
  expect(screen.objects.First.objects.Look.node.image).toMatchObject({ x: 2, width: 2, height: 2 });
});

test("a short name is sought in the element, its bases and the global files; an instance's in its container", async () => {
  const assets = {
    "Content/A/1 (a)-b.png": png("r"),
    "B/1a_b.png": png("rr"),
    "Content/S/1a_b.png": png("rrr"),
    "Content/Global/Deep/Far.png": png("rrrr"),
  };
  const sprite = (name, Texture) => object(name, "Sprite", { TextureScale: 1, Texture });
  const given = {
    InstructionSaves: [{ Member: "Skin", Value: "_1a_b", Type: "Microsoft.Xna.Framework.Graphics.Texture2D" }],
  };
  const elements = {
    "Screens/S": {
      ReferencedFiles: references("S/1a_b.png", "Beep.wav"),
      NamedObjects: [object("A", "Entities\\A"), object("B", "Entities\\B"), object("C", "Entities\\A", {}, given)],
    },
    "Entities/A": {
      ReferencedFiles: references("A/1 (a)-b.png"),
      NamedObjects: [sprite("Near", "_1a_b"), sprite("Far", "Far")],
      CustomVariables: [variable("Skin", "Texture2D", null, "Near.Texture")],
    },
    "Entities/B": { BaseEntity: "Entities\\A", ReferencedFiles: references("B/1a_b.png") },
  };
  const { app, screen } = await run(
    project(elements, { GlobalFiles: references("global/**/*.png") }, { ...assets, "Content/beep.wav": "" }),
  );
  expect(Object.values(screen.objects).map(({ objects }) => [objects.Near.Width, objects.Far.Width])).toEqual([
    [1, 4],
    [2, 4],
    [3, 4],
  ]);
  expect([screen.glue.fileUrl("Beep"), linesOf(app.project)]).toEqual(["game/Content/beep.wav", []]);
});

test("without a listing, assets of the right case are found under either root", async () => {
  const screen = { ReferencedFiles: references("a.png", "b #1.png", "C.png") };
  const files = project({ "Screens/S": screen }, {}, { "Content/a.png": SHEET, "b #1.png": SHEET, "c.png": SHEET });
  const unlisted = await run(files, { files: undefined });
  expect(["a", "b#1", "C"].map((name) => unlisted.screen.glue.file(name)?.width)).toEqual([8, 8, undefined]);
  expect(linesOf(unlisted.app.project)).toEqual([expect.stringMatching(/"C.png" is missing.*give a listing/)]);
  const served = await run(
    { ...files, "Game.gluj.files.json": JSON.stringify(Object.keys(files)) },
    { files: undefined },
  );
  expect(served.screen.glue.file("C").width).toBe(8);
});

test("tiles and tile objects become entities in their list, with their properties and their layer's Z", async () => {
  const { app, screen } = await run(cave());
  const {
    Bats,
    Map: { map },
  } = screen.objects;
  expect(Bats.entities.all.map((bat) => [bat.name, bat.x, bat.y, bat.Z, bat.get("Health")])).toEqual([
    ["First", 5, -1.5, 0, 3],
    ["", 7, -1, -1, 3],
    ["Boss", 3, -1, 1, 9],
  ]);
  expect([map.tileLayer("Back").get(3, 0), map.bounds, linesOf(app.project)]).toEqual([
    undefined,
    { x: 0, y: -6, width: 8, height: 6 },
    [],
  ]);
});

test("each way of making tile collision, on a map that no object points to", async () => {
  const from = { SourceTmxName: "Cave" };
  const area = { CollisionTileSize: 2, CollisionFillWidth: 4, CollisionFillHeight: 3 };
  const bags = [
    {},
    area,
    area,
    { ...from, CollisionPropertyName: "Hard" },
    { ...from, CollisionTileTypeName: "Bat" },
    { ...from, CollisionLayerName: "GameplayLayer" },
    from,
  ];
  const NamedObjects = bags.map((it, i) => tiles(`T${i}`, { ...it, CollisionCreationOptions: i }));
  const { screen } = await run(
    project({ "Screens/S": { NamedObjects, ReferencedFiles: references("Maps/Cave.tmx") } }, {}, ASSETS),
  );
  const cells = ({ grid }) => Array.from({ length: 12 }, (_, i) => grid.get(i % 4, i >> 2)).join("");
  expect(bags.map((_, i) => cells(screen.objects[`T${i}`]))).toEqual([
    "000000000000",
    "111111111111",
    "111110011111",
    "000000001111",
    "000100000000",
    "000010001111",
    "000010000000",
  ]);
});

test("the camera follows its targets smoothly, inside its map", async () => {
  const camera = object("Eye", "CameraControllingEntity", { Targets: "B", Map: "Area" });
  const { screen, step } = await screenOf([
    camera,
    object("B", "Entities\\Ball", { X: 10, Y: 500 }),
    object("Area", "AxisAlignedRectangle", { Width: 200, Height: 100 }),
  ]);
  expect(place(screen.camera)).toEqual([10, 38]);
  step();
  screen.objects.B.X = 20;
  step(12);
  expect(screen.objects.Eye.follower.x).toBeCloseTo(20 - 10 / Math.E, 6);
});

test.for([
  [{}, [4, 60, 5]],
  [{ CollisionType: 1 }, [2.5, 60, 6.5]],
  [{ CollisionType: "MoveCollision", FirstCollisionMass: 0 }, [1, 60, 5]],
  [{ CollisionType: 2, FirstCollisionMass: 0, CollisionElasticity: 0.5 }, [-0.5, -30, 5]],
  [{ CollisionType: 2, IsAutomaticallyApplyPhysicsChecked: false }, [4, 60, 5]],
])("a relationship responds as its bag says: %j", async ([settings, expected]) => {
  const { screen, step } = await screenOf([
    versus("Hit", "A", "B", settings),
    object("A", "Entities\\Ball", { X: 0.5, XVelocity: 210 }),
    object("B", "Entities\\Ball", { X: 5 }),
  ]);
  const { A, B, Hit } = screen.objects;
  const heard = [];
  Hit.on("collide", (first, second) => heard.push([first.name, second.name]));
  step();
  expect([A.x, A.velocity.x / 3.5, B.x]).toEqual(expected.map((value) => expect.closeTo(value, 4)));
  expect(heard).toEqual([["A", "B"]]);
});

test("a relationship may have its shapes first, no second side, one shape of an entity, or be inactive", async () => {
  const NamedObjects = [
    object("Body", "Circle"),
    object("Far", "Circle", { X: 50 }),
    object("Aura", "Circle", {}, { IncludeInICollidable: false }),
  ];
  const relationships = [
    versus("Swapped", "Walls", "All"),
    versus("Always", "All"),
    versus("Part", "All", "Walls", { FirstSubCollisionSelectedItem: "Far" }),
    versus("Outside", "All", "Walls", { FirstSubCollisionSelectedItem: "Aura" }),
    versus("Lost", "All", "Walls", { FirstSubCollisionSelectedItem: "Halo" }),
    versus("Off", "All", "Walls", { IsCollisionActive: false }),
  ];
  const walls = object(
    "Walls",
    "ShapeCollection",
    { Visible: false },
    { ContainedObjects: [object("Wall", "AxisAlignedRectangle")] },
  );
  const { app, screen, step } = await screenOf(
    [...relationships, walls, list("All", "Entities\\A", [object("A1", "Entities\\A")])],
    { "Entities/A": { ...COLLIDABLE, NamedObjects } },
  );
  const heard = [];
  for (const { InstanceName: name } of relationships)
    screen.objects[name].on("collide", (a, b) => heard.push([name, a.name, b?.name]));
  step();
  expect(heard).toEqual([
    ["Swapped", "Wall", "A1"],
    ["Outside", "A1", "Wall"],
    ["Always", "A1", undefined],
  ]);
  expect([screen.objects.Wall.Visible, linesOf(app.project)]).toEqual([
    false,
    [expect.stringMatching(/"Lost" finds no contacts: "Halo"/)],
  ]);
});

test("a platformer relationship holds an entity up", async () => {
  const { screen, step } = await run(cave());
  const { First, Ground } = screen.objects;
  First.YAcceleration = -100;
  step(30);
  expect([First.isOnGround, First.y, Ground.grid.get(2, 2)]).toEqual([true, expect.closeTo(-3.5, 4), TileGrid.SOLID]);
});

test("what code spawns joins the associated lists of its kind and of its bases", async () => {
  const lists = [
    list("Balls", "Entities\\Ball"),
    list("Bigs", "Entities\\Big"),
    list("Chosen", "Entities\\Ball", [], { Properties: bag({}) }),
  ];
  const { screen, step } = await screenOf(lists, {
    "Entities/Big": { BaseEntity: "Entities\\Ball" },
    "Entities/Open": { NamedObjects: [object("Slot", "Circle", {}, { SetByDerived: true })] },
  });
  const big = screen.glue.spawn("entities/big", 1, 2, { Drag: 3 });
  screen.glue.spawn("Entities\\Ball");
  const counts = () => Object.values(screen.objects).map(({ Count }) => Count);
  expect([big.x, big.y, big.drag, counts()]).toEqual([1, 2, 3, [2, 1, 0]]);
  expect(() => screen.glue.spawn("Entities/Open")).toThrow(expect.objectContaining({ code: "GLUE_ABSTRACT" }));
  expect(() => screen.glue.spawn("Entities/Big", 0, 0, { Drag: "much" })).toThrow(/Drag/);
  big.destroy();
  step();
  expect([counts(), screen.use(World).entities.length]).toEqual([[1, 0, 0], 1]);
});

test("a game can register a further type", async () => {
  class Lamp extends PlacedObject {
    Reach = 1;
    onBuilt() {
      this.show(new CircleNode({ radius: this.Reach }));
    }
  }
  const { app, screen } = await screenOf(
    [object("L", "Game.Lights.Lamp", { Reach: "7", X: 2 })],
    {},
    { types: { Lamp } },
  );
  expect([screen.objects.L.node.radius, screen.objects.L.node.x, linesOf(app.project)]).toEqual([7, 2, []]);
});

test("a child may ignore its entity's rotation, in the picture and in the body, and its visibility", async () => {
  const still = { X: 10, ParentRotationChangesPosition: false };
  const NamedObjects = [
    object("Feet", "Circle", { ...still, IgnoresParentVisibility: true }),
    object("Fin", "Polygon", { X: 50, ParentRotationChangesRotation: false }),
    object("Gun", "Entities\\Ball", { ...still, ParentRotationChangesRotation: false }),
  ];
  const { app, screen, step } = await screenOf([object("Ship", "Entities\\Ship", { Visible: false })], {
    "Entities/Ship": { ...COLLIDABLE, NamedObjects },
  });
  const ship = screen.objects.Ship;
  const { Feet, Fin, Gun } = ship.objects;
  ship.rotation = Math.PI / 2;
  step(2);
  expect([Feet.node, Fin.node, Gun].map((it) => [...place(it), it.rotation])).toEqual([
    [10, 0, Math.PI / 2],
    [0, 50, 0],
    [10, 0, 0],
  ]);
  const isHit = ([x, y]) => screen.use(World).queryPoint({ x, y }).includes(ship);
  expect(
    [
      [10, 0],
      [0, 10],
      [4, 54],
      [-4, 46],
    ].map(isHit),
  ).toEqual([true, false, true, false]);
  expect([Feet.node.visible, Fin.node.visible, linesOf(app.project)]).toEqual([true, false, []]);
});

test("a sprite takes the file of its kind among namesakes, and has its cropped size at once", async () => {
  const NamedObjects = [
    object("Still", "Sprite", { Texture: "Sheet", TextureScale: 2 }),
    object("Moving", "Sprite", {
      AnimationChains: "Sheet",
      CurrentChainName: "Mirror",
      UseAnimationTextureFlip: false,
    }),
  ];
  const assets = { "Content/Art/Sheet.achx": CHAINS, "Content/Art/Sheet.png": SHEET, "Content/Art/Sheet.psd": "" };
  const { app, screen } = await run(
    project({ "Screens/S": { NamedObjects } }, { GlobalFiles: references("Art/*") }, assets),
  );
  const { Still, Moving } = screen.objects;
  Still.LeftTexturePixel = 5;
  expect([Still.Width, Moving.node.image.width, Moving.node.flipX, linesOf(app.project)]).toEqual([6, 2, false, []]);
});

test("a map is made once however many objects point to it, and still shows if one takes a part of it", async () => {
  const from = (name, SourceName, values) =>
    object(name, "", values, { SourceType: 0, SourceFile: "maps\\cave.tmx", SourceName });
  const mapsIn = async (NamedObjects, more) => {
    const elements = {
      "Screens/S": { NamedObjects, ReferencedFiles: [{ Name: "Maps/Cave.tmx", ...more }] },
      "Entities/Bat": COLLIDABLE,
    };
    const { app, screen } = await run(project(elements, {}, ASSETS));
    const maps = new Set(Object.values(screen.objects).filter((it) => it instanceof GlueMap));
    return [maps.size, screen.use(World).entities.length, Object.keys(screen.objects).join(), ...linesOf(app.project)];
  };
  const whole = ["A", "B"].map((name) => from(name, "Entire File (LayeredTileMap)", { CreateEntitiesFromTiles: true }));
  const Properties = bag({ CollisionCreationOptions: 4, SourceTmxName: "Cave", CollisionTileTypeName: "Solid" });
  const typeless = object("Floor", "", {}, { SourceName: "Floor (FlatRedBall.TileShapeCollection)", Properties });
  expect(await mapsIn([...whole, typeless])).toEqual([1, 2, "A,B,Floor"]);
  expect(await mapsIn([from("Part", "Back (MapDrawableBatch)")])).toEqual([
    1,
    0,
    "Cave",
    expect.stringContaining('"Part" is left out'),
  ]);
  expect(await mapsIn([], { LoadedOnlyWhenReferenced: true })).toEqual([0, 0, ""]);
});

test("a list named twice collides with itself, each pair once", async () => {
  const balls = [0, 3, 50].map((X) => object(`B${X}`, "Entities\\Ball", { X }));
  const { screen, step } = await screenOf([
    list("All", "Entities\\Ball", balls),
    versus("Hit", "All", "All", { CollisionType: 1 }),
  ]);
  const heard = [];
  screen.objects.Hit.on("collide", (a, b) => heard.push([a.name, b.name]));
  step();
  expect(heard).toEqual([["B0", "B3"]]);
  expect(screen.objects.All.entities.all.map(({ x }) => x)).toEqual([-0.5, 3.5, 50].map((x) => expect.closeTo(x, 4)));
});
