// The page's side of `greenroom dev`. It holds the engine, and lends it to each build of the game.
import type { Evaluate } from "./class-members.js";
import { Client, type Save } from "./client.js";
import type { GameScript, Loan, News } from "./protocol.js";

/** Between tries to reach a server that has stopped. */
const RETRY_MS = 1000;
/** esbuild tells things of one name apart by a number. */
const NUMBERS = ["", 2, 3, 4, 5, 6, 7, 8, 9];

/** Runs the game, and follows the server's news from then on. */
export function connect(modules: Loan["modules"]): void {
  const builds = new Builds(modules);
  // A browser allows only six requests to a server at once, over all its tabs. It does not count sockets.
  const listen = (): void => {
    const socket = new WebSocket(new URL("news", import.meta.url).href.replace(/^http/, "ws"));
    socket.onmessage = ({ data }): void => builds.hear(JSON.parse(data));
    socket.onclose = (): void => void setTimeout(listen, RETRY_MS);
  };
  listen();
}

class Builds {
  readonly #modules: Loan["modules"];
  readonly #client: Client;
  readonly #styles = document.createElement("style");
  #stamp: string | undefined;
  /** The files as the application last read them. */
  #files: News["files"] | undefined;
  /** Of the latest build that has run. */
  #loan: Loan | undefined;

  constructor(modules: Loan["modules"]) {
    this.#modules = modules;
    this.#client = new Client(new Set(Object.values(modules).flatMap(Object.values)), (type) => this.#scopeOf(type));
  }

  hear(news: News): void {
    if (news.stamp === this.#stamp) return;
    this.#stamp = news.stamp;
    void this.#client.follow((isStale) => this.#prepare(news, isStale));
  }

  async #prepare(news: News, isStale: () => boolean): Promise<Save | undefined> {
    const { overlay } = this.#client;
    if (news.error) return void overlay.show(news.error);
    // A library cannot be added to the running engine, but a new page has it.
    if (news.hosted.some((specifier) => !this.#modules[specifier])) return void location.reload();
    const script = await fetchScript();
    if (!script || isStale()) return undefined;
    const changed = Object.keys(news.files).filter((path) => this.#files && this.#files[path] !== news.files[path]);
    this.#files = news.files;
    if (changed.some((path) => path.endsWith(".html"))) overlay.show("The page has changed. Reload it.");
    if (changed.some((path) => path.endsWith(".css"))) refreshStyles();
    this.#styles.textContent = news.styles;
    // Last in the body, where a build puts its link, so that the same rules win.
    if (news.styles) document.body.append(this.#styles);

    const folder = decodeURI(new URL(".", location.href).pathname);
    const run = (): Promise<void> => {
      this.#client.learnShaders(news.shaders);
      this.#loan = { modules: this.#modules, isFirst: !this.#loan };
      return script(this.#loan);
    };
    return { changed: changed.map((path) => folder + path), run };
  }

  /** A build has one scope for the tops of all its modules. */
  #scopeOf(type: { name: string }): Evaluate | undefined {
    const evaluate = this.#loan?.evaluate;
    const names = NUMBERS.map((number) => type.name + number);
    const isAtTop = names.some((name) => evaluate?.(`typeof ${name} === "function" && ${name}`) === type);
    return isAtTop ? evaluate : undefined;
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
