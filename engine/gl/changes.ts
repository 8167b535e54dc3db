/** Notes which parts of one kind of state were changed, by number, and undoes only those. It allocates only to grow. */
export class Changes {
  readonly #undo: (key: number) => void;
  readonly #keys: number[] = [];
  readonly #log: ChangeLog;
  #count = 0;
  #isUndoing = false;

  constructor(undo: (key: number) => void, log: ChangeLog) {
    this.#log = log;
    this.#undo = undo;
  }

  note(key = 0): void {
    for (let i = 0; i < this.#count; i++) if (this.#keys[i] === key) return;
    this.#keys[this.#count++] = key;
    this.#log.hasNews = true;
  }

  /** That part has been put back by whoever changed it. */
  forget(key = 0): void {
    for (let i = 0; i < this.#count && !this.#isUndoing; i++) {
      if (this.#keys[i] === key) this.#keys[i] = this.#keys[--this.#count];
    }
  }

  /** Undoing is a change too, but of a key that is still noted, so it leaves no trace. */
  undo(): void {
    if (this.#count === 0) return;
    this.#isUndoing = true;
    for (let i = 0; i < this.#count; i++) this.#undo(this.#keys[i]);
    this.#isUndoing = false;
    this.#count = 0;
  }
}

/** Several kinds of state, which are undone in the order that they were added. */
export class ChangeLog {
  hasNews = false;
  readonly #kinds: Changes[] = [];

  add(undo: (key: number) => void): Changes {
    const changes = new Changes(undo, this);
    this.#kinds.push(changes);
    return changes;
  }

  undo(): void {
    if (!this.hasNews) return;
    this.hasNews = false;
    for (let i = 0; i < this.#kinds.length; i++) this.#kinds[i].undo();
  }
}
