import { readFile } from "node:fs/promises";
import { setImmediate as nextTask } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import createGame from "../../fixtures/yard/main.js";
import play from "../../fixtures/yard/play.js";
import { readRecording, record } from "../../index.js";
import { Projector } from "./projector.js";

const assets = new URL("../../fixtures/yard/", import.meta.url);
const recording = await record(createGame, play, { assets, loadFrames: 3 });

function projectorOf(shown, game = createGame) {
  const fetch = async (url) => new Response(await readFile(new URL(url, assets)));
  const projector = new Projector({ createGame: game, recording: shown, options: { fetch }, nextTask });
  onTestFinished(() => projector.showing?.dispose());
  return projector;
}
const stateOf = ({ showing: { app } }) => [app.stats.frames, app.scenes.active.goat?.x, `${app.scenes.active.log}`];
const marksOf = ({ marks }) => marks.all.map(({ kind, label }) => `${kind} ${label}`);

test("a frame is the same whether it is reached forwards, backwards, or after other seeks that were never finished", async () => {
  const projector = projectorOf(recording);
  await projector.seek(40);
  const forwards = stateOf(projector);
  expect(forwards[0]).toBe(41);
  await projector.seek(Infinity);
  const { app } = projector.showing;
  await projector.seek(40);
  expect([stateOf(projector), app.disposed]).toEqual([forwards, true]);
  for (const frame of [60, 3, 70, -5]) projector.seek(frame);
  await nextTask();
  await projector.seek(40);
  expect(stateOf(projector)).toEqual(forwards);
  expect(projector.findings).toEqual([]);
});

test("playing keeps to the recording's time, at the speed that is set, and stops at the end", async () => {
  const projector = projectorOf(recording);
  await projector.seek(0);
  projector.speed = 2;
  projector.toggle();
  await projector.tick(0.099);
  expect(projector.frame).toBe(12);
  while (projector.isPlaying) await projector.tick(0.1);
  expect(projector.frame).toBe(recording.frames - 1);
});

test("scenes are marked before it is played, and those of an earlier version as it is", async () => {
  const scenes = ["scene main", "scene yard", "scene cellar", "scene yard"];
  expect(marksOf(projectorOf(recording))).toEqual(scenes);
  const early = projectorOf(await readRecording(new URL("version-1.replay", assets)));
  await early.seek(Infinity);
  expect(marksOf(early)).toEqual(scenes);
});

test("a mismatch is marked and pauses it, and it can go on from there", async () => {
  const projector = projectorOf({ ...recording, seed: 2 });
  projector.toggle();
  while (projector.isPlaying) await projector.tick(0.1);
  expect(projector.findings).toMatchObject([{ kind: "mismatch", frame: projector.frame }]);
  expect(marksOf(projector)).toContain("mismatch REPLAY_MISMATCH");
  await projector.seek(Infinity);
  expect(projector.reached).toBe(recording.frames - 1);
});

test("a game that cannot be made says why", async () => {
  const projector = projectorOf(recording, () => Promise.reject(new Error("No such level")));
  await projector.seek(5);
  expect([projector.failure, projector.isSeeking]).toEqual(["No such level", false]);
});
