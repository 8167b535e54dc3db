import { GreenroomError, messageOf } from "../core/error.js";
import { checkPositive, refuse } from "../core/validate.js";
import { FrameBudget } from "./frame-budget.js";

export interface DownloadOptions {
  /** Reads every file. Default: the global `fetch`. */
  fetch?: (url: string, init: { signal: AbortSignal }) => Response | Promise<Response>;
  /** Seconds without a byte after which a download fails. Default 30; `Infinity` waits for ever. */
  timeout?: number;
  /** Further attempts after a network error or a 5xx answer. Default 2. */
  retries?: number;
}

export interface Download {
  bytes: Uint8Array<ArrayBuffer>;
  /** The Content-Type header. */
  type: string;
}

/** `size` is 0 while it is unknown. */
type OnBytes = (received: number, size: number) => void;

/** `setTimeout` fires at once when given more. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Reads files, with retries and a stall time-out. Its errors give the cause alone; the caller adds who and what. */
export class Downloader {
  readonly budget = new FrameBudget();
  readonly #fetch: DownloadOptions["fetch"];
  readonly #timeout: number;
  readonly #retries: number;
  /** When any download last received bytes. */
  #heardAt = 0;

  constructor({ fetch, timeout = 30, retries = 2 }: DownloadOptions) {
    this.#fetch = fetch;
    this.#timeout = timeout === Infinity ? timeout : checkPositive("The asset timeout", timeout);
    this.#retries =
      Number.isInteger(retries) && retries >= 0 ? retries : refuse("retries", retries, "a whole number, 0 or more");
  }

  /** Rejects as soon as `signal` aborts or the time is up, whether or not `fetch` heeds its own signal. */
  download(url: string, signal: AbortSignal, onBytes: OnBytes): Promise<Download> {
    return new Promise((resolve, reject) => {
      const request = new AbortController();
      let timer: ReturnType<typeof setTimeout>;
      let heardAt: number | undefined;

      const finish = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", cancel);
      };
      const fail = (error: unknown): void => {
        finish();
        request.abort(error);
        reject(error);
      };
      const cancel = (): void => fail(signal.reason);

      // The timer is put off when it fires, not at every chunk.
      const watch = (since: number, delay: number): void => {
        const check = (): void => {
          // A request with no answer yet may be in the browser's queue, so it is not stalled while others move.
          const latest = heardAt ?? this.#heardAt;
          const cause = `it timed out after ${this.#timeout} s without data. Check the connection.`;
          if (latest > since) watch(latest, latest - since);
          else fail(new GreenroomError("ASSET_TIMEOUT", cause));
        };
        timer = setTimeout(check, Math.min(delay, LONGEST_DELAY_MS));
      };

      const attempt = async (failures: number): Promise<void> => {
        watch(performance.now(), this.#timeout * 1000);
        try {
          const download = await read(this.#fetch ?? fetch, url, request.signal, this.budget, (received, size) => {
            heardAt = this.#heardAt = performance.now();
            onBytes(received, size);
          });
          finish();
          resolve(download);
        } catch (thrown) {
          const status = (thrown as Partial<Response> | undefined)?.status ?? 500;
          clearTimeout(timer);
          if (status >= 500 && failures < this.#retries && !request.signal.aborted) {
            timer = setTimeout(attempt, Math.min(100 * 3 ** failures, 5000), failures + 1);
          } else {
            const code = status === 404 ? "ASSET_NOT_FOUND" : "ASSET_UNAVAILABLE";
            fail(new GreenroomError(code, `${messageOf(thrown)}. Check the URL, baseUrl and the server.`, thrown));
          }
        }
      };

      signal.addEventListener("abort", cancel);
      attempt(0);
    });
  }
}

async function read(
  fetch: NonNullable<DownloadOptions["fetch"]>,
  url: string,
  signal: AbortSignal,
  budget: FrameBudget,
  onBytes: OnBytes,
): Promise<Download> {
  const response = await fetch(url, { signal });
  const reader = response.body?.getReader();
  const close = (): void => void reader?.cancel().catch(() => {});
  signal.addEventListener("abort", close);
  try {
    signal.throwIfAborted();
    const { ok, status, headers } = response;
    if (!ok) throw Object.assign(new Error(`the server answered ${status}`), { status });
    const size = Number(headers?.get("content-length")) || 0;
    const chunks: Uint8Array[] = [];
    let received = 0;
    onBytes(0, size);
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      chunks.push(next.value);
      received += next.value.length;
      onBytes(received, size);
      await budget.spend(next.value.length, signal);
    }
    // One copy joins the chunks, and a decoder takes another.
    await budget.spend(received * 2, signal);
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
