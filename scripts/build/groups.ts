/** Disjoint sets. Each item starts in a group of its own. */
export class Groups<Item> {
  readonly #parents = new Map<Item, Item>();

  join(a: Item, b: Item): void {
    const [leaderA, leaderB] = [this.leader(a), this.leader(b)];
    if (leaderA !== leaderB) this.#parents.set(leaderA, leaderB);
  }

  /** The same item for all of a group. */
  leader(item: Item): Item {
    const parent = this.#parents.get(item);
    if (parent === undefined) return item;
    const leader = this.leader(parent);
    this.#parents.set(item, leader);
    return leader;
  }
}
