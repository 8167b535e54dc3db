// The page's side of `greenroom replay --watch`. It is bundled with the game.
import type { Recording } from "../../recording/recording.js";
import { taskQueue } from "../../runner/next-task.js";
import type { CreateGame } from "../../types.js";
import { connectControls } from "./controls.js";
import { Desk } from "./desk.js";
import { DESK_HEIGHT, markup } from "./markup.js";
import { Projector } from "./projector.js";

/** Shows the recording at `url` on the page's canvas, with controls under it. */
export async function showReplay(createGame: CreateGame, url: string, title: string): Promise<void> {
  const recording: Recording = await (await fetch(url)).json();
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const root = document.body.appendChild(document.createElement("greenroom-replay")).attachShadow({ mode: "open" });
  root.innerHTML = markup();
  document.title = title;
  canvas.inert = true;
  canvas.style.height = `calc(100% - ${DESK_HEIGHT}px)`;
  // Sound cannot follow a pause or a seek. Without this class the game has none, as in Node.
  Reflect.deleteProperty(globalThis, "AudioContext");

  const projector = new Projector({ createGame, recording, options: { canvas }, nextTask: taskQueue() });
  const desk = new Desk(root, projector, recording, title);
  projector.onRewind = (): void => desk.freeze(canvas);
  connectControls(projector, desk);
  Object.defineProperty(globalThis, "app", { get: () => projector.showing?.app, set() {}, configurable: true });
  // A frame that stands still is not drawn by itself. The game sees the new size in a later callback than this.
  new ResizeObserver(() => requestAnimationFrame(() => projector.showing?.draw(true))).observe(canvas);

  let before: number | undefined;
  const onRefresh = (now: number): void => {
    requestAnimationFrame(onRefresh);
    projector.tick((now - (before ?? now)) / 1000);
    before = now;
    desk.update();
  };
  requestAnimationFrame(onRefresh);
  projector.isPlaying = true;
  // Earlier versions hold no marks, so playing it through has to find them.
  if (recording.version < 3) await projector.seek(Infinity);
  if (projector.isPlaying) await projector.seek(0);
}
