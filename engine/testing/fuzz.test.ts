import { readFile } from "node:fs/promises";
import { GreenroomError } from "greenroom-engine";
import { expect, test } from "vitest";
import { damagedJson, fuzz } from "../../scripts/test/fuzz.js";
import createGame from "./fixtures/yard/main.js";
import { formatRecording, parseRecording, replay } from "./index.js";

const assets = new URL("fixtures/yard/", import.meta.url);
const damaged = damagedJson(await readFile(new URL("version-1.replay", assets), "utf8"));

function parse(text) {
  try {
    return parseRecording(text);
  } catch (error) {
    expect(error.code).toMatch(/^RECORDING_/);
    return undefined;
  }
}

test("a damaged recording gets a coded error, or reads as one that can be written again", async () => {
  const outcomes = new Set();
  await fuzz(500, damaged, (text) => {
    const recording = parse(text);
    outcomes.add(!recording);
    if (recording) expect(parseRecording(formatRecording(recording))).toEqual(recording);
  });
  expect(outcomes.size, "both recordings and errors").toBe(2);
});

test("one that still reads replays to its end or to a coded error", async () => {
  await fuzz(10, damaged.map(parse).filter(Boolean), async (recording) => {
    await replay(createGame, recording, { assets, timeout: 0.2 }).catch((error) => {
      expect(error).toBeInstanceOf(GreenroomError);
      expect(error.message).not.toMatch(/TypeError|undefined|NaN/);
    });
  });
});
