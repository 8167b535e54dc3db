/** An index that has missed more changes than this is made anew. */
export const REMEMBERED_CHANGES = 1024;

/** @internal The latest changes of place and shape among the bodies that shared indexes have filed. */
export class Changes {
  /** Rises when any body may have moved. */
  era = 0;
  /** Those of this era. */
  count = 0;
  readonly #rows: number[] = [];

  beginEra(): void {
    this.era++;
    this.count = 0;
  }

  note(row: number): void {
    this.#rows[this.count++ % REMEMBERED_CHANGES] = row;
  }

  /** The row of the body that a change was of. */
  rowOf(change: number): number {
    return this.#rows[change % REMEMBERED_CHANGES];
  }
}
