/** Records ten minutes of a bot playing bricks, and times its replay in Node. Prints CPU seconds. */
import { formatRecording, type HeadlessGame, parseRecording, record, replay } from "greenroom-engine/testing";
import { chooseMove } from "../../../samples/bricks/bot.js";
import type { Game } from "../../../samples/bricks/game.js";
import createGame from "../../../samples/bricks/main.js";

const FRAMES = 10 * 60 * 60;
const RUNS = 3;
const assets = "samples/bricks";

/** Plays game after game. Enter gets through the title, the name and the best scores. */
async function play(game: HeadlessGame<Game>): Promise<void> {
  const { scenes, stats } = game.app;
  while (stats.frames < FRAMES) {
    const arena = scenes.active?.name === "level" ? scenes.get("level")?.arena : undefined;
    const { direction, steps } = arena ? chooseMove(arena) : { direction: 0, steps: 30 };
    const key = !arena ? "Enter" : arena.state === "serving" ? "Space" : ["ArrowLeft", "", "ArrowRight"][direction + 1];
    const frames = Math.min(steps, FRAMES - stats.frames);
    await (key ? game.press(key, frames) : game.step(frames));
  }
}

const text = formatRecording(await record(createGame, play, { assets }));
const samples: number[] = [];
for (let run = 0; run < RUNS; run++) {
  const before = process.cpuUsage();
  await replay(createGame, parseRecording(text), { assets });
  const { user, system } = process.cpuUsage(before);
  samples.push((user + system) / 1e6);
}
console.log(JSON.stringify({ Greenroom: samples }));
