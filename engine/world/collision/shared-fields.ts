import { BodyField } from "./body-field.js";
import { Changes, REMEMBERED_CHANGES } from "./changes.js";
import { ROW_LENGTH } from "./row.js";
import type { Roster } from "./table.js";

/**
 * @internal The indexes that relationships with one entity for a side share. Each would otherwise file the whole of
 * its other side for a single search, so a relationship for every bullet would cost bullets times targets.
 */
export class SharedFields {
  readonly changes = new Changes();
  readonly #byRoster = new WeakMap<Roster, Map<string, SharedField>>();

  get(roster: Roster, colliderName: string | undefined, isSwept: boolean): SharedField {
    const fields = this.#byRoster.get(roster) ?? new Map<string, SharedField>();
    const key = JSON.stringify([colliderName, isSwept]);
    const field = fields.get(key) ?? new SharedField(colliderName, isSwept, this.changes);
    this.#byRoster.set(roster, fields.set(key, field));
    return field;
  }
}

/** @internal Within a step it files again only the bodies that have changed. */
export class SharedField extends BodyField {
  readonly #changes: Changes;
  #era = -1;
  /** How many of the era's changes it has taken in. */
  #seen = 0;
  #length = 0;
  /** By the number of a row, where in the list its body is. What is left of earlier lists is told by `rows`. */
  #places = new Int32Array(0);

  constructor(colliderName: string | undefined, isSwept: boolean, changes: Changes) {
    super(colliderName, isSwept);
    this.#changes = changes;
  }

  isCurrent(roster: Roster): boolean {
    return this.#isOf(roster) && this.#seen === this.#changes.count;
  }

  override index(roster: Roster): void {
    if (!this.#isOf(roster) || !this.#catchUp(roster)) this.#indexAll(roster);
    this.#seen = this.#changes.count;
  }

  #isOf({ rows }: Roster): boolean {
    return this.#era === this.#changes.era && this.rows === rows && this.#length === rows.length;
  }

  /** Returns false if too many have changed. */
  #catchUp({ numbers, rows }: Roster): boolean {
    const changes = this.#changes;
    if (changes.count - this.#seen > REMEMBERED_CHANGES) return false;
    for (let change = this.#seen; change < changes.count; change++) {
      const row = changes.rowOf(change);
      const place = row < this.#places.length * ROW_LENGTH ? this.#places[row / ROW_LENGTH] : 0;
      if (place < rows.length && rows[place] === row && !this.refile(numbers, place)) return false;
    }
    return true;
  }

  #indexAll(roster: Roster): void {
    const { numbers, rows, bodies } = roster;
    super.index(roster, false);
    const rowCount = numbers.length / ROW_LENGTH;
    if (this.#places.length < rowCount) this.#places = new Int32Array(2 * rowCount);
    for (let i = 0; i < rows.length; i++) {
      bodies[i].changes = this.#changes;
      this.#places[rows[i] / ROW_LENGTH] = i;
    }
    this.#era = this.#changes.era;
    this.#length = rows.length;
  }
}
