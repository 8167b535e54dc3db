import { expect, test } from "vitest";
import { World } from "../index.js";
import { ASSETS, bag, cave, MAP, object, project, references, state, variable } from "./fixtures/authoring.js";
import { linesOf, run } from "./fixtures/site.js";
import { GlueCircle, GlueEntity, GlueText } from "./index.js";

async function spawn(entity, options) {
  const running = await run(project({ "Screens/S": {}, "Entities/A": entity }), options);
  return { ...running, entity: running.screen.glue.spawn("Entities/A") };
}

test("get and set reach a real member, then a tunnel, then data", async () => {
  class Thing extends GlueEntity {
    Speed = 0;
  }
  const CustomVariables = [
    variable("X", "float", 4, "Body.X"),
    variable("Speed", "float", "2.5"),
    variable("Size", "float", 3, "Body.Radius"),
    variable("Lives", "int", 5),
  ];
  const { entity } = await spawn(
    { NamedObjects: [object("Body", "Circle")], CustomVariables },
    { entities: { "entities/a": Thing } },
  );
  const body = entity.object("Body", GlueCircle);
  expect([entity.x, body.X, entity.Speed, body.Radius, entity.get("Lives")]).toEqual([4, 0, 2.5, 3, 5]);
  body.Radius = 8;
  entity.x = 6;
  entity.set("Anything", body);
  expect(["Size", "X", "Anything", "Nothing"].map((name) => entity.get(name))).toEqual([8, 6, body, undefined]);
  expect(() => entity.set("X", "far")).toThrow(/X is "far"; it must be a finite number/);
  expect(() => entity.object("Body", GlueText)).toThrow(/"Body" in Entities\\A.*GlueCircle.*GlueText/);
  expect(() => entity.object("Head", GlueText)).toThrow(/"Head"; it must be one of "Body"/);
});

test("precedence: defaults, the objects' instructions, variables in order, the instance", async () => {
  const entity = {
    NamedObjects: [object("Box", "AxisAlignedRectangle", { Width: 5, X: 5, Y: 5 })],
    CustomVariables: [
      variable("W", "float", null, "Box.Width"),
      variable("A", "float", 6, "Box.X"),
      variable("B", "float", 7, "Box.X"),
      variable("C", "float", 6, "Box.Y"),
    ],
  };
  const { screen } = await run(
    project({ "Screens/S": { NamedObjects: [object("A1", "Entities\\A", { C: 0 })] }, "Entities/A": entity }),
  );
  expect(screen.objects.A1.objects.Box).toMatchObject({ Height: 2, Width: 5, X: 7, Y: 0 });
});

test("an overriding type is converted on the way in and out", async () => {
  const Properties = bag({ Type: "string", OverridingPropertyType: "int", TypeConverter: "Comma Separating" });
  const { entity } = await spawn({
    NamedObjects: [object("Label", "Text")],
    CustomVariables: [variable("Score", "", 1234567, "Label.DisplayText", { Properties })],
  });
  expect([entity.objects.Label.DisplayText, entity.get("Score")]).toEqual(["1,234,567", 1234567]);
});

test("a shared variable is one for all instances", async () => {
  const { entity, screen } = await spawn({ CustomVariables: [variable("Count", "int", 1, "", { IsShared: true })] });
  entity.set("Count", 2);
  expect(screen.glue.spawn("Entities/A").get("Count")).toBe(2);
});

test("a state writes every variable that its category does not exclude", async () => {
  const { screen } = await run(cave());
  const bat = screen.objects.First;
  const look = () => ["CurrentMoodState", "Size", "Health", "X"].map((name) => bat.get(name));
  expect(look()).toEqual([undefined, 0.5, 3, 5]);
  bat.set("Health", 1);
  bat.enterState("Angry");
  expect(look()).toEqual(["Angry", 2, 1, 5]);
  bat.set("CurrentMoodState", "Calm");
  expect(look()).toEqual(["Calm", 1, 1, 5]);
  expect(() => bat.enterState("Sad")).toThrow(/"Sad"; it must be one of "Calm", "Angry"/);
  expect(() => bat.enterState("Calm", "Size")).toThrow(/one of "Mood"/);
});

test("a variable of a category's type enters its state, and states may set each other in a circle", async () => {
  const entity = {
    CustomVariables: [
      variable("N", "int", 1),
      variable("Tone", "Entities.A.Hue?", "Red"),
      variable("Form", "Shape"),
      variable("CurrentState", "VariableState"),
    ],
    States: [state("Plain"), state("Fancy", { Form: "Round" })],
    StateCategoryList: [
      { Name: "Hue", States: [state("Red", { N: 2 }), state("Blue", { N: 3, Form: "Round" })] },
      { Name: "Shape", States: [state("Round", { Tone: "Blue" })], ExcludedVariables: ["N"] },
    ],
  };
  const NamedObjects = [
    object("A1", "Entities\\A"),
    object("A2", "Entities\\A", {}, { CurrentState: "Plain" }),
    object("A3", "Entities\\A", { CurrentState: "Fancy" }),
  ];
  const { app, screen } = await run(project({ "Screens/S": { NamedObjects }, "Entities/A": entity }));
  const look = (it) => ["N", "Tone", "Form", "CurrentState"].map((name) => it.get(name));
  expect(Object.values(screen.objects).map(look)).toEqual([
    [2, "Red", undefined, undefined],
    [1, "Red", undefined, "Plain"],
    [3, "Blue", "Round", "Fancy"],
  ]);
  expect(linesOf(app.project)).toEqual([]);
});

test("a variable names a row of a table", async () => {
  const { screen } = await run(cave());
  const bat = screen.objects.First;
  expect({ ...bat.get("Kind") }).toEqual({ Name: "Slow", Speed: 10.5, Flies: false, Drops: ["gem, small", "key"] });
  bat.set("Kind", "Quick in Kinds.csv");
  expect(bat.get("Kind")).toBe(screen.glue.file("Kinds", "Entities/Bat").byKey.get("Quick"));
  expect(() => bat.set("Kind", "Fat in Kinds.csv")).toThrow(/"Fat"; it must be one of "Slow", "Quick"/);
});

test("an entity whose base is an engine type has that type's members", async () => {
  const NamedObjects = [object("Self", "Circle", { Radius: 4, Y: 2 }, { IsContainer: true })];
  const { entity, app } = await spawn({
    BaseEntity: "FlatRedBall.Math.Geometry.Circle",
    Properties: bag({ ImplementsICollidable: true }),
    NamedObjects,
    CustomVariables: [variable("Color", "Color", "Red")],
  });
  expect([entity.get("Radius"), entity.get("Color"), entity.y, entity.objects.Self]).toEqual([4, "Red", 2, entity]);
  expect(entity.colliders.map(({ radius, y }) => [radius, y])).toEqual([[4, 0]]);
  expect(linesOf(app.project)).toEqual([]);
});

test("the values given beside a state win over it, in an instance, a spawn and a map", async () => {
  const bat = {
    CreatedByOtherEntities: true,
    CustomVariables: [variable("X", "float", 0), variable("Health", "int", 1), variable("Tone", "Hue")],
    StateCategoryList: [{ Name: "Hue", States: [state("Red", { Health: 2 })] }],
  };
  const NamedObjects = [
    object("B", "Entities\\Bat", { X: 4, Health: 5, Tone: "Red" }),
    object("Map", "LayeredTileMap", { CreateEntitiesFromTiles: true }, { SourceType: 0, SourceFile: "Maps/Cave.tmx" }),
  ];
  const assets = { ...ASSETS, "Content/Maps/Cave.tmx": MAP.replace('"Note" value="x"', '"Tone" value="Red"') };
  const { screen } = await run(project({ "Screens/S": { NamedObjects }, "Entities/Bat": bat }, {}, assets));
  screen.glue.spawn("Entities/Bat", 6, 0, { Health: 7, Tone: "Red" });
  expect(screen.use(World).entities.map((it) => [it.x, it.get("Health"), it.get("Tone")])).toEqual([
    [4, 5, "Red"],
    [7, 1, undefined],
    [3, 9, "Red"],
    [6, 7, "Red"],
  ]);
});

test("a state's bad value is a diagnostic, and its other values apply", async () => {
  const { entity, app } = await spawn({
    CustomVariables: [variable("A", "int", 1), variable("B", "int", 1)],
    States: [state("Odd", { A: "many", B: 2 })],
  });
  entity.enterState("Odd");
  expect([entity.get("A"), entity.get("B"), linesOf(app.project)]).toEqual([
    1,
    2,
    [expect.stringMatching(/^warning Entities\/A.glej: The state "Odd" does not set "A".*"many"/)],
  ]);
});

test("changing a list value changes neither other instances nor the project", async () => {
  const elements = {
    "Screens/S": { NamedObjects: [object("A1", "Entities\\A", { Loot: ["key"] })] },
    "Entities/A": { CustomVariables: [variable("Loot", "List<string>", ["gem"])] },
  };
  const { app, screen } = await run(project(elements));
  const before = app.project.describe();
  for (const entity of [screen.objects.A1, screen.glue.spawn("Entities/A")]) entity.get("Loot").push("more");
  expect([screen.glue.spawn("Entities/A").get("Loot"), app.project.describe()]).toEqual([["gem"], before]);
});

test("a variable may have the second name of a position", async () => {
  const { entity } = await spawn({ CustomVariables: [variable("RelativeY", "float", 3)] });
  expect([entity.y, entity.get("RelativeY")]).toEqual([3, 3]);
});

test("a row that a derived entity's table lacks comes from its base's", async () => {
  const elements = {
    "Screens/S": { NamedObjects: [object("B1", "Entities\\B")] },
    "Entities/A": {
      ReferencedFiles: references("A/Moves.csv"),
      CustomVariables: [variable("Walk", "Row", "Walk in Moves.csv"), variable("Run", "Row", "Run in Moves.csv")],
    },
    "Entities/B": { BaseEntity: "Entities\\A", ReferencedFiles: references("B/Moves.csv") },
  };
  const header = "Name (required),Speed (int)\n";
  const { screen } = await run(
    project(elements, {}, { "A/Moves.csv": `${header}Walk,1\nRun,2`, "B/Moves.csv": `${header}Run,3` }),
  );
  expect(["Walk", "Run"].map((name) => screen.objects.B1.get(name).Speed)).toEqual([1, 3]);
});
