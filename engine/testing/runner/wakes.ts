import type { Task } from "../../assets/progress.js";
import { GreenroomError } from "../../core/error.js";
import { cutLoad } from "./cut-load.js";

/** The failures that are down to the server or the connection, and not to the game. */
const FROM_OUTSIDE = /^(ASSET_|GAME_OUT_OF_DATE$)/;

/** A file on its way: how far it has really come, and how far the game has been told. */
export interface Transfer {
  readonly real: Task;
  readonly told: Task & { size: number; readonly signal: AbortSignal; advance(done: number): void };
}

/** The end of some async work, held back from the game until it is released. */
export interface Wake {
  /** Names it in a recording: what it is, and how many of that name came before. */
  readonly key: string;
  /** A file or an import, which ends by itself. A `load()` may instead be waiting for frames. */
  readonly isRead: boolean;
  /** The frame in which it began. */
  readonly since: number;
  isReady: boolean;
  /** Set once a `load()` has been waited for in vain. */
  isStuck: boolean;
  /** The frames that it takes beyond what every file does. */
  delay: number;
  /** The game is to get a failure in place of the outcome. */
  isCut: boolean;
  /** Why a file or an import did not arrive. A replay puts the recorded failure here. */
  failure?: GreenroomError;
  readonly transfer: Transfer | undefined;
  deliver(): void;
}

/** Stands between async work and the game, so that real time never decides on which frame the game hears of it. */
export class Wakes {
  /** In the order begun. */
  readonly pending: Wake[] = [];
  frame = 0;
  onHold: ((wake: Wake, name: string) => void) | undefined;
  onRelease: ((wake: Wake) => void) | undefined;
  onAdvance: ((wake: Wake, task: Task) => void) | undefined;

  readonly #counts = new Map<string, number>();
  readonly #watchers = new Set<() => void>();
  #isOpen = false;

  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** The outcome of `work`, once released. If the game lets go of the `transfer` first there is none. */
  hold<T>(name: string, isRead: boolean, work: PromiseLike<T>, transfer?: Transfer): Promise<T> {
    const outcome = Promise.resolve(work);
    if (this.#isOpen) return outcome;
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    return new Promise((resolve, reject) => {
      const key = `${name} #${count}`;
      const deliver = (): void => {
        const failure = wake.isCut ? cutLoad() : wake.failure;
        if (failure) reject(failure);
        else resolve(outcome);
      };
      const since = this.frame;
      const wake: Wake = {
        key,
        isRead,
        since,
        isReady: false,
        isStuck: false,
        delay: 0,
        isCut: false,
        transfer,
        deliver,
      };
      this.onHold?.(wake, name);
      const ready = (): void => {
        wake.isReady = true;
        this.notify();
      };
      outcome.then(ready, (thrown) => {
        if (isRead && thrown instanceof GreenroomError && FROM_OUTSIDE.test(thrown.code)) wake.failure = thrown;
        ready();
      });
      transfer?.told.signal.addEventListener("abort", () => this.#remove(wake));
      this.pending.push(wake);
      this.notify();
    });
  }

  /** A file may fall due with it. */
  countFrame(): void {
    this.frame++;
    if (this.pending.length > 0) this.notify();
  }

  release(wake: Wake): void {
    if (!this.#remove(wake)) return;
    this.onRelease?.(wake);
    wake.deliver();
  }

  /** Tells the game how far a file has come. */
  advance(wake: Wake, task: Task): void {
    if (!wake.transfer || !this.pending.includes(wake)) return;
    this.onAdvance?.(wake, task);
    wake.transfer.told.size = task.size;
    wake.transfer.told.advance(task.done);
  }

  /** Holds nothing back any more, so that cancelled loads can clean up. */
  open(): void {
    this.#isOpen = true;
    for (const wake of this.pending.splice(0)) wake.deliver();
    this.notify();
  }

  /** Resolves to true when a wake has come, gone, become ready or aged, or to false after `seconds` of real time. */
  change(seconds?: number): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (hasChanged = true): void => {
        clearTimeout(timer);
        this.#watchers.delete(finish);
        resolve(hasChanged);
      };
      const timer = seconds === undefined ? undefined : setTimeout(() => finish(false), seconds * 1000);
      this.#watchers.add(finish);
    });
  }

  /** Ends every wait for a `change`. */
  notify(): void {
    for (const watcher of [...this.#watchers]) watcher();
  }

  #remove(wake: Wake): boolean {
    const index = this.pending.indexOf(wake);
    if (index < 0) return false;
    this.pending.splice(index, 1);
    this.notify();
    return true;
  }
}
