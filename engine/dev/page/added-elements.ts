/**
 * The elements that `createGame` puts on the page, which have no owner to tell. One goes when a later run adds its like:
 * a run that adds none may have found it, and be using it.
 */
export class AddedElements {
  readonly #observer = new MutationObserver((records) => this.#records.push(...records));
  #records: MutationRecord[] = [];
  /** Those of earlier good runs. */
  #added: Element[] = [];

  beginRun(): void {
    this.#records = [];
    this.#observer.observe(document, { childList: true, subtree: true });
  }

  endRun(succeeded: boolean): void {
    const nodes = [...this.#records, ...this.#observer.takeRecords()].flatMap(({ addedNodes }) => [...addedNodes]);
    this.#observer.disconnect();
    const earlier = this.#added.filter((element) => element.isConnected);
    // A canvas may be the application's, which stays.
    const fresh = [...new Set(nodes)].filter(
      (node): node is Element =>
        node instanceof Element && node.isConnected && !earlier.includes(node) && !node.matches("canvas, :has(canvas)"),
    );
    const [kept, replaced] = succeeded ? [fresh, earlier] : [earlier, fresh];
    for (const element of kept) replaced.find((other) => isAlike(element, other))?.remove();
    this.#added = [...earlier, ...fresh];
  }
}

function isAlike(a: Element, b: Element): boolean {
  return a.parentNode === b.parentNode && a.tagName === b.tagName && a.id === b.id && a.className === b.className;
}
