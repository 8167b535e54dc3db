/** Runs in the page of one engine: starts its work, steps it and times it. The page has it as `harness`. */
import type { Subject, Work } from "./work.js";

/** "main" is main-thread time with draws and clears stubbed and uploads kept. "whole" ends with reading a pixel. */
export type Mode = "main" | "whole";

const DRAWS = /^(clear|draw(Arrays|Elements)(Instanced(ANGLE)?)?)$/;
const pixel = new Uint8Array(4);
let subject: Subject;
let isStubbed = false;

/** Done before any engine loads, since some keep bound copies of these methods. */
function wrapDraws(holder: object): void {
  const methods = holder as Record<string, (...args: unknown[]) => void>;
  for (const name of Object.getOwnPropertyNames(holder).filter((key) => DRAWS.test(key))) {
    const original = methods[name];
    // Named arguments, because a rest array would count as the engine's allocation.
    methods[name] = function (this: unknown, a, b, c, d, e): void {
      if (!isStubbed) original.call(this, a, b, c, d, e);
    };
  }
}

function wrapExtensions(): void {
  const prototype: { getExtension(name: string): object | null } = WebGLRenderingContext.prototype;
  const { getExtension } = prototype;
  prototype.getExtension = function (name: string): object | null {
    const extension = getExtension.call(this, name);
    if (extension && name === "ANGLE_instanced_arrays") wrapDraws(Object.getPrototypeOf(extension));
    return extension;
  };
}

/** Waits until the renderer has done all that it was asked. */
function finish(): void {
  const { gl } = subject;
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

const harness = {
  /** Returns the milliseconds from the start of the script, once downloaded, to the end of its first frame. */
  async open(url: string, count: number, drawsFirstFrame: boolean): Promise<number> {
    const response = await fetch(url);
    if (!response.ok) throw new Error(await response.text());
    const script = URL.createObjectURL(await response.blob());
    isStubbed = !drawsFirstFrame;
    const start = performance.now();
    subject = await ((await import(script)).default as Work)(count);
    await subject.frame();
    finish();
    return performance.now() - start;
  },

  /** The milliseconds of each frame, for `budget` milliseconds and at least `least` frames. */
  async time(mode: Mode, budget: number, least = 1): Promise<number[]> {
    const times: number[] = [];
    const end = performance.now() + budget;
    isStubbed = mode === "main";
    do {
      const start = performance.now();
      const pending = subject.frame();
      if (pending instanceof Promise) await pending;
      const sent = performance.now();
      finish();
      times.push((mode === "main" ? sent : performance.now()) - start);
    } while (times.length < least || performance.now() < end);
    return times;
  },

  /** Draws the next frame, and returns its RGBA bytes as a data URL. */
  async picture(): Promise<string> {
    const { gl } = subject;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const bytes = new Uint8Array(width * height * 4);
    isStubbed = false;
    await subject.frame();
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const error = gl.getError();
    if (error) throw new Error(`WebGL error ${error}`);
    if (gl.getParameter(gl.SAMPLES)) throw new Error("The canvas is multisampled");
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([bytes]));
    await new Promise((resolve) => reader.addEventListener("load", resolve));
    return reader.result as string;
  },

  /** Runs a frame on each animation frame, for `frames` of them or else until the background work is over. */
  async play(frames?: number): Promise<void> {
    let isOver = false;
    const background = frames ? undefined : subject.background?.().finally(() => (isOver = true));
    isStubbed = false;
    for (let frame = 0; frames ? frame < frames : !isOver; frame++) {
      await new Promise(requestAnimationFrame);
      console.timeStamp("frame");
      subject.frame();
    }
    await background;
  },

  /** The bare frame with draws stubbed, for the heap profiler. */
  stubbedFrame(): () => unknown {
    isStubbed = true;
    return subject.frame;
  },

  renderer(): string {
    const { gl } = subject;
    return gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  },
};

export type Harness = typeof harness;

wrapDraws(WebGLRenderingContext.prototype);
wrapDraws(WebGL2RenderingContext.prototype);
wrapExtensions();
Object.assign(globalThis, { harness });
