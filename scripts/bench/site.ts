import { existsSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { lookup } from "mrmime";
import { ROOT } from "../files.js";
import { makeAsset } from "./assets.js";

export const BENCH = join(ROOT, "scripts/bench");
export const PEERS = join(BENCH, "peers");
/** Without our tsconfig.json, the package's name leads to dist/, as it does for a user. */
export const FROM_PACKAGE: BuildOptions = { tsconfigRaw: {} };

/** Cross-origin isolation gives the page a clock fifty times finer. */
export const ISOLATED = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const ARENA = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>body { margin: 0; overflow: hidden } canvas { display: block }</style><body><script type="module" src="harness.js"></script>`;

export function hasPeers(): boolean {
  return existsSync(join(PEERS, "node_modules"));
}

/** The files of the benchmark pages, each made when it is first asked for. */
export class BenchSite {
  readonly #options: BuildOptions;
  readonly #files = new Map<string, Promise<Buffer | string | undefined>>();

  /** `options` say where the engine comes from. */
  constructor(options: BuildOptions) {
    this.#options = options;
  }

  file(name: string): Promise<Buffer | string | undefined> {
    const file = this.#files.get(name) ?? this.#make(name);
    this.#files.set(name, file);
    return file;
  }

  async answer(name: string, response: ServerResponse): Promise<void> {
    const file = await this.file(name);
    if (file === undefined) response.writeHead(404).end("Not found");
    else response.writeHead(200, { ...ISOLATED, "Content-Type": lookup(name) ?? "text/plain" }).end(file);
  }

  async #make(name: string): Promise<Buffer | string | undefined> {
    if (name === "arena.html") return ARENA;
    if (name === "harness.js" || name === "panel.js") return this.#bundle({ entryPoints: [join(BENCH, "page", name)] });
    const [, file, work] = /^((?:page|peers)\/[a-z]+)\/(\w+)\.js$/.exec(name) ?? [];
    if (!file || !existsSync(join(BENCH, `${file}.ts`))) return makeAsset(name);
    // One bundle for each work, so that it holds no more of its engine than a game would.
    return this.#bundle({
      stdin: { contents: `export { ${work} as default } from "./${file}.js";`, resolveDir: BENCH },
    });
  }

  async #bundle(entry: BuildOptions): Promise<string> {
    const { outputFiles } = await build({
      minify: true,
      ...this.#options,
      ...entry,
      conditions: ["production", "module"],
      bundle: true,
      format: "esm",
      target: "es2022",
      write: false,
      logLevel: "silent",
    });
    return outputFiles?.[0].text ?? "";
  }
}
