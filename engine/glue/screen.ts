import type { Untyped } from "../app/host.js";
import { Scene } from "../app/scene.js";
import { GreenroomError } from "../core/error.js";
import type { GumNode } from "../gum/node.js";
import { type Assembly, type ClassOf, type GlueObjects, objectOf } from "./assembly.js";
import { concrete, type GlueCatalog } from "./catalog.js";
import { type Behaviour, Context } from "./context.js";
import type { GlueContext } from "./entity.js";
import { Interfaces } from "./interfaces.js";
import type { GlueValues } from "./members.js";
import type { GlueElement } from "./model.js";

type Unstated<Game> = 0 extends 1 & Game ? Untyped : undefined;

/** Extend this in a `Game`, and every screen's name is a scene. Add a key to give one screen its class and args. */
export interface GlueScreens {
  [name: `Screens\\${string}`]: GlueScreen;
}

/** @internal What a screen is to be built from. */
export interface ScreenSource {
  readonly project: GlueCatalog;
  readonly behaviour: Behaviour;
  readonly elementName: string;
}

/**
 * A scene built from data, with y up and the origin at the centre. Extend it to add behaviour. A subclass that has its own
 * `load()` awaits `super.load()` first.
 */
export class GlueScreen<Game = Untyped, Args = Unstated<Game>, Result = Unstated<Game>>
  extends Scene<Game, Args, Result>
  implements GlueValues
{
  #source: ScreenSource | undefined;
  #built: { assembly: Assembly; context: GlueContext } | undefined;

  /** @internal */
  static assign(screen: GlueScreen, source: ScreenSource): void {
    screen.#source = source;
  }

  get project(): GlueCatalog {
    return this.#origin.project;
  }

  get element(): GlueElement {
    return this.#ready.assembly.element;
  }

  get objects(): GlueObjects {
    return this.#ready.assembly.objects;
  }

  /** Spawns entities and finds assets. */
  get glue(): GlueContext {
    return this.#ready.context;
  }

  /** The Gum screen that it references; of several, the last. One that derives from another takes its place. */
  get gum(): GumNode {
    const { name } = this.element;
    const { top } = this.use(Interfaces);
    if (top) return top;
    throw new GreenroomError("NOT_LOADED", `${name} shows no Gum screen. Add one in Glue, or see its diagnostics.`);
  }

  /** Loads the assets and builds the screen, from the project as it is now. */
  override async load(): Promise<void> {
    const { project, behaviour, elementName } = this.#origin;
    const element = concrete(project.reading, "screens", elementName);
    const context = new Context(this as Scene, project.reading, behaviour);
    await context.load(element);
    const assembly = context.prepareScreen(element);
    this.#built = { assembly, context };
    context.buildScreen(assembly);
  }

  /** An object that must exist and be of that class. */
  object<T>(name: string, type: ClassOf<T>): T {
    return objectOf(this.#ready.assembly, name, type);
  }

  has(name: string): boolean {
    return this.#ready.assembly.variables.has(name);
  }

  /** A real member, else a variable that tunnels to an object, else stored data. `T` is not checked. */
  get<T = unknown>(name: string): T {
    return this.#ready.assembly.variables.get(name) as T;
  }

  set(name: string, value: unknown): void {
    this.#ready.assembly.variables.set(name, value);
  }

  /** The category is needed only where two have a state of that name. */
  enterState(state: string, category?: string): void {
    this.#ready.assembly.variables.enterState(state, category);
  }

  get #origin(): ScreenSource {
    if (this.#source) return this.#source;
    const message = `${this.constructor.name} has no Glue screen yet. Give it to the project under "screens", and use its data from load() on.`;
    throw new GreenroomError("NOT_LOADED", message);
  }

  get #ready(): { assembly: Assembly; context: GlueContext } {
    if (this.#built) return this.#built;
    throw new GreenroomError(
      "NOT_LOADED",
      `${this.#origin.elementName} has not been built. In load(), await super.load() first.`,
    );
  }
}
