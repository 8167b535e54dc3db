import { basename } from "node:path";
import { GreenroomError } from "../../core/error.js";
import { replay as replayInNode } from "../../testing/boot.js";
import { replay as replayInChrome } from "../../testing/chrome/open-game.js";
import { readRecording } from "../../testing/node.js";
import { gapsIn, verdictOn } from "../../testing/recording/findings.js";
import { serveReplay } from "../../testing/watch/serve-replay.js";
import { findProject } from "../../tooling/project.js";
import { type Command, misuse } from "../command.js";

export const replayCommand: Command = {
  operands: "<recording> [entry]",
  summary: "Check that a game still does what a recording says, and show the errors in it",
  flags: {
    chrome: { help: "Replay in headless Chrome instead of Node" },
    strict: { help: "Fail on any error, also on one that the recording met" },
    watch: { help: "Serve a page on this computer that shows it, with pause, step and seek" },
    port: { value: "number", help: "For --watch. Default: 8080, or a free one if that is taken" },
  },
  async run(given, status) {
    const [file = "", named] = given.operands;
    const port = given.wholeNumber("port", 65535);
    const unfit = (given.has("watch") ? ["chrome", "strict"] : ["port"]).find((flag) => given.has(flag));
    if (unfit) misuse(`--${unfit} ${given.has("watch") ? "does not go with" : "needs"} --watch.`);
    const recording = await readRecording(file);
    const { entry } = findProject(named);
    if (given.has("watch")) {
      status("Bundling");
      const { url } = await serveReplay(entry, recording, basename(file), port);
      return { json: { url }, text: `Showing it at ${url} (Ctrl-C stops)` };
    }

    const host = given.has("chrome") ? "Chrome" : "Node";
    const onProgress = (fraction: number): void => status(`Replaying in ${host}: ${Math.round(fraction * 100)}%`);
    onProgress(0);
    const replay = host === "Chrome" ? replayInChrome : replayInNode;
    const result = await replay(entry, recording, { onProgress }).catch((thrown) => {
      // The x's may be what the game has failed on.
      if (thrown.code !== "GAME_FAILED" || !recording.masked) throw thrown;
      throw new GreenroomError("GAME_FAILED", [thrown.message, ...gapsIn(recording)].join("\n"), thrown);
    });

    const errors = result.errors.map((error) => {
      const trace = error.trace ? `\n${error.trace}` : "";
      return `${verdictOn(error, host === "Chrome")}:\n  ${error.code}: ${error.message}${trace}`;
    });
    const isCleared = result.errors.every(({ replayedAt, whileDrawing }) => {
      return replayedAt === undefined && (host === "Chrome" || !whileDrawing);
    });
    if (given.has("strict") && !isCleared) throw new GreenroomError("GAME_FAILED", errors.join("\n"));
    const checked = recording.hashEvery ? `, checked one in ${recording.hashEvery},` : "";
    const steps = `All ${result.steps} steps (${result.seconds.toFixed(1)} s)${checked}`;
    const lines = [`${steps} match in ${host}: ${result.visited.join(" -> ")}`, ...result.warnings, ...errors];
    return { json: { ...result, ended: recording.ended, masked: recording.masked }, text: lines.join("\n") };
  },
};
