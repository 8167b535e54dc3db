import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { join, resolve } from "node:path";
import type { BuildContext, BuildResult, Plugin } from "esbuild";
import { type WebSocket, WebSocketServer } from "ws";
import { messageOf } from "../core/error.js";
import { bundleOptions, commonPlugins, explain, loadEsbuild } from "../tooling/bundler.js";
import type { Project } from "../tooling/entries/kind.js";
import { type GamePage, readGamePage } from "../tooling/game-page.js";
import { isInside, pathFrom } from "../tooling/paths.js";
import { send } from "../tooling/serve-files.js";
import { readShader, SHADER } from "../tooling/shader-file.js";
import { type LeftOut, REASONS } from "../tooling/site/reasons.js";
import { type ClientBundle, hostedIn } from "./client-bundle.js";
import { FileWatcher } from "./file-watcher.js";
import { LiveListings } from "./live-listings.js";
import { EVALUATE, type News } from "./page/protocol.js";
import { ServedFiles } from "./served-files.js";

/** Where the page finds what is not the project's. */
const OURS = "@greenroom/";
/** Lets the files of one save, and a file that is written in parts, arrive together. */
const QUIET_MS = 60;
const OPENING = '"use strict"; document.currentScript.greenroomGame = async (greenroomLoan) => {';

export interface DevOptions {
  /** False leaves open pages alone. Default: true. */
  reloads?: boolean;
  /** HTML for the end of the page's body. */
  footer?: string;
  /** Hears each update that goes to the pages, with the build error if there is one. */
  onUpdate?: (error: string | undefined) => void;
  /** Hears why a file that the page asked for is not served. */
  onLeftOut?: (why: string) => void;
}

/** One game under development: its page, its files, and the news of each save. It can be served under any path. */
export class DevSite {
  readonly #project: Project;
  readonly #client: ClientBundle;
  readonly #options: DevOptions;
  readonly #watcher = new FileWatcher();
  readonly #listings: LiveListings;
  readonly #files: ServedFiles;
  readonly #pages = new WebSocketServer({ noServer: true });
  #context: BuildContext | undefined;
  #start = "";
  #code = "";
  #clientCode = "";
  #news: News = { stamp: "", error: undefined, files: {}, shaders: {}, styles: "", hosted: [] };
  #quiet: NodeJS.Timeout | undefined;

  constructor(project: Project, client: ClientBundle, options: DevOptions = {}) {
    this.#project = project;
    this.#client = client;
    this.#options = options;
    this.#files = new ServedFiles(project);
    this.#listings = new LiveListings(project.root, (path) => this.#onSaved(path));
  }

  /** `path` is decoded, and relative to the page's folder. */
  async answer(path: string, response: ServerResponse): Promise<void> {
    // Or any site could run the game's script, and read its source.
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    if (path === "" || path === "index.html") {
      const page = await this.open();
      send(
        response,
        "index.html",
        page.html(`${this.#options.footer ?? ""}<script type="module" src="${OURS}client.js"></script>`),
      );
    } else if (path === `${OURS}client.js`) send(response, path, this.#clientCode || (await this.#client.code("", [])));
    else if (path === `${OURS}game.js`) send(response, path, this.#news.error ? "" : this.#code);
    else if (path === `${OURS}news`) this.#subscribe(response);
    else {
      const listing = this.#listings.at(path);
      if (listing) return send(response, path, listing);
      this.#watch(join(this.#project.root, path.replaceAll("\0", "")));
      const found = await this.#files.find(path);
      if (typeof found === "string") return send(response, path, await readFile(found));
      response.writeHead(404).end("Not found");
      if (found) this.#options.onLeftOut?.(whyNotServed(path, found));
    }
  }

  /** Reads the page, and begins to build and watch the code that it starts. */
  async open(): Promise<GamePage> {
    const page = await readGamePage(this.#project);
    if (this.#project.page) this.#watch(this.#project.page);
    void this.#files.refresh();
    const others = page.others.map((load) => `if (greenroomLoan.isFirst) await ${load};`);
    const start = [`if (greenroomLoan.isFirst) { ${page.layout} }`, page.start, ...others].join("\n");
    if (start === this.#start) return page;
    this.#start = start;
    const { context } = await loadEsbuild();
    await this.#context?.dispose();
    await new Promise<void>((built, failed) => {
      const listen: Plugin = {
        name: "listen",
        setup: (build) => build.onEnd((result) => this.#onBuilt(result).then(built)),
      };
      context({
        ...bundleOptions(this.#project, start),
        outfile: join(this.#project.root, OURS, "game.js"),
        banner: { js: `${OPENING} greenroomLoan.evaluate = ${EVALUATE};` },
        footer: { js: "};" },
        define: { ...this.#project.define, "import.meta.url": "document.baseURI" },
        supported: { "import-meta": false },
        sourcemap: "inline",
        keepNames: true,
        plugins: [...commonPlugins(), this.#client.lendEngine, listen],
      })
        .then((made) => {
          this.#context = made;
          return made.watch();
        })
        .catch(failed);
    });
    return page;
  }

  async close(): Promise<void> {
    clearTimeout(this.#quiet);
    this.#watcher.close();
    this.#listings.close();
    for (const page of this.#pages.clients) page.terminate();
    await this.#context?.dispose();
  }

  async #onBuilt({ errors, outputFiles = [], metafile }: BuildResult): Promise<void> {
    if (errors.length > 0) return this.#tell({ error: await explain(errors) });
    const [code, styles] = [".js", ".css"].map((end) => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "");
    if (code === this.#code && styles === this.#news.styles && !this.#news.error) return;
    const shaders: News["shaders"] = {};
    const hosted = hostedIn(metafile);
    try {
      for (const path of Object.keys(metafile?.inputs ?? {}).filter((input) => SHADER.test(input))) {
        shaders[path] = readShader(resolve(this.#project.root, path)).text;
      }
      if (`${hosted}` !== `${this.#news.hosted}`)
        this.#clientCode = await this.#client.code(this.#project.root, hosted);
    } catch (thrown) {
      return this.#tell({ error: messageOf(thrown) });
    }
    this.#code = code;
    this.#tell({ error: undefined, shaders, styles, hosted });
  }

  #watch(file: string): void {
    const { root } = this.#project;
    const path = pathFrom(root, file);
    if (!isInside(root, file) || /(^|\/)\./.test(path)) return;
    this.#watcher.watch(file, () => this.#onSaved(path));
  }

  #onSaved(path: string): void {
    this.#tell({ files: { ...this.#news.files, [path]: performance.timeOrigin + performance.now() } });
  }

  #tell(change: Partial<News>): void {
    this.#news = { ...this.#news, ...change, stamp: randomUUID() };
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => {
      if (this.#options.reloads ?? true) for (const page of this.#pages.clients) this.#send(page);
      this.#options.onUpdate?.(this.#news.error);
    }, QUIET_MS);
  }

  #subscribe(response: ServerResponse): void {
    const { req: request } = response;
    // A browser lets any site open a socket, and the news holds source code.
    if (request.headers.origin !== `http://${request.headers.host}`) return void response.writeHead(403).end();
    this.#pages.handleUpgrade(request, request.socket, Buffer.alloc(0), (page) => {
      page.on("error", () => page.terminate());
      if (this.#news.stamp) this.#send(page);
    });
  }

  #send(page: WebSocket): void {
    page.send(JSON.stringify(this.#news));
  }
}

function whyNotServed(path: string, { reason }: LeftOut): string {
  return `${JSON.stringify(path)} is not served, since a build leaves it out (${REASONS[reason]}). --include publishes a file.`;
}
