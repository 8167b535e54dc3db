import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Internals } from "../../app/application.js";
import type { SceneActor } from "../../app/scene-actor.js";
import type { Services } from "../../app/services.js";
import { GreenroomError } from "../../core/error.js";
import * as engine from "../../index.js";
import { engineFile } from "../../tooling/own-package.js";
import { isInside } from "../../tooling/paths.js";
import { CLASS_OF } from "../../world/factory.js";

type Class = new (...parameters: never[]) => object;

/** What a bundle tells of itself. */
export interface GameClasses {
  readonly url: string;
  /** Each class that it declares, by its variable. There is no value if its module has yet to run, or it is in a function. */
  declared(): [variable: string, type: Class | undefined][];
}

/** The functions through which a class passes on its way from whoever names it. */
const ON_THE_WAY = /^(use|factory|spawn|hasInstance)$/;

/** Of all the games that this process has booted by path. Node keeps their modules in any case. */
let games: Twins[] | undefined;

/**
 * A game that is booted by path has its own copy of each of its classes, and a test that imports one has another: its
 * twin. This makes the test's stand for the game's, in `use`, in a `World` and after `instanceof`.
 */
export class Twins {
  readonly #classes: GameClasses;

  constructor(classes: GameClasses) {
    this.#classes = classes;
    if (!games) for (const base of [engine.Application, engine.Scene, engine.Entity]) Twins.#widen(base, base);
    games ??= [];
    games.push(this);
  }

  serve({ app, handles, director }: Internals): void {
    const { seams } = director.context;
    const { onLoad } = seams;
    this.#serve(handles.services, app);
    seams.onLoad = (actor) => {
      onLoad?.(actor);
      const { services, scene } = actor as SceneActor;
      this.#serve(services, scene);
    };
  }

  #serve(services: Services, host: object): void {
    services.provider = (type, make) => {
      const own = this.#gameClassOf(type);
      const service = own === type ? make() : (host as engine.Scene).use(own as never);
      if (own !== type) Twins.#widen(type);
      if (service instanceof engine.World) service[CLASS_OF] = (asked) => this.#gameClassOf(asked);
      return service as object;
    };
  }

  /** `type` itself, unless it is the test's copy of a class of the game's. */
  #gameClassOf<Type extends Class>(type: Type): Type {
    if (typeof type !== "function") return type;
    const declared = this.#classes.declared();
    if (declared.some(([, own]) => own === type) || !this.#isTests(type)) return type;
    const twins = new Set(declared.flatMap(([, own]) => (own && areAlike(own, type) ? own : [])));
    const isHidden = declared.some(
      ([variable, own]) => !own && nameOf(variable.replace(/\$?\d+$/, "")) === nameOf(type.name),
    );
    if (twins.size === 1) return [...twins][0] as Type;
    if (twins.size === 0 && !isHidden) return type;
    const cause = twins.size > 1 ? "has several like it" : "has yet to import its own, or declares it in a function";
    throw new GreenroomError(
      "CLASS_UNMATCHED",
      `This ${type.name} is the test's copy of that class. The game, which was booted by path, ${cause}. ` +
        "Reach the object through a scene, or give bootGame the imported createGame in the place of the path.",
    );
  }

  /** Whether it is the test that names this class, and not the game or the engine, whose word is taken as it is. */
  #isTests(type: Class): boolean {
    if (Object.values<unknown>(engine).includes(type)) return false;
    const caller = callingScript();
    return !!caller && caller !== this.#classes.url && !isEngine(caller);
  }

  /** Whether `own` is this game's, and `type` the test's copy of it. */
  #areTwins(own: Class, type: Class): boolean {
    const declared = this.#classes.declared().map(([, it]) => it);
    return declared.includes(own) && !declared.includes(type) && areAlike(own, type) && this.#isTests(type);
  }

  /** Makes `instanceof` know twins, for a class and those that extend it. `spared` is known to have none. */
  static #widen(base: Class, spared?: Class): void {
    const isInstance = Function.prototype[Symbol.hasInstance];
    function hasInstance(this: Class, value: unknown): boolean {
      if (isInstance.call(this, value)) return true;
      return this !== spared && typeof value === "object" && !!value && Twins.#isTwinInstance(this, value);
    }
    Reflect.defineProperty(base, Symbol.hasInstance, { value: hasInstance, configurable: true });
  }

  static #isTwinInstance(type: Class, value: object): boolean {
    // Mostly it is a game that asks, of a class that has nothing to do with the value.
    let link = Object.getPrototypeOf(value);
    while (link && nameOf(link.constructor?.name) !== nameOf(type.name)) link = Object.getPrototypeOf(link);
    return !!link && !!games?.some((game) => game.#areTwins(link.constructor, type));
  }
}

/** As source, the engine has its tests beside it. */
function isEngine(script: string): boolean {
  const file = script.startsWith("file:") ? fileURLToPath(script) : script;
  return isInside(dirname(engineFile("index")), resolve(file)) && !file.endsWith(".test.ts");
}

/** Two copies of one source have the same name and the same methods. */
function areAlike(a: Class, b: Class): boolean {
  const methodsOf = ({ prototype }: Class): string => `${Object.getOwnPropertyNames(prototype ?? {})}`;
  return nameOf(a.name) === nameOf(b.name) && methodsOf(a) === methodsOf(b);
}

/** Each compiler has its own name for the class of `export default class {}`. */
function nameOf(name = ""): string {
  return name.includes("default") ? "default" : name;
}

/** As it was loaded. Mapped to its source, the game's code would look like the test's copy. */
function callingScript(): string | null | undefined {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { stackTraceLimit: 20, prepareStackTrace: (_: Error, sites: NodeJS.CallSite[]) => sites });
  const sites = new Error().stack as unknown as NodeJS.CallSite[];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  const isOnTheWay = (site: NodeJS.CallSite): boolean =>
    ON_THE_WAY.test(site.getFunctionName() ?? "") && isEngine(site.getFileName() ?? "");
  const first = sites.findIndex(isOnTheWay);
  return sites.find((site, index) => index > first && site.getFileName() && !isOnTheWay(site))?.getFileName();
}
