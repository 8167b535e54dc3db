import type { Owner } from "../core/owner.js";

const CHORES_A_FRAME = 3;

/** Does a share of some work, and returns whether any is left. */
export type Chore = () => boolean;

/**
 * Work that a draw would do by itself on first needing it, and that earlier frames do when they can. So nothing but
 * the length of frames depends on how far it has got.
 */
export class Backlog {
  readonly #chores = new Map<Chore, Owner>();

  get isEmpty(): boolean {
    return this.#chores.size === 0;
  }

  add(owner: Owner, chore: Chore): void {
    this.#chores.set(chore, owner);
  }

  delete(chore: Chore): void {
    this.#chores.delete(chore);
  }

  /** Gives the newest chores a turn each, since they are for what comes next. Does not throw. */
  advance(): void {
    for (const [chore, owner] of [...this.#chores].slice(-CHORES_A_FRAME).reverse()) {
      if (this.#chores.delete(chore)) owner.guard("Preparing to draw", () => chore() && this.add(owner, chore));
    }
  }
}
