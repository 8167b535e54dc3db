// The page's side of `greenroom dev`. It holds the engine, and runs each build of the game on the same application.
import { Application, type Internals } from "../../app/application.js";
import type { AppOptions } from "../../app/options.js";
import { messageOf } from "../../core/error.js";
import { Flight } from "../../testing/flight/flight.js";
import { GlueGuard } from "./glue-guard.js";
import { forgetFiles, repaint } from "./lasting-files.js";
import { LastingShaders } from "./lasting-shaders.js";
import { LiveApp } from "./live-app.js";
import { Overlay } from "./overlay.js";
import type { GameScript, Loan, News } from "./protocol.js";
import { StackRebuilder, until } from "./rebuild-stack.js";

/** A game that is forever changing scenes is reloaded all the same after this long. */
const PATIENCE_MS = 3000;

interface Running {
  live: LiveApp;
  rebuilder: StackRebuilder;
  shaders: LastingShaders;
  flight: Flight;
}

/** Runs the game, and follows the server's news from then on. */
export function connect(modules: Loan["modules"]): void {
  const client = new Client(modules);
  new EventSource(new URL("news", import.meta.url)).onmessage = ({ data }): void => client.hear(JSON.parse(data));
}

class Client {
  readonly #modules: Loan["modules"];
  readonly #overlay = new Overlay();
  readonly #glueGuard = new GlueGuard();
  readonly #styles = document.createElement("style");
  #running: Running | undefined;
  #latest: News | undefined;
  /** The files as the application last read them. */
  #files: News["files"] | undefined;
  #work = Promise.resolve();
  #isFirst = true;

  constructor(modules: Loan["modules"]) {
    this.#modules = modules;
  }

  hear(news: News): void {
    if (news.stamp === this.#latest?.stamp) return;
    this.#latest = news;
    this.#work = this.#work
      .then(() => this.#follow(news, () => this.#latest !== news))
      .catch((thrown) => this.#fail(thrown));
  }

  async #follow(news: News, isStale: () => boolean): Promise<void> {
    if (isStale()) return;
    this.#overlay.clear();
    if (news.error) return this.#overlay.show(news.error);
    // A library cannot be added to the running engine, but a new page has it.
    if (news.hosted.some((specifier) => !this.#modules[specifier])) return location.reload();
    const script = await fetchScript();
    if (!script || isStale()) return;
    const changed = Object.keys(news.files).filter((path) => this.#files && this.#files[path] !== news.files[path]);
    this.#files = news.files;
    if (changed.some((path) => path.endsWith(".html"))) this.#overlay.show("The page has changed. Reload it.");
    if (changed.some((path) => path.endsWith(".css"))) refreshStyles();
    this.#styles.textContent = news.styles;
    // Last in the body, where a build puts its link, so that the same rules win.
    if (news.styles) document.body.append(this.#styles);

    const deadline = performance.now() + PATIENCE_MS;
    await until(() => !this.#running?.live.app.scenes.isChanging || performance.now() > deadline);
    // A game that never started has nothing to keep.
    if (!this.#running?.live.app.scenes.active) {
      this.#running?.live.app.dispose();
      this.#running = undefined;
      return this.#run(script, news, isStale);
    }

    const { live, rebuilder, shaders, flight } = this.#running;
    flight.endForHotReload();
    const stale = forgetFiles(live.app, changed);
    shaders.learn(news.shaders);
    await this.#glueGuard.watch(async () => {
      await this.#run(script, news, isStale);
      return rebuilder.rebuild(isStale);
    });
    shaders.rebuild();
    await Promise.all(stale.map(repaint));
  }

  /** Evaluates a build, whose `new Application` gives the running one if there is one. */
  async #run(script: GameScript, news: News, isStale: () => boolean): Promise<void> {
    // Only the first application that has a canvas is the game's.
    const claim = (options: AppOptions): boolean => {
      if (options.canvas) Application.development = undefined;
      return Boolean(options.canvas);
    };
    Application.development = {
      reuse: (options) => (this.#running && claim(options) ? this.#running.live.beginRerun(options) : undefined),
      instrument: (internals, options) => claim(options) && this.#adopt(internals, options, news),
    };
    const isRerun = this.#running !== undefined;
    const ran = script({ modules: this.#modules, isFirst: this.#isFirst });
    if (isRerun) this.#glueGuard.distrust(ran);
    this.#isFirst = false;
    let isOver = false;
    let succeeded = false;
    try {
      // The first scene's load may never end, and the next save may be the cure.
      await Promise.race([ran, until(() => isOver || isStale())]);
      succeeded = true;
    } finally {
      isOver = true;
      this.#running?.live.endRun(succeeded);
    }
  }

  #adopt(internals: Internals, options: AppOptions, news: News): void {
    const { app } = internals;
    app.on("error", (error) => {
      this.#fail(error);
      this.#overlay.offer(flight);
    });
    const shaders = new LastingShaders(app.gpu.device);
    shaders.learn(news.shaders);
    const engine = new Set(Object.values(this.#modules).flatMap(Object.values));
    const rebuilder = new StackRebuilder(app);
    const live = new LiveApp(internals, options, engine, (message) => this.#overlay.show(message));
    const flight = Flight.begin(internals);
    this.#running = { live, rebuilder, shaders, flight };
    Object.assign(globalThis, { app });
  }

  #fail(thrown: unknown): void {
    console.error(thrown);
    this.#overlay.show(messageOf(thrown));
  }
}

/** A classic script, because the browser never lets go of a module. Gives nothing if the code has since broken. */
function fetchScript(): Promise<GameScript | undefined> {
  const element = Object.assign(document.createElement("script"), { src: new URL("game.js", import.meta.url).href });
  return new Promise<GameScript | undefined>((resolve, reject) => {
    element.onload = (): void => resolve(Reflect.get(element, "greenroomGame"));
    element.onerror = (): void => reject(new Error("The game's code could not be fetched. Is greenroom dev running?"));
    document.head.append(element);
  }).finally(() => element.remove());
}

function refreshStyles(): void {
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")) {
    const url = new URL(link.href);
    url.searchParams.set("saved", String(Date.now()));
    if (url.origin === location.origin) link.href = url.href;
  }
}
