export type Class = new (...parameters: never[]) => object;

/** Runs code as if it were written where a class is, with the given `this`. */
export type Evaluate = (this: unknown, code: string) => unknown;

/** One member of a class, as the bundler printed it, less its indentation. */
export interface Member {
  /** The class that declares it. */
  readonly owner: Class;
  readonly text: string;
  /** What a field is set to. */
  readonly value: string | undefined;
}

/** A class and each of its bases, the most basic first. */
export function lineageOf(type: Class): Class[] {
  const base = Object.getPrototypeOf(type);
  return [...(base.prototype ? lineageOf(base) : []), type];
}

/** A module is printed deeper while a lazy import leads to it, which is no change to its classes. */
export function unindented(source: string): string {
  return source.replace(/^[ \t]+|\r/gm, "");
}

/** The fields and methods of a class and its bases, by name, which for a constructor has its place in the lineage. */
export function membersOf(type: Class): Map<string, Member> {
  const members = new Map<string, Member>();
  for (const [depth, owner] of lineageOf(type).entries()) {
    const body = `${owner}`.slice(0, -1);
    // What is inside a member is indented deeper, or closes it.
    const indent = /\n([ \t]+)[^\s*]/.exec(body)?.[1] ?? "";
    for (const part of body.split(new RegExp(`\\n${indent}(?=[^\\s})\\]\`])`)).slice(1)) {
      const text = unindented(part).trim();
      const [, name, value] = /^(?:async )?([\w$]+)\s*(?:\(|=\s*([\s\S]*?);?$)/.exec(text) ?? [];
      if (name) members.set(name === "constructor" ? `constructor ${depth}` : name, { owner, text, value });
    }
  }
  return members;
}
