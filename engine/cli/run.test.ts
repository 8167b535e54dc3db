import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { record, writeRecording } from "../testing/index.js";
import { serve } from "../tooling/server.js";
import { startCommand } from "./fixtures/command.js";
import { expectRefusal, inFolder } from "./fixtures/greenroom.js";
import { hotGame } from "./fixtures/hot-game.js";

const read = (path) => readFileSync(path, "utf8");

test("--help lists the commands, and each command's options", async () => {
  const { greenroom } = inFolder({});
  expect(await greenroom("--help")).toMatchObject({
    code: 0,
    out: expect.stringMatching(/new.*dev.*play.*replay.*build/s),
  });
  expect(await greenroom("play", "--help")).toMatchObject({ code: 0, out: expect.stringContaining("--gif <file>") });
});

test.for(["dev --help", "replay --watch -h"])("%s succeeds, though the command would serve", async (line) => {
  expect(await startCommand(line.split(" ")).end()).toEqual({ code: 0, err: "" });
});

test("a reader that leaves early ends the command in silence, with the code of a broken pipe", async () => {
  expect(await startCommand(["--help"]).hangUp()).toEqual({ code: 141, err: "" });
});

test.for([
  [["bulid"], /no command "bulid"/],
  [["new"], /<dir> is missing/],
  [["build", "a", "b"], /"b" is one argument too many/],
  [["build", "--fast"], /--fast/],
  [["play", "--frames", "1.5"], /--frames is "1.5"/],
  [["play", "--args", "{"], /--args.*JSON/],
  [["dev", "--port", "70000"], /--port is "70000"/],
])("wrong usage exits with 2: %j", async ([args, cause]) => {
  expectRefusal(await inFolder({}).greenroom(...args), cause, 2);
});

test.for(["dev", "build", "play"])("%s names a missing entry", async (command) => {
  const { greenroom } = inFolder({});
  expectRefusal(await greenroom(command, "gamé.ts"), /gamé\.ts does not exist/);
  const { code, out } = await greenroom(command, "--json");
  expect([code, JSON.parse(out)]).toMatchObject([1, { ok: false, error: { code: "GAME_INVALID" } }]);
});

test.for(["export const game = 1;", "export default 42;", "export default class A {}", "export default () => ({});"])(
  "dev and build name a wrong export: %s",
  async (source) => {
    const { greenroom } = inFolder({ "main.ts": source });
    for (const command of ["dev", "build"])
      expectRefusal(await greenroom(command), /main\.ts must default-export createGame/);
    expect(existsSync("dist")).toBe(false);
  },
);

test("dev names a port in use", async () => {
  const server = await serve(() => {});
  onTestFinished(() => server.close());
  const { port } = new URL(server.url);
  expectRefusal(await inFolder(hotGame()).greenroom("dev", "--port", port), `Port ${port} is in use`);
});

test("new refuses a folder that is not empty, or a file, and leaves it as it was", async () => {
  const { greenroom } = inFolder({ "game/.notes": "mine" });
  for (const target of ["game", "game/.notes"]) expectRefusal(await greenroom("new", target), /is not empty/);
  expect([readdirSync("game"), read("game/.notes")]).toEqual([[".notes"], "mine"]);
});

test("replay passes a true recording, and names a mismatch, a truncated file and a newer version", async () => {
  const { greenroom, write } = inFolder(hotGame());
  await writeRecording("run.json", await record("main.ts", (game) => game.step(5), { scene: "level" }));
  expect(JSON.parse((await greenroom("replay", "run.json", "--json")).out)).toMatchObject({ ok: true, steps: 5 });

  const text = read("run.json");
  write({ "cut.json": text.slice(0, 100), "newer.json": JSON.stringify({ ...JSON.parse(text), version: 99 }) });
  expectRefusal(await greenroom("replay", "cut.json"), /cut\.json is cut short/);
  expectRefusal(await greenroom("replay", "newer.json"), /newer\.json.*99/);

  write({ "level.ts": read("level.ts").replace("Entity, 0, 0", "Entity, 1, 0") });
  const { code, out } = await greenroom("replay", "run.json", "main.ts", "--json");
  expect([code, JSON.parse(out).error]).toMatchObject([
    1,
    { code: "REPLAY_MISMATCH", step: 1, section: "level.world" },
  ]);
});

test("play overwrites no file of the user's", async () => {
  const { greenroom } = inFolder(hotGame());
  for (const [flag, file] of [
    ["--screenshot", "ship.png"],
    ["--gif", "main.ts"],
    ["--record", "level.json"],
  ]) {
    expectRefusal(await greenroom("play", flag, file), `${file} was not written by greenroom play`);
  }
});

test("play names a script that is missing or exports no function", async () => {
  const { greenroom } = inFolder({ ...hotGame(), "play.ts": "export const play = 1;" });
  expectRefusal(await greenroom("play", "--script", "no.ts"), /no\.ts does not exist/);
  expectRefusal(await greenroom("play", "--script", "play.ts"), /play\.ts must default-export a function/);
});
