type Plain = Record<string, unknown>;

function isPlain(value: unknown): value is Plain {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === Array.prototype || prototype === null;
}

/** Copies plain objects and arrays all the way down. Class instances and functions pass by reference. */
export function copyArgs(value: unknown, copies: Map<Plain, Plain> = new Map()): unknown {
  if (!isPlain(value)) return value;
  const known = copies.get(value);
  if (known) return known;
  const copy: Plain = Object.setPrototypeOf(
    Array.isArray(value) ? [...value] : { ...value },
    Object.getPrototypeOf(value),
  );
  copies.set(value, copy);
  for (const key of Object.keys(copy)) copy[key] = copyArgs(copy[key], copies);
  return copy;
}

/** Deep equality in the sense of `copyArgs`. */
export function equalArgs(a: unknown, b: unknown, met: Map<Plain, Set<Plain>> = new Map()): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const partners = met.get(a) ?? new Set();
  // A pair met before is part of a cycle: any difference shows where it was first met.
  if (partners.has(b)) return true;
  met.set(a, partners.add(b));
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && equalArgs(a[key], b[key], met))
  );
}
