import { existsSync } from "node:fs";
import { join } from "node:path";
import * as chrome from "greenroom-engine/chrome";
import * as node from "greenroom-engine/testing";
import { expect, test } from "vitest";
import { sharedBrowser } from "../../engine/testing/fixtures/shared-browser.js";
import { SAMPLES, sampleNames } from "./catalogue.js";

const browser = await sharedBrowser();
/** Frames drawn in the course of a replay, so that the hashes are seen not to depend on drawing. */
const PICTURES = 4;

test.for(sampleNames(SAMPLES))("the recording of %s replays in Node and in Chrome with equal hashes", async (name) => {
  const [entry, file] = ["main.ts", "play.replay"].map((part) => join(SAMPLES, name, part));
  const fix = `If the sample is new or plays differently now, run: npm run record -- ${name}`;
  expect(existsSync(file), fix).toBe(true);
  const recording = await node.readRecording(file);
  expect(Object.keys(recording.hashes).join(), "The sample needs a hashState").toMatch(/\.(state|services|world)\b/);

  const inNode = await node.replay(entry, recording).catch((error) => expect.fail(`${error.message}\n${fix}`));
  const drawEvery = Math.ceil(recording.frames / PICTURES);
  const inChrome = await chrome.replay(entry, recording, { browser, viewport: { width: 160, height: 90 }, drawEvery });
  expect(inNode).toMatchObject({ steps: recording.steps, hashes: recording.final });
  expect(inChrome).toEqual(inNode);
});
