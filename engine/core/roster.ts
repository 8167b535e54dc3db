/** Closing a gap in a list this short is quicker than noting it. */
const SHORT = 64;

/** A list that things leave in any order at a steady cost: the gaps are closed together, when it is next read. */
export class Roster<Item> {
  readonly #items: Item[] = [];
  /** How often each item has left since then. Its earliest entries are the ones that have gone. */
  #gone: Map<Item, number> | undefined;
  #gaps = 0;
  #isLent = false;

  /** Right until the next removal. */
  get items(): Item[] {
    if (this.#gaps) this.#closeGaps();
    return this.#items;
  }

  /** The items for a game, which may hold on to the array. So from now on each gap is closed at once. */
  lend(): readonly Item[] {
    this.#isLent = true;
    return this.items;
  }

  add(item: Item): void {
    this.#items.push(item);
  }

  /** It must be in the list. */
  remove(item: Item): void {
    const items = this.#items;
    if (items.at(-1) === item) items.pop();
    else if (!this.#gaps && (this.#isLent || items.length < SHORT)) {
      if (items[0] === item) items.shift();
      else items.splice(items.indexOf(item), 1);
    } else {
      this.#gone ??= new Map();
      this.#gone.set(item, (this.#gone.get(item) ?? 0) + 1);
      // A list that nobody reads must not hold on to all that has left it.
      if (++this.#gaps * 2 > items.length) this.#closeGaps();
    }
  }

  #closeGaps(): void {
    const items = this.#items;
    const gone = this.#gone as Map<Item, number>;
    let kept = 0;
    for (let i = 0; i < items.length; i++) {
      const times = gone.get(items[i]);
      if (times) gone.set(items[i], times - 1);
      else items[kept++] = items[i];
    }
    items.length = kept;
    this.#gone = undefined;
    this.#gaps = 0;
  }
}
