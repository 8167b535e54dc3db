import { digestOf } from "../core/digest.js";
import { GreenroomError } from "../core/error.js";
import { refuse } from "../core/validate.js";
import type { Context } from "./context.js";

type Class<Scene> = new () => Scene;

/** A scene's class, a factory, or a lazy import of a module whose default export is the class (or of the class). */
export type SceneSource<Scene> =
  Class<Scene> | { create: () => Scene } | { import: () => Promise<{ default: Class<Scene> } | Class<Scene>> };

/** The options of `register`. */
export interface RegisterOptions<Args> {
  /** `app.start()` loads it, and waits for it. Only for scenes that need no args. */
  preload?: undefined extends Args ? boolean : false;
  /** The part of the args that `load()` depends on. A load is reused for any args with an equal key. */
  loadKey?: (args: Args) => unknown;
}

/** A name, and the way to make instances for it. */
export class Registration {
  readonly name: string;
  readonly preload: boolean;
  readonly #loadKey: RegisterOptions<unknown>["loadKey"];
  readonly #context: Context;
  #source: SceneSource<unknown>;
  #fetching: Promise<void> | undefined;

  constructor(name: string, source: SceneSource<unknown>, options: RegisterOptions<unknown>, context: Context) {
    const { create, import: lazy } = Object(source) as { create?: unknown; import?: unknown };
    if (![source, create, lazy].some((maker) => typeof maker === "function")) {
      refuse(`The source of scene "${name}"`, source, "a class, { create } or { import }");
    }
    this.name = name;
    this.preload = options.preload ?? false;
    this.#loadKey = options.loadKey;
    this.#context = context;
    this.#source = source;
  }

  /** What must be equal for a load to be reused. Without a key that is the whole args, which are never stale. */
  keyOf(args: unknown): unknown {
    if (!this.#loadKey) return args;
    const { owner } = this.#context;
    const what = `The loadKey for scene "${this.name}"`;
    try {
      return owner.watch(what, this.#loadKey(args), true);
    } catch (thrown) {
      owner.reportOnce(what, thrown);
      return args;
    }
  }

  /** What loads with that key are filed under. */
  digestOf(key: unknown): string {
    return `${this.name} ${digestOf(key)}`;
  }

  /** Fetches the class if it is lazy and not here yet. A failure is not remembered. */
  fetch(): Promise<void> | undefined {
    const source = this.#source;
    if (this.#fetching || typeof source === "function" || "create" in source) return this.#fetching;
    const imported = this.#context.import(source);
    const arrived = (this.#context.seams.hold?.("import", this.name, imported) ?? imported).then((module) => {
      const type = typeof module === "function" ? module : module?.default;
      if (typeof type !== "function") {
        throw new GreenroomError("NOT_A_SCENE", "its import gave no class. Make the scene the default export.");
      }
      this.#source = type;
    });
    this.#fetching = arrived.finally(() => {
      this.#fetching = undefined;
    });
    return this.#fetching;
  }

  /** Call only once `fetch` has nothing left to do. */
  create(): unknown {
    const source = this.#source;
    if (typeof source === "function") return new source();
    return this.#context.owner.watch(
      `The factory for scene "${this.name}"`,
      (source as { create(): unknown }).create(),
    );
  }
}
