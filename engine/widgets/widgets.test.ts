import { expect, test, vi } from "vitest";
import { lasting } from "../app/fixtures/harness.js";
import { middle, Rig } from "./fixtures/rig.js";
import { button, column, label, row, slider, textField, toggle, WidgetChannel, Widgets } from "./index.js";

const named = (id, onClick = () => {}, options = {}) => button(id, onClick, { id, ...options });
const menu = (children, placement = {}) =>
  new Rig((widgets) => widgets.add(column(children), { focus: true, ...placement })).open();

test("arrows follow rows and columns, skip what is disabled or hidden, and wrap", async () => {
  const rig = await menu([
    named("top"),
    named("off", undefined, { enabled: false }),
    row([named("a"), named("b")]),
    row([named("c"), named("d")]),
    named("gone", undefined, { visible: false }),
  ]);
  const path = "Down Right Down Left Down Up".split(" ").map((key) => rig.tap(`Arrow${key}`));
  expect(path).toEqual(["a", "b", "d", "c", "top", "c"]);
  expect([rig.tap("Tab"), rig.tap("Tab")]).toEqual(["d", "top"]);
  rig.app.input.keyDown("ShiftLeft");
  expect(rig.tap("Tab")).toBe("d");
  expect(rig.seen).toEqual([]);
});

test("Enter, Space and GamepadA activate once each, whatever the repeats, and never reach gameplay", async () => {
  const click = vi.fn();
  const cancel = vi.fn();
  const rig = await menu([named("a", click)], { onCancel: cancel });
  for (let i = 0; i < 3; i++) rig.app.input.keyDown("Enter");
  rig.tap("Enter", "Space", "GamepadA", "Escape", "GamepadB");
  expect([click.mock.calls.length, cancel.mock.calls.length, rig.seen]).toEqual([3, 2, []]);
  rig.tap("KeyA");
  expect(rig.seen).toEqual(["fire", "/fire"]);
});

test("a held key repeats and stops at the end; a held stick repeats on the game's clock", async () => {
  const rig = await menu([..."abcdef"].map((id) => named(id)));
  for (let i = 0; i < 9; i++) rig.app.input.keyDown("ArrowDown");
  expect(rig.step().widgets.focused?.id).toBe("f");
  rig.app.input.keyUp("ArrowDown");
  rig.scene.clock.scale = 0;
  rig.app.input.gamepadStick("left", 0, -1);
  expect([22, 4, 5].map((frames) => rig.step(frames).widgets.focused?.id)).toEqual(["e", "d", "c"]);
  rig.app.input.gamepadStick("left", 0, 0);
  expect(rig.step(60).widgets.focused?.id).toBe("c");
});

test("a HUD button takes its clicks but no keys, until the focus is asked for", async () => {
  const click = vi.fn();
  const rig = await new Rig().open();
  const hud = rig.app.use(Widgets);
  const pause = hud.add(named("pause", click), { anchor: "top-right" });
  rig.drag([pause]);
  expect([rig.seen.length, rig.scene.input.pointerOnUi]).toEqual([0, true]);
  rig.tap("Space", "ArrowDown", "Escape");
  expect(rig.seen.splice(0)).toEqual(["fire", "/fire", "down", "/down", "quit", "/quit"]);
  hud.focus(pause);
  rig.tap("Space");
  expect(rig.seen).toEqual([]);
  hud.blur();
  rig.tap("Space");
  expect(rig.seen).toEqual(["fire", "/fire"]);
  rig.app.scenes.loadAndActivate("other");
  await rig.frames(2);
  rig.drag([pause]);
  expect(click).toHaveBeenCalledTimes(3);
});

test("a click needs press and release on the button; panels and disabled buttons swallow presses, labels do not", async () => {
  const click = vi.fn();
  const rig = await new Rig().open();
  const [a, off, caption] = [named("a", click), named("off", click, { enabled: false }), label("Hello")];
  rig.widgets.add(column([a, off, caption], { panel: true }));
  const score = rig.widgets.add(label("Score"), { anchor: "top" });
  for (const places of [[a, score], [off], [caption]]) rig.drag(places);
  expect([click.mock.calls.length, rig.seen]).toEqual([0, []]);
  rig.drag([score, a]);
  expect([click.mock.calls.length, rig.seen]).toEqual([0, ["fire", "/fire"]]);
  rig.drag([score]);
  expect(rig.scene.input.pointerOnUi).toBe(false);
});

test("a finger on a widget leaves a second finger to gameplay, and does not hover after it is lifted", async () => {
  const rig = await menu([named("a")]);
  const { input } = rig.app;
  input.pointerDown(320, 180, { type: "touch", id: 1 });
  expect(rig.step().scene.input.pointerOnUi).toBe(true);
  input.pointerDown(9, 9, { type: "touch", id: 2 });
  expect([rig.step().scene.input.pointerOnUi, rig.seen]).toEqual([false, ["fire"]]);
  input.pointerUp(9, 9, { type: "touch", id: 2 });
  input.pointerUp(320, 180, { type: "touch", id: 1 });
  expect(rig.step(3).scene.input.pointerOnUi).toBe(false);
});

test("toggles and sliders report the player's changes only, in clean steps", async () => {
  const heard: unknown[] = [];
  const onChange = (value) => heard.push(value);
  const volume = slider("Volume", { value: 0.25, step: 0.1, onChange });
  const rig = await menu([toggle("Music", { onChange }), volume]);
  rig.tap("Space", "ArrowDown", "ArrowRight", "GamepadLeft", "Enter");
  volume.value = 7;
  rig.tap("ArrowRight");
  const { x, y, width } = volume.bounds;
  rig.drag([{ x: x + 20, y: y + 9 }]);
  rig.drag([
    { x: x + width - 20, y: y + 9 },
    { x: 0, y: 0 },
  ]);
  expect(heard).toEqual([true, 0.3, 0.2, 0]);
});

test("a menu takes the keys only while it is visible, and the focus leaves what is disabled", async () => {
  const [a, b] = [named("a"), named("b")];
  const box = column([a, b], { visible: false });
  const rig = await new Rig((widgets) => widgets.add(box, { focus: true, onCancel: () => {} })).open();
  rig.tap("Escape");
  box.visible = true;
  expect(rig.tap("Escape")).toBe("a");
  a.enabled = false;
  expect(rig.step().widgets.focused).toBe(b);
  box.visible = false;
  expect(rig.tap("Space")).toBeUndefined();
  expect(rig.seen).toEqual(["quit", "/quit", "fire", "/fire"]);
});

test("widgets go on after pause(), and stop under a blocking overlay and in a transition", async () => {
  const click = vi.fn();
  const rig = await new Rig((widgets) => widgets.add(named("a", click), { focus: true })).open();
  rig.scene.pause();
  rig.tap("Enter");
  rig.app.input.pointerDown(320, 180);
  rig.step().app.scenes.push("overlay");
  await rig.frames(2);
  rig.tap("Enter");
  rig.app.scenes.pop({ transition: lasting(5) });
  await rig.frames();
  rig.tap("Enter");
  await rig.frames(6);
  rig.app.input.pointerUp(320, 180);
  rig.step();
  expect(click).toHaveBeenCalledTimes(1);
  rig.tap("Enter");
  expect(click).toHaveBeenCalledTimes(2);
});

test("no part of the click that closes a modal reaches the scene below", async () => {
  const below = vi.fn();
  const rig = await menu([named("a", below)]);
  rig.app.scenes.push("overlay");
  await rig.frames(2);
  const modal = rig.app.scenes.active;
  rig.drag([modal.use(Widgets).add(button("OK", () => modal.close()))]);
  await rig.frames(3);
  expect([rig.names, below.mock.calls, rig.seen]).toEqual([["main"], [], []]);
});

test("a resident scene keeps the widgets of load() and does not pile up those of activate()", async () => {
  const kept = column([]);
  const rig = new Rig(
    (widgets) => {
      widgets.add(named("visit"));
      kept.add(label("inner"));
    },
    {
      unloadOnDeactivate: false,
      load() {
        this.use?.(Widgets).add(kept);
      },
    },
  );
  await rig.open();
  for (const name of ["other", "main", "other", "main"]) {
    rig.app.scenes.loadAndActivate(name);
    await rig.frames(2);
  }
  expect([rig.made.length, kept.children.length, rig.codes]).toEqual([3, 1, []]);
  expect(rig.widgets.find(kept.id)).toBe(kept);
});

test("a service that was made before the widgets can add its own in activate, on every visit", async () => {
  class Hud {
    constructor(scene) {
      this.activate = () => scene.use(Widgets).add(named("score"));
    }
  }
  const rig = new Rig(undefined, {
    unloadOnDeactivate: false,
    load() {
      this.use(Hud);
      this.use(Widgets);
    },
  });
  await rig.open();
  const first = rig.widgets.find("score");
  for (const name of ["other", "main"]) {
    rig.app.scenes.loadAndActivate(name);
    rig.step();
  }
  const second = rig.widgets.find("score");
  expect([first?.id, second?.id, first === second, rig.codes]).toEqual(["score", "score", false, []]);
});

test("a callback that throws or rejects is reported, and the menu goes on", async () => {
  const rig = await menu([named("a", () => JSON.parse("{")), named("b", () => Promise.reject(new Error("late")))]);
  rig.tap("Enter", "ArrowDown", "Enter");
  await rig.frames();
  expect(rig.codes).toEqual(["HOOK_FAILED", "HOOK_FAILED"]);
  expect(rig.errors[1].message).toMatch(/"b" of scene "main".*late/);
});

test("a headless test types into a field by graphemes, and no key reaches gameplay meanwhile", async () => {
  const onSubmit = vi.fn();
  const field = textField({ maxLength: 3, onSubmit });
  const rig = await new Rig((widgets) => widgets.add(field)).open();
  rig.drag([field]);
  rig.widgets.type("x\be\u0301👨‍👩‍👧bcd");
  rig.tap("KeyA", "Space", "ArrowLeft");
  expect(field.text).toBe("e\u0301👨‍👩‍👧b");
  rig.tap("Backspace", "Backspace", "Enter", "Escape");
  expect([onSubmit.mock.calls, rig.seen, field.isFocused]).toEqual([[["e\u0301"]], [], false]);
});

test("a recording replays under another layout with the same callbacks and the same gameplay input", async () => {
  const play = async (anchor, connect, targets?) => {
    const log: unknown[] = [];
    const note = (value) => log.push(value);
    const parts = [button("Go", () => note("go")), slider("", { onChange: note }), textField({ onChange: note })];
    const rig = await new Rig((widgets) =>
      widgets.add(column(parts), { anchor, focus: true, onCancel: () => note("cancel") }),
    ).open();
    const points = targets ?? parts.map((part) => middle(part.bounds));
    connect(rig.app.use(WidgetChannel), (reader) => `${rig.app.stats.frames} ${reader}`);
    for (const point of [{ x: 30, y: 20 }, ...points]) {
      rig.drag([point]);
      note(rig.scene.input.pointerOnUi);
    }
    if (!targets) rig.widgets.type("Ann");
    note(rig.tap("KeyA", "Tab", "Escape", "KeyA"));
    return { log, seen: rig.seen, points };
  };
  const tape = {};
  const live = await play("center", (channel, key) => {
    channel.record = (reader, frame) => (tape[key(reader)] = JSON.stringify(frame));
  });
  const feed = (channel, key) => (channel.replay = (reader) => JSON.parse(tape[key(reader)] ?? "null"));
  expect(live.log).toEqual([false, "go", true, 0.5, true, true, "Ann", "cancel", "button#2"]);
  expect(await play("top-left", feed, live.points)).toEqual(live);
  expect((await play("top-left", () => {}, live.points)).log).not.toEqual(live.log);
});
