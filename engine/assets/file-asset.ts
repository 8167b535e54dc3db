import { copyArgs } from "../core/args.js";
import { GreenroomError, messageOf, type ReportError } from "../core/error.js";
import { Asset } from "./asset.js";
import type { Download, Downloader } from "./downloader.js";
import { decodeText, isPage, type Loader } from "./loader.js";
import type { Entrant, Traffic } from "./traffic.js";
import { extensionOf, isMultiplexed } from "./url.js";

/** The part of an asset's progress that its download makes up. Decoding and further files make up the rest. */
export const DOWNLOAD_SHARE = 0.8;
/** A loader's own code may wait for anything, a preload too, so it holds up other files for no longer than this. */
const LONGEST_TURN_MS = 1000;

/** What an asset needs of its cache. */
interface Source {
  readonly downloader: Downloader;
  readonly traffic: Traffic;
  readonly report: ReportError;
  forget(asset: FileAsset): void;
}

/** An asset that downloads and decodes its file. Thousands may wait for their turn, so until then it makes nothing. */
export class FileAsset<Value = unknown, Options = unknown> extends Asset<Value> implements Entrant {
  /** With the loader and the options, what makes two requests the same. */
  readonly name: string;
  readonly loader: Loader<Value, Options>;
  /** As they were when it was asked for. */
  readonly firstOptions: unknown;

  readonly #cache: Source;
  readonly #options: Options;
  #turn: ReturnType<typeof setTimeout> | undefined;

  /** Its first holder must be added before the caller returns, to give it its rank. */
  constructor(cache: Source, loader: Loader<Value, Options>, url: string, name: string, options: Options) {
    super(loader.kind, url, cache.report);
    this.name = name;
    this.loader = loader;
    this.firstOptions = copyArgs(options);
    this.#cache = cache;
    this.#options = options;
    cache.traffic.enter(this);
  }

  get isMultiplexed(): boolean {
    return isMultiplexed(this.url);
  }

  begin(): void {
    this.follow(this.#load());
  }

  override dispose(): void {
    super.dispose();
    this.leaveTraffic();
    this.#cache.forget(this as FileAsset);
  }

  /** From here on it holds up no other file. */
  leaveTraffic(): void {
    clearTimeout(this.#turn);
    this.#cache.traffic.leave(this);
  }

  async #load(): Promise<Value> {
    const { url, signal } = this;
    const { traffic, downloader } = this.#cache;
    const onBytes = (received: number, size: number): void => {
      this.size = size;
      // A compressed answer is longer than its Content-Length.
      this.advance(size && DOWNLOAD_SHARE * Math.min(received / size, 1));
    };
    this.isLoading = true;
    try {
      const download = await downloader.download(url, signal, onBytes, (bytes) => traffic.spend(this, bytes, signal));
      signal.throwIfAborted();
      this.#turn = setTimeout(() => this.leaveTraffic(), LONGEST_TURN_MS);
      return await this.#decode(download);
    } finally {
      this.isLoading = false;
      this.leaveTraffic();
    }
  }

  async #decode({ bytes, type }: Download): Promise<Value> {
    const { url, signal } = this;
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
      return await this.loader.load(
        {
          url,
          bytes,
          signal,
          owner: this,
          cache: this.#cache,
          text: () => decodeText(bytes),
          own: (item) => this.scope.own(item),
        },
        this.#options,
      );
    } catch (thrown) {
      if (thrown instanceof GreenroomError) throw thrown;
      const cause = fault || `the file is corrupt or of another format (${messageOf(thrown)}). Save it again.`;
      throw new GreenroomError("ASSET_CORRUPT", cause, thrown);
    }
  }
}
