import { Application, type Graphics, Scene } from "../index.js";
import type { AnyTransition } from "../render/transition.js";

export interface ChangeRig {
  readonly app: Application;
  readonly gl: WebGL2RenderingContext;
  readonly errors: string[];
  /** Asks for whichever of the two scenes is not active. */
  change(transition?: AnyTransition, behaviour?: "unload-after" | "unload-first"): Promise<string>;
}

/** For tests: a manual application of 48×32 with two scenes whose pictures have no symmetry. "main" is on screen. */
export async function changeRig(canvas: HTMLCanvasElement): Promise<ChangeRig> {
  class First extends Scene {
    override draw(g: Graphics): void {
      g.rect(0, 0, 48, 32, "#c83214");
      g.rect(3, 2, 17, 9, "#fadc28");
      g.circle(33, 21, 8, "#501e3c");
    }
  }
  class Second extends Scene {
    override draw(g: Graphics): void {
      g.rect(0, 0, 48, 32, "#1450b4");
      g.circle(14, 19, 10, "#28dc8c");
    }
    override drawUi(g: Graphics): void {
      g.rect(28, 3, 15, 6, "#ffffff80");
    }
  }
  const app = new Application({ canvas, width: 48, height: 32, pixelRatio: 1, loop: "manual" });
  const errors: string[] = [];
  app.on("error", (error) => errors.push(`${error.code}: ${error.message}`));
  app.scenes.register("main", First).register("second", Second);
  await app.start();
  app.step(0);
  return {
    app,
    errors,
    gl: app.gpu.gl as WebGL2RenderingContext,
    change: (transition, behaviour) =>
      app.scenes.loadAndActivate(app.scenes.active?.name === "main" ? "second" : "main", { transition, behaviour }),
  };
}
