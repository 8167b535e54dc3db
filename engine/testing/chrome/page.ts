// The page's side of the driver. It is bundled with the game.
import type { Link } from "../protocol.js";
import { taskQueue } from "../runner/next-task.js";
import { linkTo } from "../runner/runner.js";
import type { Census, CreateGame } from "../types.js";
import type { GlWatch } from "./gl-watch.js";
import type { ListenerWatch } from "./listener-watch.js";

/** Like a link in Node, with replies that survive as JSON. */
export function linkInPage(createGame: CreateGame, gl: GlWatch, listeners: ListenerWatch): Link {
  const nextTask = taskQueue();
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  // What modules add as they load is not the application's to remove.
  const atLoad = listeners.list();
  const countLive = (): Census => {
    const census: Census = {};
    const tally = (entry: string, change: number): void => {
      census[`${entry} listener`] = (census[`${entry} listener`] ?? 0) + change;
    };
    for (const entry of listeners.list()) tally(entry, 1);
    for (const entry of atLoad) tally(entry, -1);
    for (const [kind, count] of Object.entries(gl.liveObjects())) census[`${kind} (GL)`] = count;
    return census;
  };
  const link = linkTo(createGame, { appOptions: { canvas }, nextTask, countLive });

  return async (verb, args) => {
    const reply = await link(verb, args);
    const { activated, faults } = reply;
    const thrown = reply.thrown ?? whyUnfit(reply.answer);
    // An unhandled rejection is reported in a later task.
    await nextTask();
    const glErrors = gl.takeErrors().map((name) => `GL error ${name}`);
    return {
      ...(thrown ? { thrown: plain(thrown) } : { answer: reply.answer }),
      activated,
      faults: [...faults, ...glErrors],
    };
  };
}

/** Puppeteer would drop the whole reply over an answer that has a cycle, as a scene has. */
function whyUnfit(answer: unknown): string | undefined {
  try {
    return void JSON.stringify(answer);
  } catch {
    return "What evaluate() returned cannot leave the page as JSON. Return plain data, or put `void` before it.";
  }
}

function plain(thrown: unknown): unknown {
  const { name, code, message, cause } = thrown as Error & { code?: string };
  if (name !== "GreenroomError") return { name: "GreenroomError", code: "GAME_FAILED", message: `${thrown}` };
  return { name, code, message, cause: code === "REPLAY_MISMATCH" ? cause : undefined };
}
