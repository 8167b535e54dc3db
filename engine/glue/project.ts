import type { Application } from "../app/application.js";
import type { Untyped } from "../app/host.js";
import type { AppOptions } from "../app/options.js";
import type { Scene } from "../app/scene.js";
import { cachedUrls, invalidate } from "../assets/cache.js";
import { concrete, GlueCatalog } from "./catalog.js";
import { Classes, checkClasses } from "./classes.js";
import { type Behaviour, Context } from "./context.js";
import type { DiagnosticOptions } from "./diagnostics.js";
import { type GlueContext, GlueEntity } from "./entity.js";
import type { FileOptions } from "./files/project-files.js";
import { INPUT, movementOf } from "./movement/controls.js";
import { bareType } from "./names.js";
import { GlueObject, type GlueObjectClass } from "./objects/object.js";
import { type Reading, readProject } from "./read/root.js";
import { GlueScreen, type GlueScreens } from "./screen.js";

/** A class for any screen, and for those that `Game` names, the class that it names. */
export type ScreenClasses<Game> = Readonly<Record<string, (new () => GlueScreen) | undefined>> & {
  readonly [Name in keyof Game as Name extends `Screens\\${string}` ? Name : never]?: new () => Game[Name];
};

/** The options of `loadGlueProject`. */
export interface GlueOptions<Game = GlueScreens> extends FileOptions, DiagnosticOptions {
  /** Subclasses of `GlueScreen` by Glue name. A base's class also serves the screens derived from it. */
  screens?: ScreenClasses<Game>;
  /** Subclasses of `GlueEntity`, likewise. */
  entities?: Readonly<Record<string, new () => GlueEntity>>;
  /** Subclasses of `GlueObject` by the name of a type, for further types or in place of built-in ones. */
  types?: Readonly<Record<string, GlueObjectClass>>;
}

/**
 * Reads a project without starting anything. Rejects only if the `.gluj` itself is unusable, or in strict mode. In
 * Node, with no `fetch` and no `http:` URL, files are the disk's.
 */
export async function loadGlueProject<Game = GlueScreens>(
  url: string | URL,
  options: GlueOptions<NoInfer<Game>> = {},
): Promise<GlueProject> {
  const screens = new Classes<GlueScreen>(GlueScreen, options.screens);
  const entities = new Classes<GlueEntity>(GlueEntity, options.entities);
  const types = new Map(
    checkClasses<GlueObjectClass>(options.types ?? {}, GlueObject).map(([name, type]) => [bareType(name), type]),
  );
  const read = async (files = options.files): Promise<Reading> => {
    const reading = await readProject(url, { ...options, files }, new Set(types.keys()));
    screens.check(reading, "screens");
    entities.check(reading, "entities");
    return reading;
  };
  return new GlueProject(await read(), { read, screens, entities, types, baseUrl: options.baseUrl });
}

/** @internal What `loadGlueProject` was given. */
export interface ProjectSetup extends Behaviour {
  read(files?: readonly string[]): Promise<Reading>;
  readonly screens: Classes<GlueScreen>;
  readonly baseUrl: AppOptions["baseUrl"];
}

/** A project that has been read, with the game's classes for it. It holds no resources, and can serve any application. */
export class GlueProject extends GlueCatalog {
  readonly #setup: ProjectSetup;
  #reloads = 0;

  /** @internal */
  constructor(reading: Reading, setup: ProjectSetup) {
    super(reading);
    this.#setup = setup;
  }

  /** For an `Application` of your own: the resolution, scaling, filter and controls, and the way to the project's files. */
  get appOptions(): AppOptions {
    const { width, height, filter, scale } = this.display;
    const input = this.entities.some(movementOf) ? INPUT : undefined;
    return {
      ...input,
      width,
      height,
      filter,
      scale,
      baseUrl: this.#setup.baseUrl,
      fetch: this.reading.files.fetch,
    };
  }

  /** A new scene for a screen, to register under any name with `{ create }`. Throws if it is unknown or abstract. */
  createScreen(name: string): GlueScreen {
    const element = concrete(this.reading, "screens", name);
    const screen = new (this.#setup.screens.classOf(element))();
    GlueScreen.assign(screen, { project: this, behaviour: this.#setup, elementName: element.name });
    return screen;
  }

  /** Registers each screen under its name, as the project spells it. */
  register(app: Application<Untyped>): void {
    for (const { name } of this.screens) this.#register(app, name);
  }

  /** For a hand-written scene's `load()`: loads the entities' assets into it, and turns its camera y up. */
  async loadInto(scene: Scene): Promise<GlueContext> {
    const context = new Context(scene, this.reading, this.#setup);
    await context.load();
    return context;
  }

  /**
   * Reads the project again, and restarts the application's topmost screen from it in mode `"hot-reload"`, which keeps its
   * args and saved state. If either fails it rejects, and the screen runs on. `files` replaces a listing that was given.
   */
  async reload(app?: Application<Untyped>, files?: readonly string[]): Promise<void> {
    const turn = ++this.#reloads;
    const reading = await this.#setup.read(files);
    if (turn !== this.#reloads) return;
    const before = this.screens;
    this.reading = reading;
    if (!app || app.disposed) return;
    const { scenes, assets } = app;
    const paths = cachedUrls(assets.cache).flatMap((url) => reading.files.pathOf(url) ?? []);
    for (const path of paths) invalidate(assets.cache, reading.files.urlOf(path));
    for (const { name } of before) if (scenes.has(name)) scenes.unload(name);
    for (const { name } of this.screens) if (!scenes.has(name)) this.#register(app, name);
    const running: GlueScreen | undefined = scenes.stack.findLast(
      (it) => it instanceof GlueScreen && it.project === this,
    );
    await running?.restart({ mode: "hot-reload" });
  }

  #register(app: Application<Untyped>, name: string): void {
    app.scenes.register(name, { create: () => this.createScreen(name) });
  }
}
