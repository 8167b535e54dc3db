import { resolve } from "node:path";
import { playGame } from "../../testing/play/play-game.js";
import { findProject } from "../../tooling/project.js";
import { type Command, misuse } from "../command.js";

const FRAMES_WITHOUT_SCRIPT = 60;

export const playCommand: Command = {
  operands: "[entry]",
  summary: "Run a game in headless Chrome, and fail on a page error, a GL error or a leak",
  flags: {
    script: { value: "file", help: "A module whose default export is given the game, and plays it" },
    frames: {
      value: "number",
      help: "Frames to run, after the script if there is one. Default: 60, or 0 with a script",
    },
    screenshot: { value: "file", help: "Write the last frame as a PNG" },
    gif: { value: "file", help: "Write the whole run as a GIF" },
    record: { value: "file", help: "Write a recording, for greenroom replay" },
    scene: { value: "name", help: "The scene to start in. Default: main, or a Glue project's start-up screen" },
    args: { value: "json", help: "Its args" },
    seed: { value: "number", help: "Default: 1" },
    "draw-every": {
      value: "number",
      help: "Draw one frame in so many. Default: 1. With 0, only those that are looked at",
    },
  },
  async run(given, status) {
    const [script, screenshot, gif, record] = ["script", "screenshot", "gif", "record"].map(given.text);
    const frames = given.wholeNumber("frames") ?? (script ? 0 : FRAMES_WITHOUT_SCRIPT);
    const settings = { seed: given.wholeNumber("seed"), scene: given.text("scene"), args: given.json("args") };
    const drawEvery = given.wholeNumber("draw-every") ?? 1;
    const files = [screenshot, gif, record].flatMap((file) => (file ? resolve(file) : []));
    if (new Set(files).size < files.length) misuse("--screenshot, --gif and --record need a file each.");
    const { entry } = findProject(given.operands[0]);
    const plan = { script, frames, screenshot, gif, record };
    const { diagnostics, ...played } = await playGame({ ...settings, drawEvery, entry }, plan, status);
    files.push(...played.files);
    const lines = [
      `Scenes visited: ${played.visited.join(" -> ")}`,
      ...files.map((file) => `Wrote ${file}`),
      `${played.frames} frames with no page errors, GL errors or leaks.`,
    ];
    return { json: { ...played, files }, diagnostics, text: lines.join("\n") };
  },
};
