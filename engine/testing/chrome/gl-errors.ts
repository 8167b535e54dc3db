import type { Pipeline } from "../../render/pipeline.js";
import { PipelineRenderer } from "../../render/pipeline-renderer.js";
import type { Fault, Origin } from "../protocol.js";
import type { Rig } from "../runner/rig.js";
import { type Method, wrap } from "../runner/wrap.js";
import type { GlWatch } from "./gl-watch.js";

/** How many calls of each method are checked one by one: for a pipeline, and for the code of a scene outside any. */
const CHECKED_IN_PIPELINE = 4;
const CHECKED_OUTSIDE = 32;
/** Of the calls between two checks, how many have their caller noted, and how many frames reach that caller. */
const MOST_NOTED = 200;
const NOTED_FRAMES = 5;

/**
 * Finds the call and the pipeline behind each GL error. Asking for errors waits for the GPU process, so only the first
 * few calls of each method are checked one by one, which covers most code that runs once. The rest are checked a
 * pipeline at a time, and an error among them is pinned down by drawing the frame again. If it does not come again,
 * its fault lists the calls since the check before.
 */
export class GlErrors {
  readonly #watch: GlWatch;
  readonly #rig: Rig;
  readonly #addFault: (fault: Fault) => void;
  /** By pipeline or scene, then by method. */
  readonly #checked = new WeakMap<object, Map<string, number>>();
  /** The faults that lack a call, by their text. */
  readonly #vague = new Map<string, Fault>();
  #pipeline: Pipeline | undefined;
  /** Stands for all that runs outside pipelines, until another scene is loaded. */
  #outside = {};
  /** The calls since the last check. A stack is cheap until it is read. */
  readonly #unchecked: { method: string; site?: Error }[] = [];
  #isRedrawing = false;

  /** It wraps methods for the life of the application. */
  constructor(watch: GlWatch, rig: Rig, addFault: (fault: Fault) => void) {
    this.#watch = watch;
    this.#rig = rig;
    this.#addFault = addFault;
    const { seams } = rig.parts.director.context;
    const { onLoad } = seams;
    seams.onLoad = (actor): void => {
      this.#checkRest();
      this.#outside = {};
      onLoad?.(actor);
    };
    const gl = WebGL2RenderingContext.prototype;
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
      if (typeof value !== "function" || /^(constructor|getError|isContextLost)$/.test(name)) continue;
      rig.app.own(wrap(gl, name, (real, self, args) => this.#call(name, real, self, args)));
    }
    rig.app.own(wrap(PipelineRenderer.prototype, "draw", (real, self, args) => this.#draw(real, self, args)));
  }

  /** Checks what is left, between frames. */
  settle(): void {
    // The calls of an extension are not wrapped, so it asks in any case.
    this.#check();
    if (this.#vague.size > 0 && !this.#rig.app.disposed) {
      this.#isRedrawing = true;
      this.#rig.parts.frames.drawAgain();
      this.#check();
      this.#isRedrawing = false;
    }
    this.#vague.clear();
  }

  #call(name: string, real: Method, gl: unknown, args: unknown[]): unknown {
    if (!this.#isRedrawing && !this.#spendCheck(name)) {
      const limit = Error.stackTraceLimit;
      Error.stackTraceLimit = NOTED_FRAMES;
      this.#unchecked.push({ method: name, site: this.#unchecked.length < MOST_NOTED ? new Error() : undefined });
      Error.stackTraceLimit = limit;
      return real.apply(gl, args);
    }
    this.#checkRest();
    const result = real.apply(gl, args);
    this.#check(name);
    return result;
  }

  #draw(real: Method, renderer: unknown, args: unknown[]): unknown {
    const outer = this.#pipeline;
    this.#checkRest();
    this.#pipeline = args[0] as Pipeline;
    try {
      return real.apply(renderer, args);
    } finally {
      this.#checkRest();
      this.#pipeline = outer;
    }
  }

  #spendCheck(method: string): boolean {
    const caller = this.#pipeline ?? this.#outside;
    const counts = this.#checked.get(caller) ?? new Map<string, number>();
    const count = counts.get(method) ?? 0;
    if (count >= (this.#pipeline ? CHECKED_IN_PIPELINE : CHECKED_OUTSIDE)) return false;
    this.#checked.set(caller, counts.set(method, count + 1));
    return true;
  }

  #checkRest(): void {
    if (this.#unchecked.length > 0) this.#check();
  }

  /** `call` is the method that has just run, if no other has since the last check. */
  #check(call?: string): void {
    const unchecked = this.#unchecked.splice(0);
    for (const error of this.#watch.takeErrors()) {
      const text = `GL error ${error} ${this.#where()}.`;
      const fault: Fault = call
        ? { text: `GL error ${error} from ${call}() ${this.#where()}.`, stack: new Error().stack }
        : { text, calls: unchecked.map(({ method, site }): Origin => ({ kind: method, stack: site?.stack ?? "" })) };
      if (!this.#isRedrawing) {
        this.#addFault(fault);
        if (!call && !this.#vague.has(text)) this.#vague.set(text, fault);
      } else if (call) {
        Object.assign(this.#vague.get(text) ?? {}, fault, { calls: undefined });
        this.#vague.delete(text);
      }
    }
  }

  #where(): string {
    const pipeline = this.#pipeline;
    if (pipeline)
      return `in ${pipeline.what[0].toLowerCase()}${pipeline.what.slice(1)} of ${pipeline.home.owner.label}`;
    const loading = [...this.#rig.actors].filter(({ owner }) => owner.isLoading).map(({ owner }) => owner.label);
    const top = this.#rig.parts.director.stack.actors.at(-1);
    const scenes = [loading.length > 0 && `${loading.join(" and ")} loading`, top && `${top.owner.label} on top`];
    return ["outside any pipeline", ...scenes.filter(Boolean).map((state) => `with ${state}`)].join(", ");
  }
}
