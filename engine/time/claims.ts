import { type Writer, writerFor } from "./call-sites.js";

/** @internal One property of one target, as every tween of it knows it. */
export class Property<Holder> {
  readonly key: string | number;
  readonly write: Writer;
  /** The end of the list of those that move it or wait to. */
  newest: Track<Holder> | undefined;

  constructor(target: object, name: string) {
    // An element is written by its index. Digits sort before the colon, and letters after it.
    this.key = name < ":" && String(+name >>> 0) === name ? +name : name;
    this.write = writerFor(target, this.key);
  }
}

/** @internal The properties that have been tweened, by target and name. One for a whole application. */
export type Claims<Holder> = WeakMap<object, Map<string, Property<Holder>>>;

/** @internal One tween's claim on one property. Those on one property are linked, from the oldest to the newest. */
export class Track<Holder> {
  // What a frame reads comes first, and is copied from the property to be near the rest.
  readonly key: string | number;
  /** Undefined unless it is in the property's list. */
  write: Writer | undefined;
  from = NaN;
  to = NaN;
  /** The holder's next. */
  next: Track<Holder> | undefined;
  older: Track<Holder> | undefined;
  readonly holder: Holder;
  readonly #property: Property<Holder>;
  #newer: Track<Holder> | undefined;

  constructor(holder: Holder, property: Property<Holder>) {
    this.key = property.key;
    this.holder = holder;
    this.#property = property;
  }

  join(): void {
    const property = this.#property;
    this.write = property.write;
    this.older = property.newest;
    if (this.older) this.older.#newer = this;
    property.newest = this;
  }

  leave(): void {
    const { older } = this;
    const newer = this.#newer;
    if (older) older.#newer = newer;
    if (newer) newer.older = older;
    else this.#property.newest = older;
    this.write = this.older = this.#newer = undefined;
  }
}
