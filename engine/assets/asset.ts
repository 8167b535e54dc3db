import { GreenroomError, messageOf, type ReportError } from "../core/error.js";
import { Owner } from "../core/owner.js";
import type { Downloader } from "./downloader.js";
import { isPage, type Loader, textOf } from "./loader.js";
import type { Task } from "./progress.js";
import { extensionOf } from "./url.js";

/** The part of an asset's progress that its download makes up. Decoding and further files make up the rest. */
const DOWNLOAD_SHARE = 0.8;

/** Makes the handle through which a loader asks for further files. */
export type MakeHandle<Handle> = (owner: Owner, onProgress: (fraction: number) => void) => Handle;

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

  /** Whether this is `other`, or was loaded for it at any remove. */
  isPartOf(other: Owner): boolean {
    return this === other || [...this.holders].some((holder) => holder instanceof Asset && holder.isPartOf(other));
  }

  async load<Options, Handle>(
    downloader: Downloader,
    loader: Loader<Value, Options, Handle>,
    options: Options,
    makeHandle: MakeHandle<Handle>,
  ): Promise<Value> {
    const { url, signal } = this;
    const advance = (done: number): void => {
      this.done = done;
      for (const listener of this.onProgress) listener();
    };
    this.isLoading = true;
    const { bytes, type } = await downloader.download(url, signal, (received, size) => {
      this.size = size;
      // A compressed answer is longer than its Content-Length.
      advance(size && DOWNLOAD_SHARE * Math.min(received / size, 1));
    });
    signal.throwIfAborted();
    this.size ||= bytes.length;
    advance(DOWNLOAD_SHARE);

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
          assets: makeHandle(this, (fraction) => advance(DOWNLOAD_SHARE + (1 - DOWNLOAD_SHARE) * fraction)),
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
