import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder } from "../../cli/fixtures/folder.js";
import { inFolder } from "../../cli/fixtures/greenroom.js";
import { atMark, gameWith } from "../fixtures/marked-game.js";
import { bootGame, record, replay, writeRecording } from "../index.js";

function entryOf(source, more = {}) {
  const folder = makeFolder({ "main.ts": source, ...more });
  onTestFinished(folder.remove);
  return join(folder.path, "main.ts");
}

/** The game as the test runner compiles it, which takes no bundling. */
const imported = async (source, more) => (await import(entryOf(source, more))).default;
const failureOf = (work) =>
  work.then(
    () => expect.unreachable(),
    (error) => error,
  );
const run = (game) => record(game, (driver) => driver.step(5));
const library = (code) => ({
  "node_modules/lib/package.json": '{ "type": "module" }',
  "node_modules/lib/index.js": code,
});

test.for([
  ["a hook", "update() {\n null.x; // here\n}"],
  ["an async hook", "async activate() {\n await this.timers.frames(2);\n throw new Error('late'); // here\n}"],
  ["a timer", "activate() {\n this.timers.after(0.01, () => {\n null.x; // here\n });\n}"],
  ["a bad argument to the engine", "activate() {\n this.timers.after(-1, () => {}); // here\n}"],
  ["a missing file", "async load() {\n await this.assets.json('none.json'); // here\n}"],
])("the failure of %s names the game's line first, and no line of the engine", async ([, members]) => {
  const source = gameWith(members);
  const { code, message } = await failureOf(run(await imported(source)));
  expect(code).toBe("GAME_FAILED");
  expect(message).toMatch(new RegExp(`^[^\\n]+${atMark(source)}$`));
});

test("a bundled game's lines are those of its source, however deep in a library the throw is", async () => {
  const source = gameWith("update() {\n dive(20); // here\n}", { head: 'import { dive } from "lib";' });
  const entry = entryOf(source, library("export const dive = (n) => (n ? dive(n - 1) + 1 : null.x);"));
  const limit = Error.stackTraceLimit;
  onTestFinished(() => void Object.assign(Error, { stackTraceLimit: limit }));
  Error.stackTraceLimit = 10;
  expect((await failureOf(run(entry))).message).toMatch(new RegExp(`^HOOK_FAILED[^\\n]+${atMark(source)}$`));
  expect(Error.stackTraceLimit).toBe(10);
});

test("a throw in createGame, and one as the entry is imported, name their lines", async () => {
  const [inCreate, atImport] = ["setUp", "head"].map((part) => gameWith("", { [part]: "null.x; // here" }));
  expect((await failureOf(bootGame(entryOf(inCreate)))).stack).toMatch(new RegExp(atMark(inCreate)));
  expect((await failureOf(bootGame(entryOf(atImport)))).message).toMatch(new RegExp(atMark(atImport)));
});

test("a rejection that nobody awaits in a bundled game reaches the test runner with the game's line", async () => {
  const source = gameWith("async stray() {\n null.x; // here\n}");
  const runners = process.listeners("unhandledRejection");
  const stacks = [];
  const listener = ({ stack }) => stacks.push(stack);
  process.removeAllListeners("unhandledRejection").on("unhandledRejection", listener);
  onTestFinished(() => {
    process.off("unhandledRejection", listener);
    for (const runner of runners) process.on("unhandledRejection", runner);
  });
  await record(entryOf(source), (game) => game.evaluate((app) => void app.scenes.active.stray()));
  expect(stacks).toEqual([expect.stringMatching(`^TypeError[^\\n]+${atMark(source)}`)]);
  expect(process.listeners("unhandledRejection")).toEqual([listener]);
});

test("a leak names where each kind of thing was made, and not what the round trip frees", async () => {
  const source = gameWith(
    `leak() {
      this.app.gpu.texture({ width: 1, height: 1 }); // texture
      this.app.createPipeline({ draw() {} }); // pipeline
      this.app.timers.every(9, () => {}); // timer
      this.use(World).spawn(Entity, 0, 0); // entity
      this.use(Stage).root.add(new Group()); // node
      this.assets.json("data:," + this.app.stats.frames); // asset
      this.last?.dispose();
      this.last = this.gpu.texture({ width: 1, height: 1 }); // freed
    }`,
  );
  const game = await bootGame(await imported(source));
  onTestFinished(() => game.close());
  const roundTrip = () => game.evaluate((app) => app.scenes.active.leak()).then(() => game.step());
  const { code, message } = await failureOf(game.assertNoLeaks(roundTrip));
  expect(code).toBe("GAME_LEAKED");
  for (const kind of ["texture", "pipeline", "timer", "entity", "node", "asset"]) {
    expect(message).toMatch(new RegExp(`2 × ${kind}[^\\n]*${atMark(source, kind)}`));
  }
  expect(message).not.toMatch(new RegExp(atMark(source, "freed")));
});

const HASHED = "x = 0; hashState(hasher) { hasher.add(this.x); }";
/** The recording has another value from the third step on. */
async function differing(members, more = {}, head = "") {
  const source = gameWith(`${HASHED}\n${members}`, { head });
  const recording = await run(
    await imported(gameWith(`${HASHED} fixedUpdate() { this.x = this.age > 0.04 ? -1 : 0; }`)),
  );
  return { source, recording, game: await imported(source, more) };
}
const globals = () =>
  [Math, Date, performance, crypto, globalThis].map((owner) =>
    ["random", "sin", "now", "randomUUID", "Date", "setTimeout", "fetch"].map((key) =>
      Object.getOwnPropertyDescriptor(owner, key),
    ),
  );

test.for([
  ["Math.random()", "Math.random()"],
  ["Math.random()", "Array.from([0], Math.random)[0]"],
  ["Date.now()", "Date.now()"],
  ["new Date()", "+new Date()"],
  ["performance.now()", "performance.now()"],
  ["crypto.randomUUID()", "crypto.randomUUID()"],
  ["setTimeout()", "+!!setTimeout(() => {})"],
  ["Math.sin()", "Math.sin(1)"],
])("a replay that differs points at %s in %s, and puts the globals back", async ([call, code]) => {
  const { source, recording, game } = await differing(
    `fixedUpdate() {\n if (this.age > 0.04) this.x = ${code}; // here\n}`,
  );
  const before = globals();
  const { message, cause } = await failureOf(replay(game, recording));
  expect(message).toMatch(
    new RegExp(`^The replay first differs at step 3 .*\\nLikely cause: [^\\n]+${atMark(source)}$`),
  );
  expect(cause.suspects).toMatchObject([{ call }]);
  expect(globals()).toEqual(before);
});

test("the calls of the engine, of a library and of other code in the process are not accused", async () => {
  const { recording, game } = await differing(
    `async load() { await this.assets.json("data:,1"); }
    fixedUpdate() { this.use(Stage).root.add(new Group({ rotation: 1 })).bounds(); this.app.stats.times; uuid(); new Date(0); }`,
    library("export const uuid = () => Math.random() + Date.now();"),
    'import { uuid } from "lib";',
  );
  const noise = await imported("export default () => setInterval(() => Math.random());");
  const timer = noise();
  onTestFinished(() => clearInterval(timer));
  const before = globals();
  for (const { code, cause } of await Promise.all([1, 2].map(() => failureOf(replay(game, recording))))) {
    expect([code, cause.suspects]).toEqual(["REPLAY_MISMATCH", undefined]);
  }
  expect(globals()).toEqual(before);
});

test("the command points at a clock that is read as the game is imported, before any sine, also in JSON", async () => {
  const source = gameWith(`${HASHED} fixedUpdate() { this.x = Math.sin(START); }`, {
    head: "const START = performance.now(); // here",
  });
  const { greenroom } = inFolder({ "main.ts": source });
  await writeRecording("run.json", await run("main.ts"));
  const { code, out, err } = await greenroom("replay", "run.json", "--json");
  const place = { file: "main.ts", line: 5 };
  const suspects = [{ call: "performance.now()", ...place }, { call: "Math.sin()" }];
  expect([code, JSON.parse(out).error]).toMatchObject([1, { code: "REPLAY_MISMATCH", step: 1, ...place, suspects }]);
  expect(err).toMatch(new RegExp(`Likely cause: the game calls performance.now[^\\n]+${atMark(source)}`));
});

test("a replay that hashes none of the game's state passes, and says so", async () => {
  const { greenroom } = inFolder({ "main.ts": gameWith("activate() { this.timers.every(1, () => {}); }") });
  await writeRecording("run.json", await run("main.ts"));
  expect(await greenroom("replay", "run.json")).toMatchObject({ code: 0, out: expect.stringContaining("hashState()") });
  const { warnings } = JSON.parse((await greenroom("replay", "run.json", "--json")).out);
  expect(warnings).toEqual([expect.stringContaining("None of the game's own state")]);

  for (const members of [HASHED, "activate() { this.use(World).spawn(Entity, 0, 0); }"]) {
    const game = await imported(gameWith(members));
    expect((await replay(game, await run(game))).warnings).toEqual([]);
  }
});

test("an error that a replay meets again has its line", async () => {
  const source = gameWith("update() {\n null.x; // here\n}");
  const game = await imported(source);
  const recording = await record(game, (driver) => driver.step(), { expectErrors: ["HOOK_FAILED"] });
  const [{ trace }] = (await replay(game, recording)).errors;
  expect(`\n${trace}`).toMatch(new RegExp(`^${atMark(source)}$`));
});
