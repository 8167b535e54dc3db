/** Bytes. Memory is taken a page at a time, so nothing is ever copied. */
const PAGE = 16_384;
/** How many fractions are remembered, so that one which comes again takes two bytes and not nine. */
const SLOTS = 256;
/** What a string costs beyond its characters, as a value and as an entry of a map. */
const STRING_BYTES = 64;

/** A value begins with a number of seven bits a byte: one of these, plus eight times the length, place or value. */
const KIND = { whole: 0, string: 1, array: 2, object: 3, known: 4, fraction: 5, constant: 6 };
const CONSTANTS = [null, false, true];

/** A list of small JSON values that only grows, packed into bytes. Adding a number allocates nothing but a page. */
export class ValueLog {
  readonly #pages: Uint8Array[] = [];
  /** Each distinct string, with its place among them. */
  readonly #strings = new Map<string, number>();
  readonly #fractions = new Float64Array(SLOTS);
  readonly #bits = new DataView(new ArrayBuffer(8));
  #length = 0;
  #stringBytes = 0;

  /** The memory that its values take. */
  get bytes(): number {
    return this.#length + this.#stringBytes;
  }

  add(value: unknown): void {
    if (typeof value === "number") this.#number(value);
    else if (typeof value === "string") this.#string(value);
    else if (Array.isArray(value)) {
      this.#head(KIND.array, value.length);
      for (let i = 0; i < value.length; i++) this.add(value[i]);
    } else if (typeof value === "object" && value) {
      this.#head(KIND.object, 0);
      this.add(Object.entries(value));
    } else this.#head(KIND.constant, CONSTANTS.indexOf((value ?? null) as null));
  }

  /** Copies of all that was added, in order. */
  *values(): Generator<unknown> {
    const strings = [...this.#strings.keys()];
    const fractions = new Float64Array(SLOTS);
    let at = 0;
    const byte = (): number => this.#pages[Math.floor(at / PAGE)][at++ % PAGE];
    const next = (): unknown => {
      let head = 0;
      for (let scale = 1, part = 128; part > 127; scale *= 128) {
        part = byte();
        head += (part & 127) * scale;
      }
      const kind = head % 8;
      const rest = (head - kind) / 8;
      if (kind === KIND.whole) return rest;
      if (kind === KIND.string) return strings[rest];
      if (kind === KIND.array) return Array.from({ length: rest }, next);
      if (kind === KIND.object) return Object.fromEntries(next() as [string, unknown][]);
      if (kind === KIND.constant) return CONSTANTS[rest];
      if (kind === KIND.known) return fractions[rest];
      for (let i = 0; i < 8; i++) this.#bits.setUint8(i, byte());
      fractions[this.#slot()] = this.#bits.getFloat64(0);
      return this.#bits.getFloat64(0);
    };
    while (at < this.#length) yield next();
  }

  #number(value: number): void {
    if (value >= 0 && value < 2 ** 26 && Number.isInteger(value)) {
      this.#head(KIND.whole, value);
      return;
    }
    this.#bits.setFloat64(0, value);
    const slot = this.#slot();
    if (this.#fractions[slot] === value) {
      this.#head(KIND.known, slot);
      return;
    }
    this.#fractions[slot] = value;
    this.#head(KIND.fraction, 0);
    for (let i = 0; i < 8; i++) this.#byte(this.#bits.getUint8(i));
  }

  /** Of the number in `#bits`. */
  #slot(): number {
    return Math.imul(this.#bits.getInt32(0) ^ this.#bits.getInt32(4), 0x9e3779b1) >>> 24;
  }

  #string(text: string): void {
    if (!this.#strings.has(text)) {
      this.#strings.set(text, this.#strings.size);
      this.#stringBytes += 2 * text.length + STRING_BYTES;
    }
    this.#head(KIND.string, this.#strings.get(text) as number);
  }

  #head(kind: number, rest: number): void {
    let head = rest * 8 + kind;
    for (; head > 127; head >>>= 7) this.#byte(head | 128);
    this.#byte(head);
  }

  #byte(byte: number): void {
    const at = this.#length++ % PAGE;
    if (at === 0) this.#pages.push(new Uint8Array(PAGE));
    this.#pages[this.#pages.length - 1][at] = byte;
  }
}
