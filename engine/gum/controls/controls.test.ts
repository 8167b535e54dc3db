import { expect, onTestFinished, test, vi } from "vitest";
import { WidgetChannel, Widgets } from "../../index.js";
import { picture } from "../draw/picture.js";
import { CONTROLS, FILL, form } from "../fixtures/authoring.js";
import { open, place } from "../fixtures/rig.js";
import { GumButton, GumCheckBox, GumComboBox, GumList, GumRadioButton, GumSlider, GumTextBox } from "../index.js";
import { Sizes } from "../layout/sizes.js";

async function menu(sketch, placement = { focus: true }) {
  const rig = await open({ ...CONTROLS, "Screens/S": sketch }, { actions: { fire: ["Space", "Pointer"] } });
  return { ...rig, screen: rig.show("S", placement), log: [] };
}

test("a button is clicked by mouse, touch, keys and gamepad, and shows each situation", async () => {
  const { app, screen, tap, drag, log } = await menu(form("Button1", "Button2"));
  const button = screen.control("button2", GumButton);
  const looks = [];
  const look = (act) => {
    act();
    app.step();
    app.step();
    looks.push(button.node.get("Shown"));
  };
  button.onClick = () => log.push(app.input.lastDevice);
  look(() => {});
  look(() => app.input.pointerMove(50, 30));
  look(() => app.input.pointerDown(50, 30));
  look(() => app.input.pointerUp(50, 30));
  look(() => app.input.pointerMove(300, 30));
  drag([button.node], "touch");
  tap("Enter", "GamepadA");
  look(() => screen.set("Column.IsEnabled", false));
  drag([button.node]);
  expect(looks).toEqual(["Enabled", "Highlighted", "Pushed", "HighlightedFocused", "Focused", "Disabled"]);
  expect(log).toEqual(["mouse", "touch", "keyboard", "gamepad"]);
});

test("arrows go by where controls lie, skip the hidden, and wrap", async () => {
  const at = (X, Y, more) => ["Button", { X, Y, ...more }];
  const parts = { d: at(150, 60), a: at(0, 0), gone: at(0, 30, { Visible: false }), b: at(150, 5), c: at(10, 60) };
  const { tap } = await menu({ parts });
  const path = "ArrowUp ArrowLeft GamepadDown ArrowDown ArrowRight Tab".split(" ").map((key) => tap(key));
  expect(path).toEqual(["b", "a", "c", "a", "b", "c"]);
});

test("outside a menu the keys stay with the game, and only controls and panels take the pointer", async () => {
  const parts = {
    under: ["Button", { X: 200 }],
    free: "Button",
    veil: ["ColoredRectangle", FILL],
    dialog: ["Container", { X: 200, Width: 100, Height: 100 }],
    back: ["ColoredRectangle", { Parent: "dialog" }],
  };
  const { app, scene, screen, tap, log } = await menu({ parts }, {});
  for (const name of ["under", "free"]) screen.control(name, GumButton).onClick = () => log.push(name);
  scene.update = () => scene.input.pressed("fire") && log.push("fire");
  for (const [x, y] of [
    [10, 10],
    [210, 10],
    [280, 10],
    [280, 80],
  ]) {
    app.input.pointerDown(x, y);
    app.input.pointerUp(x, y);
    app.step();
  }
  expect([tap("Space"), log]).toEqual([undefined, ["free", "under", "fire", "fire"]]);
});

test("check boxes start as the file says and toggle; a radio button turns off its siblings", async () => {
  const sketch = { ...form("Check", "Radio1", "Radio2"), values: { "check.CheckBoxCategoryState": "EnabledOn" } };
  const { screen, tap, drag, log } = await menu(sketch);
  const check = screen.control("check", GumCheckBox);
  const radios = ["radio1", "radio2"].map((name) => screen.control(name, GumRadioButton));
  for (const control of [check, ...radios]) control.onChange = (value) => log.push(`${control.node.name} ${value}`);
  expect([check.value, screen.get("check.Shown")]).toEqual([true, "FocusedOn"]);
  tap("Space", "ArrowDown", "Enter", "Enter");
  drag([radios[1].node], "touch");
  expect(log).toEqual(["check false", "radio1 true", "radio2 true"]);
  expect([radios.map(({ value }) => value), screen.get("check.Shown")]).toEqual([[false, true], "EnabledOff"]);
});

test("a slider follows a drag and the arrows, within its range and on its steps", async () => {
  const { screen, tap, drag, log } = await menu(form("Slider"));
  const slider = screen.control("slider", GumSlider);
  slider.onChange = (value) => log.push(value);
  drag(
    [
      [37, 10],
      [390, 200],
    ],
    "touch",
  );
  tap("ArrowRight", "GamepadLeft");
  Object.assign(slider, { min: 0, max: 1, step: 0.1, value: 0 });
  drag([[42, 10]]);
  tap("ArrowRight");
  expect([log, place(screen.node("slider.ThumbInstance"))]).toEqual([[27, 100, 95, 0.3, 0.4], "45 0 10 20"]);
});

test("a text box shows what is typed as it is, scrolled to the caret; a password box hides it", async () => {
  const { app, scene, screen, tap, log } = await menu(form("Field", "Secret"));
  const field = Object.assign(screen.control("field", GumTextBox), {
    maxLength: 30,
    onSubmit: (text) => log.push(text),
  });
  const shown = (name) =>
    ["TextInstance.Text", "PlaceholderTextInstance.Visible", "CaretInstance.Visible", "Shown"].map((it) =>
      screen.get(`${name}.${it}`),
    );
  expect(shown("field")).toEqual(["", true, true, "Selected"]);
  scene.use(Widgets).type("[IsBold=true]a very long name indeed");
  tap("Enter");
  expect([log, screen.node("field.CaretInstance").bounds.x]).toEqual([
    ["[IsBold=true]a very long name "],
    expect.closeTo(96),
  ]);
  tap("ArrowDown");
  scene.use(Widgets).type("pass");
  app.step();
  app.step();
  expect([shown("field"), shown("secret")]).toEqual([
    [field.text, false, false, "Enabled"],
    ["••••", false, true, "Selected"],
  ]);
});

test("a list selects by every input, and scrolls by focus, wheel, drag and bar", async () => {
  const { app, screen, tap, drag, log } = await menu(form("Button1", "List", "Button2"));
  const list = screen.control("list", GumList);
  const scrolls = [];
  const note = () => scrolls.push(list.panel.bounds && list.scroll);
  list.items = [..."abcdefgh"];
  list.onChange = (index, item) => log.push(index + item);
  tap(...Array(5).fill("ArrowDown"), "GamepadA", "Enter");
  note();
  drag([[40, 30]], "touch");
  app.input.wheel(40);
  app.input.pointerMove(40, 30);
  app.input.wheel(40);
  app.step();
  note();
  drag(
    [
      [40, 70],
      [40, 40],
    ],
    "touch",
  );
  note();
  drag([[95, 22]]);
  note();
  drag([
    [95, 55],
    [95, 200],
  ]);
  note();
  expect([log, scrolls]).toEqual([
    ["4e", "2c"],
    [40, 60, 90, 66, 100],
  ]);
  expect([place(screen.node("list.VerticalScrollBarInstance.ThumbInstance")), list.rows[2].node.get("Shown")]).toEqual([
    "90 54 10 16",
    "Selected",
  ]);
  screen.display.focus(list.rows[2]);
  expect([tap(...Array(5).fill("ArrowDown")), tap("ArrowDown")]).toEqual(["Row", "button2"]);
  list.items = ["x"];
  note();
  expect([list.selected, list.scroll, screen.get("list.VerticalScrollBarInstance.Visible")]).toEqual([-1, 0, false]);
});

test("a long list draws only the rows near its view", async () => {
  const { app, screen } = await menu(form("List"), {});
  const list = screen.control("list", GumList);
  list.items = Array.from({ length: 500 }, (_, i) => `${i}`);
  list.selected = 300;
  app.step();
  const texts = picture(new Sizes(app.graphics, [400, 300], 1), screen, undefined).flatMap(({ text }) => text ?? []);
  expect(texts).toEqual(expect.arrayContaining(["298", "299", "300"]));
  expect(texts.length).toBeLessThan(10);
});

test("rows out of view are not laid out again, and are still where they should be", async () => {
  const { app, screen } = await menu(form("Button", "List"), {});
  const list = screen.control("list", GumList);
  list.items = Array.from({ length: 300 }, (_, i) => `${i}`);
  const rows = list.panel.children;
  const captions = rows.map((row) => row.node("TextInstance"));
  for (const [i, row] of rows.entries()) {
    row.set("Height", 0);
    for (const node of [row, captions[i]]) node.set("HeightUnits", "RelativeToChildren");
  }
  const frame = () => {
    app.step();
    const fresh = new Sizes(app.graphics, [400, 300], 1);
    return picture(fresh, screen, undefined).flatMap(({ text }) => text ?? []);
  };
  frame();
  const { height } = rows[0].bounds;
  const measured = vi.spyOn(Sizes.prototype, "text");
  onTestFinished(() => measured.mockRestore());
  screen.control("button", GumButton).text = "new";
  list.scroll = height * 100;
  expect(frame()).toEqual(expect.arrayContaining(["100", "101"]));
  expect(new Set(measured.mock.calls.flat()).size).toBeLessThan(30);

  expect(captions[250].bounds.y).toBe(rows[250].bounds.y);
  captions[200].set("Text", "two\nlines");
  expect(rows[201].bounds.y - rows[200].bounds.y).toBeGreaterThan(height);
  captions[150].set("Y", -50 * height);
  frame();
  list.scroll++;
  expect(frame()).toContain("150");
});

test("a combo box drops its list over what follows, and closes on a pick or a press elsewhere", async () => {
  const { screen, tap, drag, log } = await menu(form("Combo", "Button"));
  const combo = screen.control("combo", GumComboBox);
  screen.control("button", GumButton).onClick = () => log.push("button");
  combo.list.items = ["easy", "hard"];
  combo.list.onChange = (_, item) => log.push(item);
  expect([tap("Enter", "ArrowDown", "Enter", "KeyZ"), combo.isOpen, screen.get("combo.Text")]).toEqual([
    "combo",
    false,
    "hard",
  ]);
  for (const point of [
    [50, 10],
    [50, 30],
    [50, 10],
    [300, 200],
    [50, 30],
  ])
    drag([point]);
  expect(log).toEqual(["hard", "easy", "button"]);
});

test("a recording replays where everything lies elsewhere", async () => {
  const play = async (X, connect) => {
    const sketch = { ...form("Button", "Check", "Slider", "Field", "Combo"), values: { "Column.X": X } };
    const { app, scene, screen, tap, drag, log } = await menu(sketch);
    const note = (value = "click") => log.push(value);
    screen.control("button", GumButton).onClick = note;
    for (const name of ["check", "slider", "field"]) screen.node(name).driver.onChange = note;
    Object.assign(screen.control("combo", GumComboBox).list, { items: ["a", "b"], onChange: note });
    connect(app.use(WidgetChannel), () => app.stats.frames);
    for (const y of [10, 30, 50, 70]) drag([[60, y]]);
    scene.use(Widgets).type("Ann");
    return [tap("Tab", "GamepadA", "GamepadDown", "GamepadA"), ...log];
  };
  const tape = {};
  const live = await play(0, (channel, key) => (channel.record = (_, frame) => (tape[key()] = JSON.stringify(frame))));
  expect(live).toEqual(["combo", "click", true, 50, "Ann", 1]);
  expect(await play(200, (channel, key) => (channel.replay = () => JSON.parse(tape[key()] ?? "null")))).toEqual(live);
  expect(await play(200, () => {})).not.toEqual(live);
});
