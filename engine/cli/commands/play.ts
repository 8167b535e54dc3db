import { resolve } from "node:path";
import { openGame } from "../../testing/chrome/open-game.js";
import { writeRecording } from "../../testing/node.js";
import { FORMAT } from "../../testing/recording/recording.js";
import { type Command, type Invocation, misuse } from "../command.js";
import { Film } from "../play/film.js";
import { loadScript } from "../play/load-script.js";
import { checkReplaceable, OUR_PICTURE, writeGif, writePng } from "../play/pictures.js";
import { findProject } from "../project.js";

const FRAMES_WITHOUT_SCRIPT = 60;
/** Frames between two reports of progress. */
const SLICE = 60;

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
    scene: { value: "name", help: "The scene to start in. Default: main" },
    args: { value: "json", help: "Its args" },
    seed: { value: "number", help: "Default: 1" },
    "draw-every": {
      value: "number",
      help: "Draw one frame in so many. Default: 1. With 0, only those that are looked at",
    },
  },
  async run(given, status) {
    const [scriptFile, screenshot, gif, record] = ["script", "screenshot", "gif", "record"].map(given.text);
    const frames = given.wholeNumber("frames") ?? (scriptFile ? 0 : FRAMES_WITHOUT_SCRIPT);
    const settings = {
      seed: given.wholeNumber("seed"),
      drawEvery: given.wholeNumber("draw-every") ?? 1,
      scene: given.text("scene"),
      args: argsOf(given),
    };
    const files = [screenshot, gif, record].flatMap((file) => (file ? resolve(file) : []));
    if (new Set(files).size < files.length) misuse("--screenshot, --gif and --record need a file each.");
    const { entry } = findProject(given.operands[0]);
    for (const picture of [screenshot, gif]) if (picture) await checkReplaceable(picture, OUR_PICTURE);
    if (record) await checkReplaceable(record, new RegExp(`^[^]{0,100}"${FORMAT}"`));
    const script = scriptFile ? await loadScript(scriptFile) : undefined;

    status("Starting Chrome");
    const game = await openGame({
      ...settings,
      entry,
      record: !!record,
      onScene: (name) => status(`Playing "${name}"`),
    });
    try {
      const film = gif ? new Film(game) : undefined;
      const { screenshot: shoot } = game;
      game.screenshot = async (name) => files[files.push(await shoot.call(game, name)) - 1];
      const writePictures = async (): Promise<void> => {
        if (screenshot) await writePng(screenshot, await game.picture());
        if (gif && film) await writeGif(gif, await film.finish());
      };
      try {
        await script?.(game);
        for (let done = 0; done < frames; done += SLICE) {
          status(`Frame ${done} of ${frames}`);
          await game.step(Math.min(SLICE, frames - done));
        }
      } catch (thrown) {
        // The pictures of a run that failed are the ones most needed.
        await writePictures().catch(() => {});
        throw thrown;
      }
      await writePictures();
      if (record) await writeRecording(record, await game.recording());
      const played = await game.evaluate((app) => app.stats.frames);
      await game.close();
      const lines = [
        `Scenes visited: ${game.visited.join(" -> ")}`,
        ...files.map((file) => `Wrote ${file}`),
        `${played} frames with no page errors, GL errors or leaks.`,
      ];
      return { json: { frames: played, visited: game.visited, files }, text: lines.join("\n") };
    } finally {
      await game.close().catch(() => {});
    }
  },
};

function argsOf(given: Invocation): unknown {
  const text = given.text("args");
  try {
    return text && JSON.parse(text);
  } catch {
    return misuse(`--args is ${text}; it must be JSON.`);
  }
}
