import { GreenroomError, messageOf } from "../core/error.js";
import { checkPositive, refuse } from "../core/validate.js";

export interface RequestOptions {
  /**
   * Seconds without a byte after which a download fails. Default 30; `Infinity` waits for ever. A browser sends six
   * requests to an HTTP/1 server at once, so the time counts only once fewer than six older ones to it are moving.
   */
  timeout?: number;
  /**
   * Further attempts after a network error, or an answer of 408, 429 or 5xx. Default 2. They come 0.1 s and 0.3 s
   * later, or when `Retry-After` asks. If that is over 60 s and over `timeout`, the load fails at once.
   */
  retries?: number;
}

/** What one attempt at a request is given. */
export interface Attempt {
  /** Aborts when the request is cancelled or its time is up. */
  readonly signal: AbortSignal;
  /** Says that bytes have come. The time-out starts again once `wait`, which is not the network's doing, is over. */
  hear(wait?: Promise<void>): Promise<void>;
}

/** What an attempt throws, with the parts of an answer that decide what happens next. None means a network error. */
export interface Failure {
  readonly status?: number;
  readonly retryAfter?: string | null;
}

/** One attempt that is on the network. */
interface Flight {
  /** When its silence began. Undefined while it may still be in the browser's queue. */
  heardAt: number | undefined;
}

/** The attempts that share the connections to one origin. */
interface Server {
  /** The oldest, which have a connection, and the others in order. */
  readonly connected: Set<Flight>;
  readonly behind: Set<Flight>;
  /** When one of `connected` last received bytes. */
  heardAt: number;
}

/** A browser sends this many requests to an HTTP/1 server at once, and queues the rest in order. */
const CONNECTIONS = 6;
/** Seconds of Retry-After that are waited out however short the `timeout` is. */
const LONGEST_RETRY_AFTER = 60;
/** `setTimeout` fires at once when given more. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Gives anything that uses the network retries and a time-out. Its errors give the cause alone. */
export class Requests {
  readonly #timeout: number;
  readonly #retries: number;
  /** By origin, while it has any attempt. */
  readonly #servers = new Map<string, Server>();

  constructor({ timeout = 30, retries = 2 }: RequestOptions) {
    this.#timeout = timeout === Infinity ? timeout : checkPositive("The asset timeout", timeout);
    this.#retries =
      Number.isInteger(retries) && retries >= 0 ? retries : refuse("retries", retries, "a whole number, 0 or more");
  }

  /** Rejects as soon as `signal` aborts or the time is up, whether or not `work` heeds its own signal. */
  async run<T>(signal: AbortSignal, work: (attempt: Attempt) => Promise<T>, url = ""): Promise<T> {
    const origin = /^\w+:\/\/[^/]*/.exec(url)?.[0] ?? globalThis.location?.origin ?? "";
    for (let failures = 0; ; failures++) {
      try {
        return await this.#attempt(signal, work, origin);
      } catch (thrown) {
        signal.throwIfAborted();
        if (thrown instanceof GreenroomError && thrown.code === "ASSET_TIMEOUT") throw thrown;
        const { status, retryAfter } = Object(thrown) as Failure;
        const asked = secondsOf(retryAfter);
        if (!mayPass(status) || failures >= this.#retries || asked > Math.max(this.#timeout, LONGEST_RETRY_AFTER)) {
          const code = status === 404 ? "ASSET_NOT_FOUND" : "ASSET_UNAVAILABLE";
          const advice = asked > 0 ? `Try again in ${Math.ceil(asked)} s` : "Check the URL, baseUrl and the server";
          throw new GreenroomError(code, `${messageOf(thrown)}. ${advice}.`, thrown);
        }
        await sleep(Math.max(Math.min(100 * 3 ** failures, 5000), asked * 1000), signal);
      }
    }
  }

  #attempt<T>(signal: AbortSignal, work: (attempt: Attempt) => Promise<T>, origin: string): Promise<T> {
    signal.throwIfAborted();
    const server = this.#servers.get(origin) ?? { connected: new Set(), behind: new Set(), heardAt: 0 };
    this.#servers.set(origin, server);
    const request = new AbortController();
    const cancel = (): void => request.abort(signal.reason);
    const flight: Flight = { heardAt: undefined };
    let timer: ReturnType<typeof setTimeout>;
    // The timer is put off when it fires, not at every chunk.
    const watch = (since: number, delay: number): void => {
      const check = (): void => {
        const latest = flight.heardAt ?? server.heardAt;
        const cause = `it timed out after ${this.#timeout} s without data. Check the connection.`;
        if (latest === Infinity) watch(performance.now(), this.#timeout * 1000);
        else if (latest > since) watch(latest, latest - since);
        else request.abort(new GreenroomError("ASSET_TIMEOUT", cause));
      };
      timer = setTimeout(check, Math.min(delay, LONGEST_DELAY_MS));
    };
    const hear = async (wait?: Promise<void>): Promise<void> => {
      flight.heardAt = Infinity;
      if (server.connected.has(flight)) server.heardAt = performance.now();
      await wait;
      flight.heardAt = performance.now();
    };

    server.behind.add(flight);
    connect(server);
    signal.addEventListener("abort", cancel);
    watch(performance.now(), this.#timeout * 1000);
    return new Promise<T>((resolve, reject) => {
      request.signal.addEventListener("abort", () => reject(request.signal.reason));
      work({ signal: request.signal, hear }).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", cancel);
      server.connected.delete(flight);
      server.behind.delete(flight);
      connect(server);
      if (!server.connected.size) this.#servers.delete(origin);
    });
  }
}

/** From here on a request's silence is its own, whatever other files do. */
function connect({ connected, behind, heardAt }: Server): void {
  for (const flight of behind) {
    if (connected.size >= CONNECTIONS) break;
    behind.delete(flight);
    connected.add(flight);
    flight.heardAt ??= heardAt;
  }
}

/** Retry-After is a number of seconds or a date. */
function secondsOf(retryAfter: Failure["retryAfter"]): number {
  if (!retryAfter) return 0;
  return (Number.isNaN(+retryAfter) ? (Date.parse(retryAfter) - Date.now()) / 1000 : +retryAfter) || 0;
}

/** Ends early if `signal` aborts. */
function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, Math.min(ms, LONGEST_DELAY_MS));
    signal.addEventListener("abort", finish);
  });
}

/** Whether a load failed for want of a connection or a working server, and so says nothing about the file. */
export function isOutage(thrown: unknown): boolean {
  if (!(thrown instanceof GreenroomError && /^ASSET_(UNAVAILABLE|TIMEOUT)$/.test(thrown.code))) return false;
  return mayPass((Object(thrown.cause) as Failure).status);
}

function mayPass(status: number | undefined): boolean {
  return !status || status >= 500 || status === 408 || status === 429;
}
