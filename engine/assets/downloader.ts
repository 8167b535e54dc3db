import { fetchFile } from "./data-url.js";
import { STEP_BYTES } from "./frame-budget.js";
import { type Attempt, type Failure, type RequestOptions, Requests } from "./requests.js";
import { readVersions } from "./versions.js";

export interface DownloadOptions extends RequestOptions {
  /**
   * Reads every file. Default: the global `fetch`. In Node with no `baseUrl` it gets the URL as written. Status 0,
   * which Capacitor and Cordova give to local files, counts as success.
   */
  fetch?: (url: string, init: { signal: AbortSignal }) => Response | Promise<Response>;
}

export interface Download {
  bytes: Uint8Array<ArrayBuffer>;
  /** The Content-Type header. */
  type: string;
}

/** `size` is 0 while it is unknown. */
type OnBytes = (received: number, size: number) => void;

/** Resolves when so many bytes may be copied. */
type Spend = (bytes: number) => Promise<void>;

/** Reads files, with retries and a stall time-out. Its errors give the cause alone; the caller adds who and what. */
export class Downloader {
  readonly requests: Requests;
  readonly #fetch: DownloadOptions["fetch"];
  readonly #versioned = readVersions();

  constructor(options: DownloadOptions) {
    this.#fetch = options.fetch;
    this.requests = new Requests(options);
  }

  /** Rejects as soon as `signal` aborts or the time is up, whether or not `fetch` heeds its own signal. */
  download(url: string, signal: AbortSignal, onBytes: OnBytes, spend?: Spend): Promise<Download> {
    const work = async (attempt: Attempt): Promise<Download> => {
      const versioned = this.#versioned?.(url);
      const send = this.#fetch ?? fetchFile;
      // A game's own fetch may go by the URL, so that stays plain, and the cache is told to ask the server instead.
      const init = { signal: attempt.signal, ...(this.#fetch && versioned && { cache: "no-cache" as const }) };
      return read(await send((!this.#fetch && versioned) || url, init), attempt, onBytes, spend);
    };
    return this.requests.run(signal, work, url);
  }
}

async function read(response: Response, { signal, hear }: Attempt, onBytes: OnBytes, spend?: Spend): Promise<Download> {
  const reader = response.body?.getReader();
  const close = (): void => void reader?.cancel().catch(() => {});
  signal.addEventListener("abort", close);
  try {
    signal.throwIfAborted();
    const { ok, status, headers, type } = response;
    // Capacitor and Cordova answer with no status for a local file.
    const isLocal = status === 0 && !/^(error|opaque)/.test(type);
    if (!ok && !isLocal) {
      const failure: Failure = { status, retryAfter: headers?.get("retry-after") };
      throw Object.assign(new Error(`the server answered ${status}`), failure);
    }
    const size = Number(headers?.get("content-length")) || 0;
    const chunks: Uint8Array[] = [];
    let received = 0;
    onBytes(0, size);
    await hear();
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      received += next.value.length;
      onBytes(received, size);
      // A small file is paid for at its end, so that it does not queue twice.
      await hear(received > STEP_BYTES.read ? spend?.(next.value.length) : undefined);
    }
    signal.throwIfAborted();
    // One copy joins the chunks, and a decoder takes another.
    await hear(spend?.(STEP_BYTES.read + received * 2));
    // A mock or a polyfill may have no stream.
    const bytes = reader ? new Uint8Array(received) : new Uint8Array(await response.arrayBuffer());
    for (const chunk of chunks.reverse()) {
      received -= chunk.length;
      bytes.set(chunk, received);
    }
    return { bytes, type: headers?.get("content-type") ?? "" };
  } finally {
    signal.removeEventListener("abort", close);
    close();
  }
}
