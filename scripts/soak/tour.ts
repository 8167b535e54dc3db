// The page's side of the browser soak.
import * as engine from "../../engine/index.js";
import type { PageHelpers } from "../test/page-kit.js";
import { type Game, Home, Overlay, Room, Waiting } from "./scenes.js";
import { BAD_FILES, COLORS, SLOW_FILES } from "./site.js";

const SIZE = { width: 32, height: 24 };
const MOST_FRAMES_A_CHANGE = 5000;
const DURATION = { duration: 0.1 };
const TRANSITIONS = [
  engine.fade,
  engine.crossfade,
  engine.slide,
  engine.wipe,
  engine.iris,
  engine.dissolve,
  engine.pixelate,
];
const LOSS_MOMENTS = ["idle", "loading", "transition"] as const;

export interface Survey {
  faults: string[];
  objects: Record<string, number>;
  listeners: string[];
  nodes: number;
  picture: Uint8Array;
}

/** A game that wanders from scene to scene at random, and checks where each change leaves it. */
export class Tour {
  /** How often each thing has happened. */
  readonly counts: Record<string, number> = {};
  readonly app: engine.Application<Game>;
  readonly #faults: string[] = [];
  readonly #kit: PageHelpers;
  readonly #canvas: HTMLCanvasElement;
  /** Compiling takes far longer than a change under software rendering, so most changes use one of these. */
  readonly #compiled: engine.AnyTransition[];
  readonly #random: engine.Random;

  constructor(kit: PageHelpers, seed: number) {
    this.#random = new engine.Random(seed);
    this.#kit = kit;
    this.#canvas = kit.canvas();
    this.app = new engine.Application<Game>({
      ...SIZE,
      canvas: this.#canvas,
      loop: "manual",
      scale: "stretch",
      loading: "waiting",
      retries: 0,
      seed,
    });
    this.app.scenes
      .register("main", Home)
      .register("room", Room)
      .register("overlay", Overlay)
      .register("waiting", Waiting);
    this.#compiled = [engine.fade(DURATION), engine.crossfade(DURATION)].map((transition) => {
      const prepared = transition.prepare?.(this.app.gpu);
      return { ...transition, prepare: () => prepared };
    });
    this.app.on("error", ({ code, message }) => {
      if (BAD_FILES.some((file) => message.includes(file))) this.#count(code);
      else this.#faults.push(message);
    });
  }

  get #gl(): WebGL2RenderingContext {
    return this.app.gpu.gl as WebGL2RenderingContext;
  }

  /** Completes `changes` more, and leaves another in its transition for whatever comes next. */
  async wander(changes: number): Promise<void> {
    const goal = (this.counts.changes ?? 0) + changes;
    while ((this.counts.changes ?? 0) < goal) await this.#change();
    await this.#checkSize();
    await this.#begin(this.#random.pick(this.#compiled), 1);
  }

  /** Loses and restores the context: in turn while idle, loading and in a transition. */
  async loseContext(): Promise<void> {
    const { scenes } = this.app;
    await this.#finish(this.#track(scenes.loadAndActivate("room", { args: { file: "green.png" } })));
    const moment = LOSS_MOMENTS[(this.counts.losses ?? 0) % LOSS_MOMENTS.length];
    const file = moment === "loading" ? SLOW_FILES[0] : "red.png";
    const options = { args: { file }, transition: engine.crossfade({ duration: 0.5 }) };
    const behaviour = this.#random.chance(0.5) ? "unload-first" : "unload-after";
    const before = scenes.active;
    const change = moment === "idle" ? undefined : scenes.loadAndActivate("room", { ...options, behaviour });
    this.app.step(0.05);
    while (moment === "transition" && (scenes.active === before || scenes.active?.name !== "room"))
      await this.#frames(1);
    await this.#kit.loseContext(this.#gl);
    await this.#frames(2);
    await this.#kit.restoreContext(this.#gl);
    await this.#finish(change && this.#track(change));
    this.#count("losses");
    this.#checkPicture();
  }

  /** Goes back to the first scene at the first size, lets everything settle, and says what there is. */
  async rest(): Promise<Survey> {
    await this.#finish(this.app.scenes.loadAndActivate("main"));
    this.app.scenes.unload("room");
    this.#resize(SIZE.width, SIZE.height);
    await this.#checkSize();
    for (let i = 0; i < 12; i++) this.app.step(0.25);
    return {
      faults: this.#faults,
      objects: this.#kit.liveGlObjects(),
      listeners: this.#kit.listeners(),
      nodes: engine.Stage.liveNodes(this.app),
      picture: this.#kit.pixels(this.#gl),
    };
  }

  async #change(): Promise<void> {
    const { scenes } = this.app;
    const random = this.#random;
    const transition = this.#random.chance(0.02) ? random.pick(TRANSITIONS)(DURATION) : random.pick(this.#compiled);
    const file = random.pick(
      this.#random.chance(0.05) ? BAD_FILES : this.#random.chance(0.03) ? SLOW_FILES : Object.keys(COLORS),
    );
    const options = { args: { file }, transition };
    const way = random.range(0, 1);
    if (way > 0.95) await this.#begin(transition, random.range(1, 4));
    else if (way > 0.9) scenes.preload("room", { args: { file: random.pick(SLOW_FILES) } });

    const isInRoom = scenes.active instanceof Room && !scenes.isChanging;
    if (way < 0.1 && isInRoom) {
      scenes.push("overlay", { transition });
      await this.#finish();
      this.#count("changes");
      await this.#finish(this.#track(scenes.pop({ transition })));
    } else if (way < 0.3 && isInRoom) await this.#finish(this.#track(scenes.restart({ transition })));
    else {
      const behaviour = way < 0.55 ? "unload-first" : "unload-after";
      const outcome = await this.#finish(this.#track(scenes.loadAndActivate("room", { ...options, behaviour })));
      if ((outcome === "failed") !== BAD_FILES.includes(file))
        this.#faults.push(`A change to ${file} ended as ${outcome}`);
      if (SLOW_FILES.includes(file)) this.#count("slow downloads");
    }
    if (this.#random.chance(0.1)) this.#checkPicture();
  }

  /** Starts a change that the next one overtakes, while it loads or in its transition. */
  async #begin(transition: engine.AnyTransition, frames: number): Promise<void> {
    const args = { file: this.#random.pick(Object.keys(COLORS)) };
    this.#track(this.app.scenes.loadAndActivate("room", { args, transition }));
    await this.#frames(frames);
  }

  async #checkSize(): Promise<void> {
    // The browser reports a new size only when it renders.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    this.app.step(0);
    const { clientWidth, clientHeight, width, height } = this.#canvas;
    if (Math.abs(width - clientWidth * devicePixelRatio) < 1 && Math.abs(height - clientHeight * devicePixelRatio) < 1)
      return;
    this.#faults.push(
      `A ${clientWidth}×${clientHeight} canvas has a ${width}×${height} buffer at ratio ${devicePixelRatio}`,
    );
  }

  #checkPicture(): void {
    const { active } = this.app.scenes;
    if (!(active instanceof Room)) return;
    this.app.step(0);
    const gl = this.#gl;
    const seen = this.#kit.pixel(gl, gl.drawingBufferWidth / 2, gl.drawingBufferHeight / 2);
    const expected = COLORS[active.args.file.replace("slow/", "")];
    if (`${seen}` !== `${expected}`) this.#faults.push(`${active.args.file} shows as ${seen}`);
    this.#count("pictures checked");
  }

  #track(change: Promise<string>): Promise<string> {
    return change.then(
      (outcome) => {
        this.#count(outcome === "activated" ? "changes" : outcome);
        return outcome;
      },
      () => "failed",
    );
  }

  async #finish(change?: Promise<string>): Promise<string | undefined> {
    const { scenes } = this.app;
    for (let frame = 0; scenes.isChanging; frame++) {
      if (frame > MOST_FRAMES_A_CHANGE) throw new Error(`A change never ended. Faults: ${this.#faults}`);
      if (this.#random.chance(0.02)) this.#resize(this.#random.range(8, 48), this.#random.range(8, 48));
      this.app.step(0.05);
      this.#count("frames");
      // Frames come slowly while a file is on its way, as they would on a screen.
      if (scenes.isChanging && scenes.progress < 1)
        await (frame < 4 ? nextTask() : new Promise((go) => setTimeout(go, 4)));
    }
    return change;
  }

  async #frames(count: number): Promise<void> {
    for (let i = 0; i < count; i++) {
      this.app.step(0.05);
      this.#count("frames");
      await nextTask();
    }
  }

  #resize(width: number, height: number): void {
    Object.assign(this.#canvas.style, { width: `${Math.round(width)}px`, height: `${Math.round(height)}px` });
    this.#count("resizes");
  }

  #count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }
}

/** Without the 4 ms that nested timers take. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => Object.assign(port1, { onmessage: resolve })).finally(() => port1.close());
}
