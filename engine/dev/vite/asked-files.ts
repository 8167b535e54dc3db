import { join } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import type { Connect, ResolvedConfig } from "vite";
import { idOf } from "../../tooling/vite/plugins.js";
import { MOST_FILES } from "../file-watcher.js";

/** Vite follows these itself, and a page that is not on localhost or HTTPS does not say why it asks for them. */
const CODE = /\.([cm]?[jt]sx?|css|html)$/;

/** The files that pages have fetched from Vite's server, or tried to: those whose saves a game should follow. */
export class AskedFiles {
  readonly #config: ResolvedConfig;
  /** The decoded path of the URL, by Vite's name for each file that may answer it. */
  readonly #paths = new Map<string, string>();

  constructor(config: ResolvedConfig) {
    this.#config = config;
  }

  note(request: Connect.IncomingMessage): void {
    const { root, publicDir, base } = this.#config;
    const [path, asked] = [request.url, request.originalUrl].map((url = "") => unescapeUrl(url.split("?")[0]));
    const purpose = request.headers["sec-fetch-dest"];
    if ((purpose ? purpose !== "empty" : CODE.test(path)) || this.#paths.size >= MOST_FILES) return;
    const inSite = path.slice(unescapeUrl(base).length);
    const files = inSite.startsWith("@fs/")
      ? [inSite.replace(/^@fs(\/(?=\w:))?/, "")]
      : [root, publicDir].map((folder) => idOf(join(folder, inSite)));
    for (const file of files) this.#paths.set(file, asked);
  }

  /** The path by which a page asked for `file`, if one has. */
  pathOf(file: string): string | undefined {
    return this.#paths.get(file);
  }
}
