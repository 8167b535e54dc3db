import type { Application, Scene } from "greenroom-engine";
import { HEIGHT, WIDTH } from "../rules/field.js";
import fragment from "./sky.glsl";

/** The colour of the aurora. It belongs to the application, so any scene can change it. */
export class Aurora {
  readonly tint = { r: 0.15, g: 0.85, b: 0.7 };
  readonly #app: Application;

  constructor(app: Application) {
    this.#app = app;
  }

  turn(tint: Aurora["tint"]): void {
    this.#app.tweens.to(this.tint, tint, { duration: 1.5 });
  }
}

/**
 * The title makes the sky, and it goes on drawing behind every other scene once the title has been destroyed. The next
 * title's takes its place, because it has the same name.
 */
export function createSky(scene: Scene): void {
  const pass = scene.gpu.pass({ fragment, name: "sky.glsl" });
  const { tint } = scene.app.use(Aurora);
  const rgb = new Float32Array(3);
  const size = new Float32Array(2);
  scene.createPipeline({
    name: "sky",
    priority: -1,
    persistent: true,
    draw: ({ time, logical }) => {
      rgb[0] = tint.r;
      rgb[1] = tint.g;
      rgb[2] = tint.b;
      size[0] = logical.width / WIDTH;
      size[1] = logical.height / HEIGHT;
      pass.set("size", size);
      pass.set("tint", rgb);
      pass.set("time", time);
      pass.draw();
    },
  });
}
