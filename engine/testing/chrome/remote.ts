import type { Application } from "../../app/application.js";
import type { AppOptions } from "../../app/options.js";
import type { GlWatch } from "./gl-watch.js";

/** The page's side of the driver. */
export interface Remote {
  start(seed: number): Promise<void>;
  step(frames: number): Promise<void>;
  /** Steps until `test` holds, and returns whether it came to. */
  stepUntil(test: (app: Application) => unknown, frames: number): Promise<boolean>;
  call(fn: (app: Application) => unknown): unknown;
  /** Disposes of the application. What it leaves behind becomes a fault. */
  dispose(): Promise<void>;
  /** What has happened since the last call. */
  takeNews(): { scenes: string[]; faults: string[] };
}

/** Runs in the page, so it stands alone. */
export function createRemote(
  createGame: (options: AppOptions) => Application | Promise<Application>,
  gl: GlWatch,
): Remote {
  const FRAME = 1 / 60;
  const scenes: string[] = [];
  const faults: string[] = [];
  let app: Application;

  // A whole task, so that awaited code and finished downloads continue between frames, as they do in a running game.
  const channel = new MessageChannel();
  const nextTask = (): Promise<unknown> =>
    new Promise((resolve) => {
      channel.port1.addEventListener("message", resolve, { once: true });
      channel.port2.postMessage(0);
    });
  channel.port1.start();

  return {
    async start(seed) {
      const canvas = document.querySelector("canvas") as HTMLCanvasElement;
      if (typeof createGame === "function") app = await createGame({ canvas, seed, loop: "manual" });
      if (typeof app?.step !== "function") {
        throw new Error("The entry must default-export createGame(options), which returns the Application.");
      }
      app.on("error", (error) => faults.push(`${error.code}: ${error.message}`));
      app.scenes.on("activate", ({ name }) => scenes.push(name));
      // A failure to start is an error event too.
      await app.start().catch((error) => faults.length > 0 || faults.push(String(error)));
      // The canvas learns its size when the page is first laid out.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    },
    async step(frames) {
      for (let frame = 0; frame < frames && faults.length === 0; frame++) {
        app.step(FRAME);
        await nextTask();
      }
    },
    async stepUntil(test, frames) {
      for (let frame = 0; !(await test(app)); frame++) {
        if (frame >= frames || faults.length > 0) return false;
        // No faster than real time, or the frames would run out while a download is still under way.
        const paced = new Promise((resolve) => setTimeout(resolve, FRAME * 1000));
        app.step(FRAME);
        await paced;
      }
      return true;
    },
    call: (fn) => fn(app),
    async dispose() {
      app.dispose();
      await nextTask();
      const left = Object.entries(gl.liveObjects()).map(([kind, count]) => `${count} ${kind}`);
      if (left.length > 0) faults.push(`GL objects left after dispose(): ${left.join(", ")}`);
    },
    takeNews: () => ({
      scenes: scenes.splice(0),
      faults: [...faults.splice(0), ...gl.takeErrors().map((name) => `GL error ${name}`)],
    }),
  };
}
