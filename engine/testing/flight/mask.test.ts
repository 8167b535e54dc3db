import assert from "node:assert";
import { setImmediate as nextTask } from "node:timers/promises";
import { Application, button, column, Saves, Scene, textField, Widgets } from "greenroom-engine";
import { formatRecording, takeRecording } from "greenroom-engine/recorder";
import { expect, test } from "vitest";
import { parseRecording, replay } from "../index.js";
import { fly } from "./fixtures/fly.js";

/** T opens a field. What is entered there becomes state, a file's name, a widget's id, a slot's name and an error. */
class Chat extends Scene {
  said = "";
  walked = 0;
  update() {
    if (this.input.down("walk")) this.walked++;
    if (!this.input.pressed("talk")) return;
    const field = textField({ onSubmit: (text) => this.#say(text, field) });
    this.use(Widgets).add(column([field]), { focus: true });
  }
  #say(text, field) {
    field.remove();
    this.said = text;
    this.assets.text(`faces/${encodeURIComponent(text)}.txt`);
    this.use(Saves).slot(`notes/${text}`, { initial: {} });
    const shout = button(text, () => this.#shout(), { id: `shout-${text}` });
    this.use(Widgets).add(shout, { focus: true });
  }
  #shout() {
    if (this.said.length > 3) throw new Error(`${[...this.said].join("-")} is too long`);
  }
  hashState(hasher) {
    hasher.add(this.said, this.walked);
  }
}

function createGame(options) {
  const app = new Application({ actions: { talk: ["KeyT"], walk: ["KeyW"] }, ...options });
  app.on("error", () => {});
  app.use(Saves).slot("profile", { initial: { coins: 0, mode: "easy", scene: "", best: {} } });
  app.scenes.register("main", Chat).register("cave", Scene);
  return app;
}

const fetch = async () => new Response(":)");
const save = (data) => JSON.stringify({ format: "greenroom-save", formatVersion: 1, version: 1, data });
const storageOf = (texts) => ({ getItem: (key) => texts[key], setItem() {}, removeItem() {} });

/** Gives the text of the recording. */
async function chat(name, keys, recorder) {
  const storage = storageOf({ [`notes/${name}`]: save({}) });
  const { app, press, step } = await fly(createGame, recorder, { seed: 1, fetch, storage });
  await press("KeyW");
  await press("KeyT");
  for (const code of keys) await press(code);
  app.scenes.active.use(Widgets).type(name);
  await press("Enter");
  while (app.scenes.active.assets.progress < 1) await nextTask();
  await press("Enter");
  await press("KeyW");
  await step(30);
  return formatRecording(await takeRecording(app));
}

test("two players who type different texts of one length leave the same recording, which still shows the error", async () => {
  const text = await chat("Zoë9", ["KeyZ", "KeyO", "Digit9"]);
  expect(await chat("Quim", ["KeyQ", "ShiftLeft", "KeyU"])).toBe(text);
  const recording = parseRecording(text);
  expect(recording.masked).toBe(true);
  expect(Object.keys(recording.hashes)).toEqual(["app.scenes"]);
  const [{ recordedAt, replayedAt, message }] = (await replay(createGame, recording, { options: { fetch } })).errors;
  expect(replayedAt).toBe(recordedAt);
  expect(message).toContain("x-x-x-x is too long");
});

test("a game that opts in keeps what was typed, and all its hashes", async () => {
  const recording = parseRecording(await chat("Zoë9", ["KeyZ"], { typedText: true }));
  const { errors, hashes } = await replay(createGame, recording, { options: { fetch } });
  expect(errors[0].message).toContain("Z-o-ë-9");
  expect(hashes["main.state"]).toBe(recording.final["main.state"]);
});

test.for([
  ["numbers and the game's own strings", { coins: 7, mode: "easy", scene: "cave" }, {}, undefined],
  ["a name", { coins: 7, mode: "Ann" }, {}, save({ coins: 7, mode: "xxx" })],
  ["names as keys", { best: { Ann: 1, Bob: 2 } }, {}, save({ best: { xxx0: 1, xxx1: 2 } })],
  ["a name in a public slot", { mode: "Ann" }, { publicSaves: ["profile"] }, undefined],
  ["what is no save", '{"name":"Ann', {}, "xxxxxxx"],
])("a save that was read, with %s", async ([, data, recorder, masked]) => {
  const stored = typeof data === "string" ? data : save(data);
  const { app, step } = await fly(createGame, recorder, { storage: storageOf({ profile: stored }) });
  await step(30);
  const recording = await takeRecording(app);
  expect(recording.storage).toEqual([["profile", 1, masked ?? stored]]);
  expect("main.state" in recording.hashes).toBe(!masked);
  expect((await replay(createGame, recording)).steps).toBe(30);
});

/** Loads files and a slot whose names are made of what is entered, or just happen to hold it. */
async function signUp(name) {
  class Form extends Scene {
    activate() {
      const onSubmit = (text) => this.scenes.loadAndActivate("cave", { args: { text } });
      this.use(Widgets).add(column([textField({ id: "hunter", onSubmit })]), { focus: true });
    }
  }
  class Cave extends Scene {
    async load() {
      const { text } = this.args;
      const slug = text.normalize("NFD").replace(/\W/g, "").toUpperCase();
      await Promise.all([`avatar${text}.txt`, `${slug}2.txt`, "hunter.txt"].map((file) => this.assets.text(file)));
      const { coins } = this.use(Saves).slot("hunters/den", { initial: { coins: 0 } }).value;
      const count = () => assert(coins === 0, "rich");
      this.use(Widgets).add(button("Count", count, { id: "hunter-gold" }), { focus: true });
    }
  }
  const create = (options) => {
    const app = new Application(options);
    app.on("error", () => {});
    app.scenes.register("main", Form).register("cave", Cave);
    return app;
  };
  const storage = storageOf({ "hunters/den": save({ coins: 3 }) });
  const { app, press, step } = await fly(create, {}, { fetch, storage });
  await step();
  app.scenes.active.use(Widgets).type(name);
  await press("Enter");
  while (app.scenes.isChanging) await step();
  await press("Enter");
  const recording = await takeRecording(app);
  return { recording, ...(await replay(create, recording, { options: { fetch }, timeout: 1 })) };
}

test("a text is hidden where a name has it inside a word, in capitals or without its accents", async () => {
  const { recording, errors } = await signUp("Zoë Quim");
  expect(formatRecording(recording)).not.toMatch(/zo[eë]|quim/i);
  expect(errors).toMatchObject([{ message: expect.stringContaining("rich") }]);
});

test("a text that is also in the game's own ids, files and slots leaves the recording fit to replay", async () => {
  expect((await signUp("Hunter")).errors).toMatchObject([{ message: expect.stringContaining("rich") }]);
});

test.for(["a field", "an earlier save"])(
  "a name from %s is not the game's own for being in an initial value",
  async (from) => {
    const isTyped = from === "a field";
    const open = (app, name) => app.use(Saves).slot("hero", { initial: { name, rank: "page" } });
    const create = (options) => {
      const app = new Application(options);
      app.scenes.register("main", Scene);
      if (isTyped) app.use(Widgets).add(column([textField({ onSubmit: (name) => open(app, name) })]), { focus: true });
      else open(app, app.use(Saves).slot("last", { initial: { name: "" } }).value.name);
      return app;
    };
    const storage = storageOf({ last: save({ name: "Quim" }), hero: save({ name: "Quim", rank: "page" }) });
    const { app, press, step } = await fly(create, {}, { storage });
    await step();
    if (isTyped) app.use(Widgets).type("Quim");
    await press("Enter");
    const recording = await takeRecording(app);
    expect(formatRecording(recording)).not.toContain("Quim");
    expect(recording.storage.at(-1)).toEqual(["hero", 1, save({ name: "xxxx", rank: "page" })]);
  },
);
