import { Application } from "../app/application.js";
import type { AppOptions } from "../app/options.js";
import { Scene } from "../app/scene.js";
import type { GreenroomError } from "../core/error.js";
import type { Texture, TextureFilter } from "../gl/texture.js";
import type { Graphics } from "../graphics/graphics.js";
import { Stage } from "./stage.js";

const COLORS: Record<string, number[]> = {
  ".": [0, 0, 0, 255],
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  y: [255, 255, 0, 255],
  w: [255, 255, 255, 255],
  _: [0, 0, 0, 0],
};

/** For this folder's tests: a running scene with a stage, on a canvas if there is a page. Pictures are rows of letters. */
export class Theatre {
  readonly app: Application;
  readonly errors: GreenroomError[] = [];
  readonly canvas: HTMLCanvasElement | undefined;
  scene!: Scene;
  stage!: Stage;

  static async open(width = 64, height = 64, options: AppOptions = {}): Promise<Theatre> {
    const theatre = new Theatre({ width, height, ...options });
    await theatre.app.start();
    theatre.scene = theatre.app.scenes.active as Scene;
    theatre.stage = theatre.scene.use(Stage);
    return theatre;
  }

  constructor(options: AppOptions) {
    this.canvas = globalThis.document?.body.appendChild(document.createElement("canvas"));
    this.app = new Application({ canvas: this.canvas, loop: "manual", pixelRatio: 1, ...options });
    this.app.on("error", (error) => this.errors.push(error));
    this.app.scenes.register("main", Scene).register("other", Scene);
  }

  get gl(): WebGL2RenderingContext {
    return this.app.gpu.gl as WebGL2RenderingContext;
  }

  get codes(): string[] {
    return this.errors.map((error) => error.code);
  }

  texture(rows: string[], filter: TextureFilter = "nearest"): Texture {
    const data = Uint8Array.from([...rows.join("")].flatMap((letter) => COLORS[letter]));
    return this.scene.gpu.texture({ width: rows[0].length, height: rows.length, data, filter });
  }

  /** Runs a frame and gives its RGBA bytes, bottom row first. */
  shot(dt = 0): Uint8Array {
    this.app.step(dt);
    const { gl } = this;
    const bytes = new Uint8Array(gl.canvas.width * gl.canvas.height * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, gl.canvas.width, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  }

  /** Runs a frame and gives it in letters, with a space between rows and "?" for any other colour. */
  picture(dt = 0): string {
    const bytes = this.shot(dt);
    const { width, height } = this.gl.canvas;
    const letters = new Map(Object.entries(COLORS).map(([letter, rgba]) => [rgba.join(), letter]));
    const letter = (at: number): string => letters.get(bytes.subarray(at * 4, at * 4 + 4).join()) ?? "?";
    const row = (y: number): string => Array.from({ length: width }, (_, x) => letter(y * width + x)).join("");
    return Array.from({ length: height }, (_, y) => row(height - 1 - y)).join(" ");
  }

  /** Draws the stage, then `paint` in its place. Gives how many pixels are lit, and the greatest difference in a byte. */
  compare(paint: (g: Graphics) => void): { lit: number; worst: number } {
    const staged = this.shot();
    this.stage.pipeline.enabled = false;
    const direct = this.scene.createPipeline({ draw: ({ g }) => paint(g) });
    const painted = this.shot();
    direct.dispose();
    this.stage.pipeline.enabled = true;
    const result = { lit: 0, worst: 0 };
    for (let i = 0; i < staged.length; i++) {
      if (i % 4 === 0 && staged[i] + staged[i + 1] + staged[i + 2]) result.lit++;
      result.worst = Math.max(result.worst, Math.abs(staged[i] - painted[i]));
    }
    return result;
  }
}
