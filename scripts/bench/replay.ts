/** Records ten minutes of a bot playing bricks, and times its replay in Node: `npm run bench:replay`. */
import { cpus } from "node:os";
import { formatRecording, type HeadlessGame, parseRecording, record, replay } from "../../engine/testing/index.js";
import { chooseMove } from "../../samples/bricks/bot.js";
import type { Game } from "../../samples/bricks/game.js";
import createGame from "../../samples/bricks/main.js";

const FRAMES = 10 * 60 * 60;
const MOST_SECONDS = 2;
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
console.log(
  `Node ${process.versions.node}, ${cpus()[0].model}. The recording is ${Math.round(text.length / 1000)} KB.`,
);

let slowest = 0;
for (let run = 0; run < RUNS; run++) {
  const [cpuBefore, before] = [process.cpuUsage(), performance.now()];
  const { steps, visited } = await replay(createGame, parseRecording(text), { assets });
  const { user, system } = process.cpuUsage(cpuBefore);
  const [cpu, elapsed] = [(user + system) / 1e6, (performance.now() - before) / 1000];
  const levels = visited.filter((name) => name === "level").length;
  console.log(`${steps} steps, ${levels} levels: ${cpu.toFixed(2)} s of CPU, ${elapsed.toFixed(2)} s elapsed`);
  slowest = Math.max(slowest, cpu);
}
if (slowest >= MOST_SECONDS) {
  console.error(`That is over the limit of ${MOST_SECONDS} s.`);
  process.exitCode = 1;
}
