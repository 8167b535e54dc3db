import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Application, Scene } from "greenroom-engine";
import { expect, onTestFinished, test } from "vitest";
import createGame from "./fixtures/yard/main.js";
import play from "./fixtures/yard/play.js";
import slowGame from "./fixtures/yard/slow.js";
import { formatRecording, parseRecording, readRecording, record, recordLive, replay, writeRecording } from "./index.js";

const assets = new URL("fixtures/yard/", import.meta.url);
const recording = await record(createGame, play, { assets, loadFrames: 3 });
const text = formatRecording(recording);

test("a script's recording replays through its text, with quick loads and with slow, reordered ones", async () => {
  for (const game of [createGame, slowGame]) {
    expect(await replay(game, parseRecording(text), { assets })).toMatchObject({
      frames: recording.frames,
      steps: recording.steps,
      visited: ["main", "yard", "cellar"],
      hashes: recording.final,
    });
  }
  expect(Object.keys(recording.hashes)).toEqual(
    expect.arrayContaining([
      "app.scenes",
      ...["age", "timers", "coroutines", "tweens", "world"].map((s) => `yard.${s}`),
    ]),
  );
});

test.for([
  ["a hash in each file's name", (kind, name, end) => `${kind} ${name}-Bq3x_9Zk.${end}`],
  ["each file inlined", (kind, _, __, turn) => `${kind} data #${turn}`],
])("a recording of a production build replays, with %s", async ([, rename]) => {
  const turns = {};
  const events = recording.events.map((event) => {
    const [, kind, name, end, count] = (event[1] === "done" && /^(.+) (\S+)\.(\w+)( #\d+)$/.exec(event[2])) || [];
    if (!kind) return event;
    turns[kind] = (turns[kind] ?? 0) + 1;
    const key = rename(kind, name, end, turns[kind]);
    return [event[0], "done", key.includes("#") ? key : key + count];
  });
  expect(events).not.toEqual(recording.events);
  expect(await replay(createGame, { ...recording, events }, { assets, timeout: 2 })).toMatchObject({
    hashes: recording.final,
  });
});

test.for([1, 2, 3])("a stored recording of version %i opens and replays", async (version) => {
  const stored = await readRecording(new URL(`version-${version}.replay`, assets));
  expect(stored.version).toBe(version);
  expect(await replay(createGame, stored, { assets })).toMatchObject({ visited: ["main", "yard", "cellar"] });
});

test.for([1, 2, 3])("the other forms of version %i open too, and are written as they were", async (version) => {
  const forms = new URL(`../version-${version}-forms.replay`, assets);
  expect(formatRecording(await readRecording(forms))).toBe((await readFile(forms, "utf8")).replaceAll("\r", ""));
});

test("play under the automatic loop, with uneven frames and loads in real time, replays with other load times", async () => {
  const fetch = async (url) => new Response(await readFile(new URL(url, assets)));
  const { app, recording } = await recordLive(slowGame, { scene: "yard", args: { file: "a" }, fetch });
  onTestFinished(() => app.dispose());
  const until = async (test) => {
    while (!test()) await sleep(7);
  };
  await until(() => app.scenes.active);
  const { log } = app.scenes.active;
  for (const [code, entries] of [
    ["KeyR", 5],
    ["KeyC", 6],
  ]) {
    app.input.keyDown(code);
    app.input.keyDown("ArrowRight");
    await until(() => log.length === entries);
  }
  const live = parseRecording(formatRecording(await recording()));
  // The opposite of the order in which they were asked for, and in which they end in the replay.
  expect(log.join()).toMatch(/^level.*flag.*b @.*north gate/);
  expect(new Set(live.times).size).toBeGreaterThan(5);
  expect((await replay(createGame, live, { assets })).hashes).toEqual(live.final);
});

test.for([
  ["yard.world", (yard) => (yard.goat.x += 1e-9)],
  ["yard.state", (yard) => yard.log.push("")],
  ["yard.progress", (yard) => yard.progress++],
  ["yard.timers", (yard) => yard.timers.after(9, () => {})],
  ["yard.tweens", (yard) => yard.tweens.to({ x: 0 }, { x: 1 }, { duration: 9, fixed: true })],
  ["yard.coroutines", (yard) => yard.coroutines.start(function* () {})],
  ["yard.age", (yard) => yard.pause()],
])("a mismatch names its first step and its section: %s", async ([section, meddle]) => {
  const changed = (options) => {
    const app = createGame(options);
    app.scenes.on("activate", ({ scene }) => {
      const { fixedUpdate } = scene;
      scene.fixedUpdate = () => {
        fixedUpdate.call(scene);
        if (app.stats.steps + 1 === 30) meddle(scene);
      };
    });
    return app;
  };
  await expect(replay(changed, recording, { assets })).rejects.toMatchObject({
    code: "REPLAY_MISMATCH",
    message: expect.stringContaining(`step 30 (frame 29), in the section "${section}"`),
    cause: { step: 30, frame: 29, sections: [section] },
  });
});

test("the frame on which a load ended is part of the game: moving it is a mismatch", async () => {
  const moved = structuredClone(recording);
  moved.events.find(([, , key]) => key === "text sign.txt #1")[0]--;
  moved.events.sort(([a], [b]) => a - b);
  await expect(replay(createGame, moved, { assets })).rejects.toMatchObject({ cause: { section: "yard.state" } });
});

test("a missing file is told as such, and an error that the recording met too is not", async () => {
  await expect(replay(createGame, recording, { assets: import.meta.url })).rejects.toThrow("ASSET_NOT_FOUND");
  const failing = await record(
    createGame,
    async (game) => {
      await game.expectError("ASSET_NOT_FOUND");
      await game.click(80, 80);
      await game.settle();
    },
    { assets: import.meta.url },
  );
  expect((await replay(createGame, failing, { assets: import.meta.url })).visited).toEqual(["main"]);
});

test("an async createGame, a key pressed during the first load and frames in a plain loop all replay", async () => {
  class Main extends Scene {
    turns = [];
    load() {
      this.app.input.keyDown("Space");
      return this.assets.json("assets/a.json");
    }
    async fixedUpdate() {
      this.turns.push(this.input.down("go"), this.input.pressed("go"));
      await null;
      this.turns.push("woke");
    }
    hashState(hasher) {
      hasher.add(this.turns);
    }
  }
  const game = async (options) => {
    await sleep(5);
    const app = new Application({ actions: { go: ["Space"] }, ...options });
    await app.assets.text("assets/sign.txt");
    app.scenes.register("main", Main);
    return app;
  };
  const made = await record(game, ({ app }) => [1, 2, 3].map(() => app.step()), { assets });
  expect(made.events.map(([, type]) => type)).toEqual(expect.arrayContaining(["early-input", "unyielded"]));
  expect((await replay(game, made, { assets })).steps).toBe(3);
});

test("a file cut short anywhere is refused as truncated", () => {
  for (let length = 0; length < text.trimEnd().length; length += 7) {
    expect(() => parseRecording(text.slice(0, length))).toThrow("cut short");
  }
});

test.for([
  ["RECORDING_TOO_NEW", "version 4", { version: 4, other: 1 }],
  ["RECORDING_INVALID", "not a Greenroom recording", { format: "other" }],
  ["RECORDING_INVALID", '"version"', { version: 0 }],
  ["RECORDING_INVALID", '"seed"', { seed: null }],
  ["RECORDING_INVALID", '"times"', { frames: recording.frames + 1 }],
  ["RECORDING_INVALID", '"hashes"', { steps: recording.steps + 1 }],
  ["RECORDING_INVALID", '"hashes"', { hashes: { a: "AA(" } }],
  ["RECORDING_INVALID", '"events"', { events: recording.events.toReversed() }],
  ["RECORDING_INVALID", '"events"', { events: [recording.events[0], [1, "input", [["keyboard", 0]]]] }],
  [
    "RECORDING_INVALID",
    'number 2 of its "events"',
    { events: [recording.events[0], [1, "widgets", "hud", [{ type: "cancel", id: "a", other: 1 }], [], false]] },
  ],
  ["RECORDING_INVALID", '"times"', { times: [[-1, recording.frames]] }],
  ["RECORDING_INVALID", '"hashes"', { hashEvery: 2 }],
  ["RECORDING_INVALID", 'unknown field "other"', { other: 1 }],
])("a bad recording is refused: %s, %s", ([code, message, change]) => {
  expect(() => parseRecording(JSON.stringify({ ...recording, ...change }))).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test("a file with a BOM and CRLF reads the same, and only a recording is ever replaced", async () => {
  const folder = await mkdtemp(join(tmpdir(), "greenroom é "));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [path, notes] = [join(folder, "a b.replay"), join(folder, "notes.txt")];
  await writeFile(path, `\uFEFF${text.replaceAll("\n", "\r\n")}`);
  expect(await readRecording(path)).toEqual(recording);
  await writeRecording(path, recording);
  expect(await readFile(path, "utf8")).toBe(text);
  await writeFile(notes, "mine");
  await expect(writeRecording(notes, recording)).rejects.toThrow("an earlier recording");
  await expect(readRecording(notes)).rejects.toThrow("notes.txt is not a Greenroom recording");
  await expect(readRecording(join(folder, "none"))).rejects.toThrow("cannot be read");
});

test.for([
  ["now", (key) => key],
  ["before names were unescaped", (key) => key.replace("é j", "%C3%A9%20j")],
])("a file with a space or an accent, recorded %s under a page's address, replays without one", async ([, rename]) => {
  class Level extends Scene {
    async load() {
      await this.assets.text("dé ja+5%.txt");
    }
  }
  const create = (options) => {
    const app = new Application(options);
    app.scenes.register("main", Level);
    return app;
  };
  const fetch = async () => new Response("hi");
  const made = await record(create, (game) => game.step(2), { options: { fetch, baseUrl: "http://localhost/" } });
  const events = made.events.map((event) => (event[1] === "done" ? event.with(2, rename(event[2])) : event));
  expect((await replay(create, { ...made, events }, { options: { fetch }, timeout: 1 })).steps).toBe(made.steps);
});
