// The page's side of the Vite plugin, which puts these calls into a game's modules.
import type { ViteHotContext } from "vite/types/hot.d.ts";
import type { Application } from "../../app/application.js";
import { messageOf } from "../../core/error.js";
import * as engine from "../../index.js";
import type { Class, Evaluate } from "./class-members.js";
import { Client } from "./client.js";
import { SCOPE, VITE_EVENTS } from "./protocol.js";

type Exports = Record<string, (...args: unknown[]) => unknown>;

/** What lasts from one version of a module to the next. */
interface Lasting {
  /** The latest of each exported function, which the rest of the page may call through an older one. */
  functions?: Exports;
}

/** How the running game came to be. */
interface Origin {
  readonly app: Application;
  readonly module: Lasting;
  /** The call that made it, unless the module's top level did. */
  readonly call?: { name: string; args: unknown[] };
}

interface Page {
  readonly client: Client;
  /** The paths of the files saved since the last reload. */
  readonly saved: Set<string>;
  /** Calls of exported functions that are under way. */
  calls: number;
  origin?: Origin;
  /** Of the update under way. */
  timestamp?: number;
}

let shaders: Record<string, string> | undefined;
let page: Page | undefined;

/** Hears the text of a shader, each time that its module runs. */
export function noteShader(id: string, text: unknown): void {
  if (typeof text !== "string") return;
  shaders = { ...shaders, [id]: text };
  page?.client.learnShaders(shaders);
}

/** A script has failed as the page loaded. */
export function failStart(hot: ViteHotContext, thrown: unknown): void {
  const { client } = openPage(hot);
  if (client.hasStarted) return;
  client.overlay.show(messageOf(thrown));
  hot.on("vite:beforeUpdate", ({ updates }) => updates.length > 0 && location.reload());
}

function openPage(hot: ViteHotContext): Page {
  if (page) return page;
  page = { client: new Client(new Set(Object.values(engine)), scopeOf), saved: new Set(), calls: 0 };
  page.client.learnShaders(shaders ?? {});
  hot.send(VITE_EVENTS.connected);
  return page;
}

/**
 * One version of a module that may make the game. If it did, an update is followed by making the game again in the same
 * way, on the running application, and the rest of the page is left alone. If not, Vite takes the update further.
 */
export class Maker {
  readonly #hot: ViteHotContext;
  readonly #url: string;
  readonly #page: Page;
  readonly #lasting: Lasting;
  readonly #functions: Exports = {};
  readonly #appBefore: Application | undefined;
  /** Hands the next version to the reload that waits for it. */
  #deliver: ((next: Exports | undefined) => void) | undefined;

  constructor(hot: ViteHotContext, url: string) {
    const state = openPage(hot);
    this.#hot = hot;
    this.#url = url;
    this.#page = state;
    this.#lasting = hot.data;
    this.#appBefore = state.client.app;
    state.client.beginFirstRun();
    hot.on(VITE_EVENTS.saved, (path: string) => state.saved.add(path));
    hot.on("vite:beforeUpdate", ({ updates }) => {
      state.timestamp = updates[0]?.timestamp;
    });
    hot.dispose(() => this.#beginReload());
  }

  /** Gives what the module is to export in the place of `value`. */
  wrap(name: string, value: Exports[string]): unknown {
    if (typeof value !== "function" || /^class\b/.test(`${value}`)) return value;
    this.#functions[name] = value;
    return new Proxy(value, { apply: (_, self, args) => this.#call(name, self, args) });
  }

  /** The module's top level has run. */
  end(): void {
    const { client, origin } = this.#page;
    const { app } = client;
    this.#lasting.functions = this.#functions;
    // One that is yet to be started is being set up by code that would not run again.
    const isOurs = app && app !== this.#appBefore && app !== origin?.app && client.hasStarted;
    if (isOurs) this.#page.origin = { app, module: this.#lasting };
  }

  /** Vite has run the next version, and gives nothing if that failed. */
  accept(next: Exports | undefined): void {
    if (this.#deliver) this.#deliver(next);
    else this.#hot.invalidate("it did not make the running game");
    this.#deliver = undefined;
  }

  #call(name: string, self: unknown, args: unknown[]): unknown {
    const state = this.#page;
    const { client } = state;
    const before = client.app;
    // Two games of one module cannot both be the page's, so neither is reloaded in place.
    if (before && state.origin?.module === this.#lasting && state.origin.call?.name === name) state.origin = undefined;
    const isOutermost = state.calls++ === 0;
    if (isOutermost) client.beginFirstRun();
    const done = (): void => {
      const { app } = client;
      state.calls--;
      if (!isOutermost || !app || app === before) return;
      state.origin = { app, module: this.#lasting, call: { name, args } };
      client.endFirstRun();
    };
    let result: unknown;
    try {
      result = Reflect.apply(this.#lasting.functions?.[name] ?? this.#functions[name], self, args);
    } finally {
      if (!(result instanceof Promise)) done();
    }
    return result instanceof Promise ? result.finally(done) : result;
  }

  /** Vite runs the next version when this resolves, which is once `new Application` will give the running one. */
  #beginReload(): Promise<void> | undefined {
    const { client, origin, saved } = this.#page;
    if (origin?.module !== this.#lasting || origin.app !== client.app || !origin.app.scenes.active) return undefined;
    const next = new Promise<Exports | undefined>((deliver) => {
      this.#deliver = deliver;
    });
    const changed = [...saved];
    saved.clear();
    return new Promise((proceed) => {
      const run = async (): Promise<void> => {
        proceed();
        // Vite keeps the error to itself, but a module that has failed fails again in the same way.
        if (!(await next)) await import(/* @vite-ignore */ this.#url.replace(/(\?.*)?$/, `?t=${this.#page.timestamp}`));
        if (origin.call) await this.#remake(origin.call);
      };
      client.follow(async () => ({ changed, run })).then(proceed);
    });
  }

  #remake({ name, args }: NonNullable<Origin["call"]>): unknown {
    const make = this.#lasting.functions?.[name];
    return make ? make(...args) : this.#hot.invalidate(`it no longer exports ${name}`);
  }
}

function scopeOf(type: Class): Evaluate | undefined {
  return Object.getOwnPropertyDescriptor(type, Symbol.for(SCOPE))?.value;
}
