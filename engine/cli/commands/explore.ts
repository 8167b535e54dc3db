import { resolve } from "node:path";
import { explore as exploreInNode } from "../../testing/explore/explore.js";
import { DEFAULT_FRAMES } from "../../testing/explore/explore-in.js";
import { explore as exploreInChrome } from "../../testing/explore/explore-in-chrome.js";
import type { Exploration, ExploreOptions } from "../../testing/explore/types.js";
import { findProject } from "../../tooling/project.js";
import type { Command } from "../command.js";

const DEFAULT_FILE = "out/explore.replay";

export const exploreCommand: Command = {
  operands: "[entry]",
  summary: "Let a game play itself, and write the shortest recording of any fault that shows",
  flags: {
    frames: { value: "number", help: `Frames to play in all. Default: ${DEFAULT_FRAMES}` },
    seed: { value: "seed", help: "A number or a word. The same seed makes the same moves. Default: 1" },
    record: { value: "file", help: `Where the recording of a fault goes. Default: ${DEFAULT_FILE}` },
    chrome: { help: "Play in headless Chrome instead of Node, and so find faults of drawing too" },
    scene: { value: "name", help: "The scene to start in. Default: main, or a Glue project's start-up screen" },
    args: { value: "json", help: "Its args" },
  },
  async run(given, status) {
    const frames = given.wholeNumber("frames") ?? DEFAULT_FRAMES;
    const word = given.text("seed") ?? "1";
    const seed = `${Number(word)}` === word && Number.isFinite(+word) ? Number(word) : word;
    const beginning = { scene: given.text("scene"), args: given.json("args") };
    const { entry } = findProject(given.operands[0]);
    const onProgress: ExploreOptions["onProgress"] = ({ frames: played, reached, shortest }) => {
      const share = `${Math.min(Math.round((played / (frames || 1)) * 100), 100)}%`;
      status(
        shortest === undefined ? `Exploring: ${share}, ${reached.length} scenes` : `Shrinking: ${shortest} frames`,
      );
    };
    status("Exploring");
    const explore = given.has("chrome") ? exploreInChrome : exploreInNode;
    const record = resolve(given.text("record") ?? DEFAULT_FILE);
    const result = await explore(entry, { ...beginning, frames, seed, record, onProgress });
    return { json: result, text: summaryOf(result) };
  },
};

function summaryOf({ frames, seconds, runs, reached, unreached, warnings }: Exploration): string {
  return [
    `Scenes reached: ${reached.join(", ")}`,
    `Scenes not reached: ${unreached.join(", ") || "none"}`,
    `${frames} frames (${(seconds / 60).toFixed(1)} min) in ${runs} ${runs === 1 ? "run" : "runs"}, and no fault.`,
    ...warnings.map((warning) => `From its replays: ${warning}`),
  ].join("\n");
}
