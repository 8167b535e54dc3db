import { GreenroomError } from "../../core/error.js";

export type Raw = Record<string, unknown>;

export function corrupt(cause: string, thrown?: unknown): never {
  throw new GreenroomError("ASSET_CORRUPT", `${cause}. Save it again from Tiled.`, thrown);
}

export function unsupported(cause: string, fix: string): never {
  throw new GreenroomError("TILED_UNSUPPORTED", `${cause}, which is not supported. ${fix}.`);
}

export function isRaw(value: unknown): value is Raw {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value from a file, short enough for a message. */
export function show(value: unknown): string {
  if (typeof value === "object" && value) return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 80)) : String(value);
}

/** Checked access to one element of a file. XML gives every value as a string, so strings are converted. */
export class Fields {
  readonly raw: Raw;
  /** Names the element in errors, such as `layer "Ground"`. */
  readonly label: string;

  constructor(raw: unknown, label: string) {
    this.raw = isRaw(raw) ? raw : corrupt(`${label} is ${show(raw)}, not an object`);
    this.label = label;
  }

  has(key: string): boolean {
    return this.raw[key] !== undefined && this.raw[key] !== null;
  }

  /** Without a fallback the field is required. So too below. */
  number(key: string, fallback?: number): number {
    const value = this.raw[key] ?? fallback;
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    return Number.isFinite(number) ? (number as number) : this.refuse(key, "a number");
  }

  integer(key: string, least: number, most: number, fallback?: number): number {
    const value = this.number(key, fallback);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    return this.refuse(key, `a whole number from ${least} to ${most}`);
  }

  /** Pixels, or another measure that has to survive a GPU's arithmetic. */
  measure(key: string, fallback = 0): number {
    const value = this.number(key, fallback);
    return Math.abs(value) <= 1e12 ? value : this.refuse(key, "between -1e12 and 1e12");
  }

  boolean(key: string, fallback = false): boolean {
    const value = this.raw[key] ?? fallback;
    const word = typeof value === "object" ? "" : String(value);
    if (word === "true" || word === "1") return true;
    return word === "false" || word === "0" ? false : this.refuse(key, "true or false");
  }

  string(key: string, fallback?: string): string {
    const value = this.raw[key] ?? fallback;
    return typeof value === "string" ? value : this.refuse(key, "a string");
  }

  /** The first choice is the default. */
  choice<const T extends string>(key: string, choices: readonly T[]): T {
    const value = (this.string(key, "") || choices[0]) as T;
    return choices.includes(value) ? value : this.refuse(key, `one of ${choices.join(", ")}`);
  }

  /** From Tiled's `#AARRGGBB` or `#RRGGBB` to the `#rrggbbaa` of CSS. */
  color(key: string): string | undefined {
    const value = this.string(key, "");
    if (!value) return undefined;
    const [, alpha = "ff", rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(value) ?? this.refuse(key, "a colour");
    return `#${rgb}${alpha}`.toLowerCase();
  }

  /** Tiled 1.9 wrote `class` for what the versions before and after it call `type`. */
  classOrType(): string {
    return this.string("class", "") || this.string("type", "");
  }

  child(key: string): Fields {
    return new Fields(this.raw[key] ?? {}, `the ${key} of ${this.label}`);
  }

  array(key: string): unknown[] {
    const value = this.raw[key] ?? [];
    return Array.isArray(value) ? value : this.refuse(key, "a list");
  }

  /** The elements of a list, each labelled as a `kind` with its name, else its id, else its place. */
  children(key: string, kind: string): Fields[] {
    return this.array(key).map((item, index) => {
      const { name, id = `number ${index + 1}` } = isRaw(item) ? item : ({} as Raw);
      const called = name ? show(name) : typeof id === "string" ? id.slice(0, 20) : show(id);
      return new Fields(item, `${kind} ${called} of ${this.label.slice(0, 200)}`);
    });
  }

  refuse(key: string, expected: string): never {
    const found = this.has(key) ? `${show(this.raw[key])}, not ${expected}` : "missing";
    return corrupt(`the "${key}" of ${this.label} is ${found}`);
  }
}
