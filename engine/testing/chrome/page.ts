// The page's side of the driver. It is bundled with the game.
import type { Link, Origin } from "../protocol.js";
import { taskQueue } from "../runner/next-task.js";
import { linkTo } from "../runner/runner.js";
import type { Census, CreateGame } from "../types.js";
import { ContextWatch } from "./context-watch.js";
import { GlErrors } from "./gl-errors.js";
import type { GlWatch } from "./gl-watch.js";
import type { ListenerWatch } from "./listener-watch.js";

/** Like a link in Node, with replies that survive as JSON. */
export function linkInPage(createGame: CreateGame, gl: GlWatch, listeners: ListenerWatch): Link {
  const nextTask = taskQueue();
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  // What modules add as they load is not the application's to remove.
  const atLoad = listeners.list();
  const addedAtLoad = new Set(listeners.origins().map(({ stack }) => stack));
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
  const listOrigins = (): Origin[] => [
    ...listeners
      .origins()
      .flatMap(({ kind, stack }) => (addedAtLoad.has(stack) ? [] : { kind: `${kind} listener`, stack })),
    ...gl.origins().map(({ kind, stack }) => ({ kind: `${kind} (GL)`, stack })),
  ];
  let glErrors: GlErrors | undefined;
  let context: ContextWatch | undefined;
  const link = linkTo(createGame, {
    appOptions: { canvas },
    nextTask,
    countLive,
    listOrigins,
    onMade(rig, addFault) {
      glErrors = new GlErrors(gl, rig, addFault);
      context = new ContextWatch(rig.parts, addFault);
    },
    confirmPicture: (redraw) => context?.confirmPicture(redraw),
    async afterVerb() {
      // An unhandled rejection is reported in a later task.
      await nextTask();
      glErrors?.settle();
    },
  });

  return async (verb, args) => {
    const { answer, thrown = whyUnfit(answer), stack, activated, faults } = await link(verb, args);
    return { ...(thrown ? { thrown: plain(thrown), stack } : { answer }), activated, faults };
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
