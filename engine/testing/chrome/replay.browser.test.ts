import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { bundleEntry } from "../../tooling/bundle-entry.js";
import { plainPage } from "../../tooling/game-page.js";
import { send, sendFile } from "../../tooling/serve-files.js";
import { serve } from "../../tooling/server.js";
import { sharedBrowser } from "../fixtures/shared-browser.js";
import createGame from "../fixtures/yard/main.js";
import play from "../fixtures/yard/play.js";
import * as node from "../index.js";
import createWide from "./fixtures/wide.js";
import * as chrome from "./index.js";

const assets = new URL("../fixtures/yard/", import.meta.url);
const [entry, slowEntry] = ["main.ts", "slow.ts"].map((file) => new URL(file, assets));
const page = { browser: await sharedBrowser(), viewport: { width: 200, height: 150 } };

test("one script gives the same hashes in Chrome and in Node, and each host replays the other's recording", async () => {
  const inChrome = await chrome.record(entry, play, page);
  const inNode = await node.record(createGame, play, { assets });
  expect(inChrome.events.flat(3)).toContainEqual(expect.objectContaining({ type: "text", text: "Ann" }));
  expect(inChrome.hashes).toEqual(inNode.hashes);
  expect((await node.replay(createGame, inChrome, { assets })).hashes).toEqual(inChrome.final);
  expect((await chrome.replay(slowEntry, inNode, { ...page, drawEvery: 1 })).hashes).toEqual(inNode.final);
});

test("under scale expand a replay sees the recorded window's shape, in Node and in a window of another", async () => {
  const wide = new URL("fixtures/wide.ts", import.meta.url);
  const turnThePhone = async (game) => {
    await game.step(3);
    await game.resize(90, 160);
    await game.step(3);
  };
  const recording = await chrome.record(wide, turnThePhone, { ...page, viewport: { width: 160, height: 90 } });
  const shapes = recording.events.filter(([, type]) => type === "shape").map(([, , shape]) => shape.slice(0, 2));
  expect(shapes.slice(-2).map((size) => size.map(Math.round))).toEqual([
    [57, 32],
    [32, 57],
  ]);
  const stored = node.parseRecording(node.formatRecording(recording));
  expect((await node.replay(createWide, stored)).hashes).toEqual(recording.final);
  expect((await chrome.replay(wide, stored, page)).hashes).toEqual(recording.final);
  stored.events = stored.events.filter(([, type]) => type !== "shape");
  await expect(node.replay(createWide, stored)).rejects.toMatchObject({ code: "REPLAY_MISMATCH" });
});

test("a recording with no shape sees the logical size, in a window of any shape", async () => {
  const recording = await node.record(createWide, (game) => game.step(3));
  recording.events = recording.events.filter(([, type]) => type !== "shape");
  const wide = new URL("fixtures/wide.ts", import.meta.url);
  const { hashes } = await chrome.replay(wide, recording, { ...page, viewport: { width: 160, height: 90 } });
  expect(hashes).toEqual(recording.final);
});

test("a mismatch in Chrome names its step and section", async () => {
  const recording = await node.readRecording(new URL("version-1.replay", assets));
  const index = recording.events.findIndex(([, , inputs]) => inputs?.[0]?.[2] === "ArrowRight");
  const [[frame]] = recording.events.splice(index, 1);
  await expect(chrome.replay(entry, recording, page)).rejects.toMatchObject({
    code: "REPLAY_MISMATCH",
    cause: { step: frame + 1, section: "yard.world" },
  });
});

test("an error that came while drawing comes again at its frame in Chrome, where that frame is drawn for it", async () => {
  const smudge = new URL("fixtures/smudge.ts", import.meta.url);
  const options = { ...page, drawEvery: 1, expectErrors: ["HOOK_FAILED"] };
  const recording = await chrome.record(smudge, (game) => game.step(9), options);
  const error = { code: "HOOK_FAILED", message: expect.stringContaining("smudged"), recordedAt: 4, whileDrawing: true };
  expect((await chrome.replay(smudge, recording, page)).errors).toEqual([{ ...error, replayedAt: 4 }]);
  expect((await node.replay(smudge, recording)).errors).toEqual([error]);
});

test("a person's play under the browser's own loop, with slow loads, replays in Node", async () => {
  const { code: script } = await bundleEntry(
    fileURLToPath(slowEntry),
    `import { recordLive } from "greenroom-engine/testing";
    globalThis.live = await recordLive(createGame, { canvas: document.querySelector("canvas") });`,
  );
  const server = await serve((path, _, response) => {
    if (path === "/") return send(response, "index.html", plainPage("Live", "/game.js"));
    return path === "/game.js" ? send(response, path, script) : sendFile(response, fileURLToPath(assets), path);
  });
  const context = await page.browser.createBrowserContext();
  onTestFinished(() => context.close().finally(server.close));
  const tab = await context.newPage();
  const until = (test) => tab.waitForFunction(`globalThis.live && ${test}`, { timeout: 60_000 });
  await tab.setViewport({ width: 160, height: 120 });
  await tab.goto(server.url);
  await until("live.app.stats.frames > 2");
  await tab.mouse.click(80, 80);
  await until("live.app.scenes.active.log && !live.app.scenes.isChanging");
  await tab.keyboard.down("ArrowRight");
  await tab.keyboard.press("KeyR");
  await tab.keyboard.press("KeyC");
  await until("live.app.scenes.active.log?.length === 6");

  const recording = node.parseRecording(JSON.stringify(await tab.evaluate("live.recording()")));
  expect(recording.times.length).toBeGreaterThan(2);
  expect(await node.replay(createGame, recording, { assets })).toMatchObject({
    visited: ["main", "yard", "cellar"],
    hashes: recording.final,
  });
});
