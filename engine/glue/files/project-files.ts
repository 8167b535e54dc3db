import { Downloader, type DownloadOptions } from "../../assets/downloader.js";
import { show } from "../../assets/fields.js";
import { decodeText } from "../../assets/loader.js";
import { resolveBase, resolveUrl } from "../../assets/url.js";
import { GreenroomError } from "../../core/error.js";
import { refuse } from "../../core/validate.js";
import { folderOf, keyOf, lastPart, pathInside } from "../names.js";
import { fetchFromDisk, fileUrlOf, GLUE_LISTING_SUFFIX, hasDisk, listGlueFiles } from "./disk.js";
import { fitsWildcard } from "./wildcard.js";

const ROOTS = ["Content/", ""];

/** Where a project's files come from. In Node, with no `fetch` and no `http:` URL, that is the disk. */
export interface FileOptions extends DownloadOptions {
  /** What the project's URL is relative to. It must be the application's. */
  baseUrl?: string | URL;
  /**
   * Every file in the project's folder, as paths from there, so that names match in any letter case. Default: the disk's,
   * or else what `<project>.gluj.files.json` holds, if the server has that. False asks for none.
   */
  files?: readonly string[] | false;
  /** Cancels the reading. */
  signal?: AbortSignal;
}

/** Finds and reads files, and only those inside the project's folder. Paths are from that folder, with `/`. */
export class ProjectFiles {
  readonly rootFile: string;
  readonly fetch: DownloadOptions["fetch"];
  readonly signal: AbortSignal;
  readonly #given: FileOptions["files"];
  readonly #downloader: Downloader;
  readonly #isOnDisk: boolean;
  /** As `assets` is given it, and as that resolves it. */
  readonly #folder: string;
  readonly #resolved: string;
  /** From each path, and each path's key, to the path. */
  #listing: Map<string, string> | undefined;
  #paths: string[] = [];

  constructor(url: string | URL, options: FileOptions) {
    if (!(url instanceof URL || (typeof url === "string" && url)))
      refuse("A Glue project's URL", url, "that of a .gluj");
    const { files, baseUrl } = options;
    if (files && !isListing(files)) refuse("A Glue project's files", files, "an array of paths, or false");
    const base = resolveBase(baseUrl);
    this.#isOnDisk = !options.fetch && hasDisk() && !/^https?:/.test(resolveUrl(String(url), base));
    const written = this.#isOnDisk ? fileUrlOf(base ? resolveUrl(String(url), base) : url) : String(url);
    const path = written.split(/[?#]/)[0].replaceAll("\\", "/");
    this.rootFile = decode(lastPart(path));
    this.#folder = folderOf(path);
    this.#resolved = folderOf(resolveUrl(path, base));
    this.#given = files;
    this.fetch = this.#isOnDisk ? fetchFromDisk(this.#folder) : options.fetch;
    this.signal = options.signal ?? new AbortController().signal;
    this.#downloader = new Downloader({ ...options, fetch: this.fetch });
  }

  get isListed(): boolean {
    return this.#listing !== undefined;
  }

  /** Gets the listing, if there is one. */
  async list(): Promise<void> {
    const listed = this.#given ?? (this.#isOnDisk ? listGlueFiles(this.#folder) : await this.#servedListing());
    if (!listed) return;
    this.#paths = listed.flatMap((path) => pathInside(path) ?? []);
    // Where two files differ only in case, the exact spelling wins.
    this.#listing = new Map([
      ...this.#paths.map((it) => [keyOf(it), it] as const),
      ...this.#paths.map((it) => [it, it] as const),
    ]);
  }

  /** The path as the folder spells it. With no listing, as it is written. */
  find(written: string): string | undefined {
    const path = pathInside(written);
    return path && this.#listing ? (this.#listing.get(path) ?? this.#listing.get(keyOf(path))) : path;
  }

  /** Where an asset may be, in the order to try. */
  assetPaths(name: string): string[] {
    return this.isOutside(name) ? [] : ROOTS.flatMap((root) => this.find(root + name) ?? []);
  }

  isOutside(name: string): boolean {
    return /^[/\\]/.test(name) || !pathInside(ROOTS[0] + name);
  }

  /** The names of the listed assets that fit a wildcard. */
  matching(pattern: string): string[] {
    const key = keyOf(pattern.slice(0, 1024));
    for (const root of ROOTS) {
      const names = this.#paths
        .filter((path) => keyOf(path).startsWith(keyOf(root)))
        .map((path) => path.slice(root.length));
      const found = names.filter((name) => fitsWildcard(keyOf(name), key));
      if (found.length > 0) return found;
    }
    return [];
  }

  /** For an application's `assets`. */
  urlOf(path: string): string {
    return this.#folder + encode(path);
  }

  /** The inverse, for a URL that `assets` has resolved. */
  pathOf(url: string): string | undefined {
    return url.startsWith(this.#resolved) ? decode(url.slice(this.#resolved.length)) : undefined;
  }

  /** Corrects a URL that the asset at `from` names. Throws if it leads outside. */
  readonly locate = (url: string, from: string): string => {
    if (url.startsWith("data:")) return url;
    const folder = folderOf(this.pathOf(from) ?? "");
    const path = /^[/\\]/.test(decode(url)) ? undefined : pathInside(folder + decode(url));
    if (!path)
      throw new GreenroomError("GLUE_INVALID", `it names ${show(url)}, which is outside the project's folder.`);
    return "../".repeat(folder.split("/").length - 1) + encode(this.find(path) ?? path);
  };

  /** The same, but undefined for a file that the listing lacks. */
  readonly locateListed = (url: string, from: string): string | undefined => {
    const located = this.locate(url, from);
    return this.find(folderOf(this.pathOf(from) ?? "") + decode(url)) && located;
  };

  /** Its errors give the cause alone. */
  async read(path: string): Promise<Uint8Array> {
    const missing = new GreenroomError("ASSET_NOT_FOUND", "the file is missing. Check its name and its folder.");
    this.signal.throwIfAborted();
    if (this.#listing && !this.#listing.has(path)) throw missing;
    try {
      // A signal of its own, since Node warns of many listeners on one.
      return (
        await this.#downloader.download(
          this.#resolved + encode(path),
          AbortSignal.any?.([this.signal]) ?? this.signal,
          () => {},
        )
      ).bytes;
    } catch (thrown) {
      throw (thrown as GreenroomError | undefined)?.code === missing.code ? missing : thrown;
    }
  }

  async #servedListing(): Promise<readonly string[] | undefined> {
    try {
      const listed: unknown = JSON.parse(decodeText(await this.read(this.rootFile + GLUE_LISTING_SUFFIX)));
      return isListing(listed) ? listed : undefined;
    } catch {
      return undefined;
    }
  }
}

function isListing(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((path) => typeof path === "string");
}

function encode(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

function decode(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
