import type { GreenroomError, ReportError } from "../core/error.js";
import { Owner } from "../core/owner.js";
import type { Task } from "./progress.js";
import { BACKGROUND, type Job, ORDINARY, URGENT } from "./traffic.js";

/** What keeps an asset alive for an owner, and hears of it. Neither method throws. */
export interface Holder {
  readonly owner: Owner;
  onProgress(): void;
  /** The asset has its `outcome`. */
  onEnd?(): void;
}

/** One of the two. An error gives the cause alone, since each holder tells of it in its own name. */
export interface Outcome<Value> {
  readonly value?: Value;
  readonly error?: GreenroomError;
}

/** One cached file. It is an owner in its turn: of what its loader makes and of the further assets that it loads. */
export class Asset<Value = unknown> extends Owner implements Task, Job {
  readonly url: string;
  readonly holders = new Set<Holder>();
  outcome: Outcome<Value> | undefined;
  /** Through how many other files it has been asked for, at most. */
  depth = 0;
  size = 0;
  done = 0;

  #value: Promise<Value> | undefined;
  #settle: (() => void) | undefined;

  constructor(kind: string, url: string, report: ReportError) {
    // Cut short for the sake of data: URLs.
    super(`the ${kind} "${url.slice(0, 300)}"`, report);
    this.url = url;
  }

  /** That of the most pressing holder. */
  get rank(): number {
    let rank = BACKGROUND;
    for (const owner of ownersOver(this)) if (!(owner instanceof Asset)) rank = Math.max(rank, rankOf(owner));
    return rank;
  }

  /** Its outcome, for async code. Rejects if it is freed before it has one. */
  get value(): Promise<Value> {
    this.#value ??= new Promise((resolve, reject) => {
      this.#settle = () => (this.outcome?.error ? reject(this.outcome.error) : resolve(this.outcome?.value as Value));
      if (this.outcome) this.#settle();
      this.signal.throwIfAborted();
      this.signal.addEventListener("abort", () => reject(this.signal.reason));
    });
    return this.#value;
  }

  advance(done: number): void {
    this.done = done;
    for (const holder of this.holders) holder.onProgress();
  }

  /** Takes its outcome from `work`. A failure frees it. */
  follow(work: Promise<Value>): void {
    work.then(
      (value) => this.#end({ value }),
      (error) => this.#end({ error }),
    );
  }

  /** It goes with its last holder. */
  release(holder: Holder): void {
    this.holders.delete(holder);
    if (this.holders.size === 0) this.dispose();
  }

  #end(outcome: Outcome<Value>): void {
    this.outcome = outcome;
    this.#settle?.();
    if (outcome.error) this.dispose();
    for (const holder of [...this.holders]) holder.onEnd?.();
  }
}

/** How pressing it is for `owner` to get what it asks for. */
export function rankOf(owner: Owner): number {
  if (owner instanceof Asset) return owner.rank;
  return owner.isBackground ? BACKGROUND : owner.isLoading ? URGENT : ORDINARY;
}

/** Whether `owner` is `whole`, or was loaded for it at any remove. */
export function isPartOf(owner: Owner, whole: Owner): boolean {
  return ownersOver(owner).has(whole);
}

/** `owner` and all that hold it at any remove, each once however many ways lead to it. */
function ownersOver(owner: Owner): Set<Owner> {
  const owners = new Set([owner]);
  for (const next of owners) if (next instanceof Asset) for (const holder of next.holders) owners.add(holder.owner);
  return owners;
}
