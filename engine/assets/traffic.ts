import { FrameBudget, STEP_BYTES } from "./frame-budget.js";

/** Only a preload wants it. */
export const BACKGROUND = 0;
/** The application or a running scene wants it. */
export const ORDINARY = 1;
/** A scene change waits for it. */
export const URGENT = 2;

/** A browser opens six HTTP/1 connections to a server and cannot be told to reorder its queue, so one is kept free. */
const MOST_IN_BACKGROUND = 5;
/** HTTP/2 and 3 have no such queue, and need many files under way to fill a slow round trip. Servers take 100. */
const MOST_IF_MULTIPLEXED = 48;

/** Something that is being loaded. */
export interface Job {
  /** Who wants it now: `BACKGROUND`, `ORDINARY` or `URGENT`. */
  readonly rank: number;
}

/** A job that also waits for its turn to begin. */
export interface Entrant extends Job {
  /** Whether its server takes many requests on one connection. */
  readonly isMultiplexed: boolean;
  /** Does not throw. */
  begin(): void;
}

/** A job that waits to move so many bytes. */
interface Move {
  readonly bytes: number;
  /** Whether what it waits for is its beginning. */
  readonly isStart?: boolean;
  resolve(): void;
}

/**
 * Says whose turn it is to fetch, decode and upload. Background jobs run a few at a time, and stand still while any job
 * is urgent. A frame's budget goes to the highest rank first. Within a rank, files under way go before new ones,
 * or answers would pile up and the browser hand them over together; and then the order is that of asking.
 */
export class Traffic {
  readonly #budget = new FrameBudget(() => this.#serve());
  /** Jobs that have not begun: those not yet ranked, and those kept in the background. */
  readonly #arrived = new Set<Entrant>();
  readonly #queued = new Set<Entrant>();
  /** By rank, the jobs under way. */
  readonly #running = [new Set<Job>(), new Set<Job>(), new Set<Job>()];
  /** Those that wait for the budget. Each rank has two: of the jobs that are to begin, and of the rest. */
  readonly #moves = Array.from({ length: 6 }, () => new Map<Job, Move>());
  #isStale = false;
  #isDue = false;

  /** Whether files have used up this frame's budget. */
  get isCongested(): boolean {
    return this.#budget.isSpent;
  }

  /** Begins `job` in its turn, unless `leave` comes first. Its rank is first read once the caller has returned. */
  enter(job: Entrant): void {
    this.#budget.charge(STEP_BYTES.ask);
    this.#arrived.add(job);
    this.#serveSoon();
  }

  /** From here on `job` holds up no other. Harmless a second time. */
  leave(job: Entrant): void {
    for (const jobs of [this.#arrived, this.#queued, ...this.#running]) jobs.delete(job);
    for (const moves of this.#moves) if (moves.get(job)?.isStart) moves.delete(job);
    this.#serveSoon();
  }

  /** Resolves when it is the job's turn to copy or upload so many bytes. Rejects as soon as `signal` aborts. */
  spend(job: Job, bytes: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const cancel = (): void => {
        for (const moves of this.#moves) moves.delete(job);
        this.#serveSoon();
        reject(signal.reason);
      };
      signal.addEventListener("abort", cancel, { once: true });
      this.#await(job, job.rank, { bytes, resolve: () => resolve(signal.removeEventListener("abort", cancel)) });
      this.#serveSoon();
    });
  }

  /** To be called when the rank of any job may have changed. */
  readonly review = (): void => {
    this.#isStale = true;
    this.#serveSoon();
  };

  /** Put off, so that a thousand requests made together are looked at once. */
  #serveSoon(): void {
    if (!this.#isDue) queueMicrotask(() => this.#serve());
    this.#isDue = true;
  }

  #serve(): void {
    this.#isDue = false;
    if (this.#isStale) this.#rankAll();
    this.#beginOrQueue(this.#arrived);
    const isHeld = this.#running[URGENT].size > 0;
    for (const job of this.#queued) {
      const most = job.isMultiplexed ? MOST_IF_MULTIPLEXED : MOST_IN_BACKGROUND;
      if (isHeld || this.#running[BACKGROUND].size >= most) break;
      this.#queued.delete(job);
      this.#begin(job, BACKGROUND);
    }
    for (const moves of this.#moves.slice(2 * (isHeld ? ORDINARY : BACKGROUND)).reverse()) {
      for (const [job, move] of moves) {
        if (!this.#budget.take(move.bytes)) return;
        moves.delete(job);
        move.resolve();
      }
    }
    this.#budget.stopWaiting();
  }

  #beginOrQueue(jobs: Set<Entrant>): void {
    for (const job of drain(jobs)) {
      const { rank } = job;
      if (rank === BACKGROUND) this.#queued.add(job);
      else this.#begin(job, rank);
    }
  }

  #begin(job: Entrant, rank: number): void {
    this.#running[rank].add(job);
    this.#await(job, rank, { bytes: STEP_BYTES.request, isStart: true, resolve: () => job.begin() });
  }

  #await(job: Job, rank: number, move: Move): void {
    this.#moves[2 * rank + (move.isStart ? 0 : 1)].set(job, move);
  }

  #rankAll(): void {
    this.#isStale = false;
    for (const job of this.#running.flatMap(drain)) this.#running[job.rank].add(job);
    for (const [job, move] of this.#moves.flatMap(drain)) this.#await(job, job.rank, move);
    this.#beginOrQueue(this.#queued);
  }
}

function drain<T>(collection: Iterable<T> & { clear(): void }): T[] {
  const items = [...collection];
  collection.clear();
  return items;
}
