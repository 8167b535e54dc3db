import { expect, test } from "vitest";
import { middle, Rig } from "./fixtures/rig.js";
import { TouchControls, WidgetChannel } from "./index.js";

const finger = (id) => ({ type: "touch" as const, id });

async function open(touchActions) {
  const rig = await new Rig(undefined, { touchActions }).open();
  const controls = rig.app.use(TouchControls);
  const at = (name) => middle(controls.bounds(name) ?? expect.unreachable(`${name} is not shown`));
  return { rig, controls, at, input: rig.app.input };
}

test("they show only the top scene's list, once touch has been used and until a key is", async () => {
  const { rig, controls } = await open(["quit"]);
  rig.drag([{ x: 9, y: 9 }]);
  expect(controls.bounds("quit")).toBeUndefined();
  rig.drag([{ x: 9, y: 9 }], finger(1));
  expect([!!controls.bounds("quit"), !!controls.bounds("fire")]).toEqual([true, false]);
  rig.tap("KeyZ");
  expect(controls.bounds("quit")).toBeUndefined();
  controls.show = "always";
  controls.set("quit", { anchor: "top-left", radius: 10, x: 4 });
  expect(controls.bounds("quit")).toEqual({ x: 20, y: 16, width: 20, height: 20 });
});

test("a stick and a button work at once, and their fingers are not gameplay's pointer", async () => {
  const { rig, controls, at, input } = await open(["moveY", "moveX", "quit"]);
  controls.show = "always";
  const stick = at("moveX");
  input.pointerDown(stick.x + 2, stick.y, finger(1));
  input.pointerDown(at("quit").x, at("quit").y, finger(2));
  expect(rig.step(2).scene.input.axis("moveX")).toBe(0);
  input.pointerMove(stick.x + 300, stick.y - 400, finger(1));
  expect(rig.step(2).scene.input.axis("moveX")).toBeCloseTo(0.6);
  expect(rig.scene.input.axis("moveY")).toBeCloseTo(-0.8);
  expect([rig.seen, rig.scene.input.pointer.down]).toEqual([["quit"], false]);
  input.pointerUp(0, 0, finger(1));
  expect([rig.step(2).scene.input.axis("moveX"), rig.scene.input.down("quit")]).toEqual([0, true]);
});

test("a thumb rolls from one button to the next, and a tap shorter than a frame counts", async () => {
  const { rig, controls, at, input } = await open(["left", "right"]);
  controls.show = "always";
  rig.drag([at("left"), at("right")], finger(1));
  expect(rig.step().seen.splice(0)).toEqual(["left", "/left", "right", "/right"]);
  input.pointerDown(at("left").x, at("left").y, finger(2));
  input.pointerUp(at("left").x, at("left").y, finger(2));
  expect(rig.step(2).seen).toEqual(["left", "/left"]);
});

test("what is held is released when its control goes away", async () => {
  const { rig, controls, at, input } = await open(["moveX", "quit"]);
  controls.show = "always";
  input.pointerDown(at("moveX").x + 50, at("moveX").y, finger(1));
  input.pointerDown(at("quit").x, at("quit").y, finger(2));
  rig.step(2).scene.touchActions = ["moveX"];
  expect([rig.step(2).seen, input.axis("moveX")]).toEqual([["quit", "/quit"], 1]);
  rig.app.scenes.push("overlay");
  await rig.frames(3);
  expect(input.axis("moveX")).toBe(0);
});

test("the fingers that they take are recorded", async () => {
  const { rig, controls, at } = await open(["quit"]);
  const heard: unknown[] = [];
  controls.show = "always";
  rig.app.use(WidgetChannel).record = (reader, frame) => heard.push([reader, frame]);
  rig.drag([at("quit")], finger(1));
  expect(heard[0]).toEqual(["touch", { events: [], consumed: [0], pointerOnWidget: true }]);
});

test("an unknown name is reported once, and the other controls still show", async () => {
  const { rig, controls } = await open(["jmup", "quit"]);
  controls.show = "always";
  expect(rig.step(3).codes).toEqual(["UNKNOWN_ACTION"]);
  expect(controls.bounds("quit")).toBeDefined();
  expect(() => controls.set("jmup", {})).toThrow(/jmup/);
  expect(() => rig.scene.use(TouchControls as never)).toThrow(/app\.use/);
});
