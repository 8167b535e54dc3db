import type { Internals } from "../../../app/application.js";
import type { GreenroomError } from "../../../core/error.js";
import { Stage } from "../../../stage/stage.js";
import { Widgets } from "../../../widgets/widgets.js";
import type { Fault, Origin } from "../../protocol.js";
import { serviceOf, tasksOf } from "../../runner/inspect.js";
import type { Rig } from "../../runner/rig.js";
import type { Census } from "../../types.js";
import { type Growth, STUCK_FRAMES, SUSPECT_RISES, type Trouble } from "../sight.js";

const LEAK_FIX = "Make them through a scene.";
const RETRY = "Let the player try again.";
/** The kinds of origin that are no GPU object of the engine's. */
const NOT_GPU = /^(asset|pipeline|node|entity|timer|widget)|listener$|\(GL\)$/;

/** One count, as seen on each arrival at one stack of scenes since it last fell. */
interface Series {
  readonly kind: string;
  readonly scene: string;
  readonly first: number;
  last: number;
  rises: number;
}

/** A service of the application, whose hook runs on every frame. */
class EachFrame {
  lateUpdate: (() => void) | undefined;
}

/** Watches a game for the faults that raise no error: counts that only grow, and progress that has come to an end. */
export class Lookout {
  arrivals = 0;
  readonly #rig: Rig;
  readonly #countHost: (() => Census) | undefined;
  readonly #series = new Map<string, Series>();
  /** The latest failed change when a scene was last entered. */
  #oldError: GreenroomError | undefined;
  #kind: Trouble["kind"] | undefined;
  #progress = 0;
  #since = 0;

  /** Make it before the game starts. */
  constructor(rig: Rig, countHost: (() => Census) | undefined) {
    const { app } = rig;
    this.#rig = rig;
    this.#countHost = countHost;
    for (const event of ["activate", "resume"] as const) app.scenes.on(event, ({ name }) => this.#onArrival(name));
    app.use(EachFrame).lateUpdate = (): void => this.#onFrame();
  }

  get growths(): Growth[] {
    const growing = [...this.#series].filter(([, { rises }]) => rises >= SUSPECT_RISES);
    const now = growing.length > 0 ? this.#count() : {};
    return growing.map(([name, { kind, scene, first, last, rises }]) => ({
      name,
      rises,
      excess: (now[kind] ?? 0) - first,
      message: `Leaked: ${rises} returns to scene "${scene}" raised ${kind} from ${first} to ${last}. ${LEAK_FIX}`,
    }));
  }

  get trouble(): Trouble | undefined {
    const kind = this.#kind;
    if (!kind) return undefined;
    const { queue, lastError, stack } = this.#rig.parts.director;
    const top = stack.top?.registration.name;
    const messages = {
      empty: `no scene is left. Give the application a fallback scene. ${lastError?.message ?? ""}`,
      loading: `the load of scene "${queue.first?.load?.registration.name}" does not end.`,
      failed: `scene "${top}" leads nowhere since a change failed. ${RETRY} ${lastError?.message}`,
    };
    return { kind, age: this.#rig.wakes.frame - this.#since, message: `Stuck: ${messages[kind].trim()}` };
  }

  /** The faults of that kind which show by now. `alive` says where the things that are alive were made. */
  verdict(suspect: "leak" | "stuck", alive: Origin[]): Fault[] {
    const { trouble, growths } = this;
    if (suspect === "stuck") return trouble && trouble.age >= STUCK_FRAMES ? [{ text: trouble.message }] : [];
    return growths.map(({ name, message }) => {
      const isGpu = name.includes("GPU");
      const isOfKind = ({ kind }: Origin): boolean =>
        isGpu ? !NOT_GPU.test(kind) : name.split(" at ")[0].includes(kind.slice(0, 4));
      return { text: message, origins: alive.filter(isOfKind) };
    });
  }

  #onFrame(): void {
    const { wakes, parts } = this.#rig;
    const { queue, stack, lastError, loadingScreen } = parts.director;
    const request = queue.first;
    const isEmpty = stack.isEmpty && !loadingScreen.isShown;
    const kind = request ? "loading" : isEmpty ? "empty" : lastError !== this.#oldError ? "failed" : undefined;
    const progress = request?.progress ?? 1;
    const isMoving = !!request && (progress !== this.#progress || wakes.pending.some((wake) => wake.isRead));
    if (kind !== this.#kind || isMoving) this.#since = wakes.frame;
    this.#kind = kind;
    this.#progress = progress;
  }

  #onArrival(scene: string): void {
    const { director } = this.#rig.parts;
    const stack = this.#rig.app.scenes.stack.map(({ name }) => name).join();
    this.arrivals++;
    this.#oldError = director.lastError;
    this.#since = this.#rig.wakes.frame;
    for (const [kind, count] of Object.entries(this.#count())) {
      const name = `${kind} at ${stack}`;
      const series = this.#series.get(name);
      if (!series || count < series.last) this.#series.set(name, { kind, scene, first: count, last: count, rises: 0 });
      else if (count > series.last) Object.assign(series, { last: count, rises: series.rises + 1 });
    }
  }

  #count(): Census {
    const listeners = Object.entries(this.#countHost?.() ?? {}).filter(([kind]) => kind.endsWith("listener"));
    return { ...countLasting(this.#rig.parts), ...Object.fromEntries(listeners) };
  }
}

/** What a live scene has made may grow with the play, so only pipelines and what the application owns are counted. */
function countLasting({ app, handles, director }: Internals): Census {
  const { owner, timeline } = handles;
  const tasks = tasksOf(timeline);
  const widgets = serviceOf(handles, Widgets);
  const listeners = [...director.context.events.listeners.values()];
  return {
    "the pipelines": app.compositor.pipelines.filter(({ isLive, isLeftBehind }) => isLive || isLeftBehind).length,
    "the listeners of app.scenes": listeners.reduce((sum, { size }) => sum + size, 0),
    "the application's timers, coroutines and tweens": tasks.filter((task) => task.owner === owner).length,
    "the application's GPU objects": app.stats.gpu.byOwner[owner.label]?.objects ?? 0,
    "the application's nodes": serviceOf(handles, Stage)?.nodeCount ?? 0,
    "the application's widgets": widgets ? Widgets.treeOf(widgets).byId.size : 0,
  };
}
