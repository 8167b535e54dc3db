import { expect, test } from "vitest";
import { bag, cave, object, project, state, variable } from "./fixtures/authoring.js";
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
