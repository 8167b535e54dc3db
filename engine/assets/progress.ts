/** Something under way, as progress sees it. */
export interface Task {
  /** In bytes; 0 while unknown. */
  readonly size: number;
  /** 0 to 1. */
  readonly done: number;
}

/** To be called whenever a task has moved, with `true` the last time. */
export type Track = (isOver?: boolean) => void;

/** Left for the end, so that no run of loads is shown as 100% before it is over. */
const CEILING = 0.99;
/** A group is taken to be nearly all that will be asked for. */
const GROUP_SHARE = 0.95;

/**
 * Progress over a run of loads whose length nobody knows. Loads that overlap form a batch, weighted by bytes. Each
 * batch fills a share of what is left of the bar, and leaves room for one more file.
 */
export class Progress {
  value = 0;
  /** Set when the present batch holds a group. */
  hasGroup = false;
  pending = 0;

  #start = 0;
  #count = 0;
  // Running sums keep an update independent of the number of files.
  #sized = 0;
  #bytes = 0;
  #bytesDone = 0;
  #unsizedDone = 0;

  track(task: Task): Track {
    if (this.pending++ === 0) {
      this.#start = this.value;
      this.#count = this.#sized = this.#bytes = this.#bytesDone = this.#unsizedDone = 0;
      this.hasGroup = false;
    }
    this.#count++;
    let size = 0;
    let done = 0;
    return (isOver) => {
      this.#add(size, done, -1);
      size = task.size;
      done = isOver ? 1 : task.done;
      this.#add(size, done, 1);
      if (isOver) this.pending--;

      const count = this.#count;
      const meanSize = this.#bytes / this.#sized || 1;
      const fraction = (this.#bytesDone / meanSize + this.#unsizedDone) / count;
      const share = Math.max(count / (count + 1), this.hasGroup ? GROUP_SHARE : 0);
      this.value = Math.max(this.value, this.#start + (CEILING - this.#start) * share * fraction);
    };
  }

  #add(size: number, done: number, sign: number): void {
    if (size) this.#sized += sign;
    else this.#unsizedDone += sign * done;
    this.#bytes += sign * size;
    this.#bytesDone += sign * size * done;
  }
}
