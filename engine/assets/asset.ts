import { GreenroomError, messageOf, type ReportError } from "../core/error.js";
import { Owner } from "../core/owner.js";
import type { Downloader } from "./downloader.js";
import { isPage, type Loader, textOf } from "./loader.js";
import type { Task } from "./progress.js";
import { extensionOf } from "./url.js";

/** The part of an asset's progress that its download makes up. Decoding and further files make up the rest. */
export const DOWNLOAD_SHARE = 0.8;

/** One cached file. It is an owner in its turn: of what its loader makes and of the further assets that it loads. */
export class Asset<Value = unknown> extends Owner implements Task {
  readonly url: string;
  /** Who holds a reference. */
  readonly holders = new Set<Owner>();
  readonly onProgress = new Set<() => void>();
  /** Its errors give the cause alone, since each holder tells of them in its own name. */
  declare value: Promise<Value>;
  size = 0;
  done = 0;

  constructor(kind: string, url: string, report: ReportError) {
    // Cut short for the sake of data: URLs.
    super(`the ${kind} "${url.slice(0, 300)}"`, report);
    this.url = url;
  }

  advance(done: number): void {
    this.done = done;
    for (const listener of this.onProgress) listener();
  }

  async load<Options>(
    cache: { downloader: Downloader },
    loader: Loader<Value, Options>,
    options: Options,
  ): Promise<Value> {
    const { url, signal } = this;
    this.isLoading = true;
    const { bytes, type } = await cache.downloader.download(url, signal, (received, size) => {
      this.size = size;
      // A compressed answer is longer than its Content-Length.
      this.advance(size && DOWNLOAD_SHARE * Math.min(received / size, 1));
    });
    signal.throwIfAborted();
    this.size ||= bytes.length;
    this.advance(DOWNLOAD_SHARE);

    // Judged first, since a loader may give the buffer away.
    const isHtml = isPage(bytes);
    const fault = isHtml
      ? "the server sent an HTML page in its place. Check the URL and baseUrl."
      : !bytes.length && "the file is empty. Save it again.";
    try {
      // A server's fallback page would pass for text or bytes.
      if (isHtml && type.includes("html") && !/^(.?html?|php|)$/.test(extensionOf(url))) throw new TypeError(type);
      return await loader.load(
        {
          url,
          bytes,
          signal,
          owner: this,
          cache,
          text: () => textOf(bytes),
          own: (item) => this.scope.own(item),
        },
        options,
      );
    } catch (thrown) {
      if (thrown instanceof GreenroomError) throw thrown;
      const cause = fault || `the file is corrupt or of another format (${messageOf(thrown)}). Save it again.`;
      throw new GreenroomError("ASSET_CORRUPT", cause, thrown);
    } finally {
      this.isLoading = false;
    }
  }
}

/** Whether `owner` is `whole`, or was loaded for it at any remove. */
export function isPartOf(owner: Owner, whole: Owner): boolean {
  return owner === whole || (owner instanceof Asset && [...owner.holders].some((holder) => isPartOf(holder, whole)));
}
