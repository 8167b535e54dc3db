import { type Declaration, Declarations } from "../checks/declarations.js";
import { docOf, headOf, heritageOf, type Member, membersOf, namesIn } from "./signature.js";

/** One heading of the reference. */
export interface Item {
  readonly name: string;
  readonly declaration: Declaration;
  /** Its signature, less its members. */
  readonly head: string;
  readonly doc: string;
  /** The entry points that export it. None for a type that only shows in the signatures of others. */
  readonly entries: string[];
  /** Exported without its value, so it can be neither made nor extended. */
  readonly isTypeOnly: boolean;
  /** Its own, then those of bases that are not exported. */
  readonly members: Member[];
  /** The exported classes and interfaces that it has further members from. */
  readonly bases: Declaration[];
  /** The other declarations that its signatures mention. */
  readonly uses: Declaration[];
}

/**
 * All that the entry points export, and every type that those lead to. `entries` maps import specifiers to files, and
 * `read` gives the declarations that the compiler wrote for a file.
 */
export function readApi(entries: Record<string, string>, read: (path: string) => string): Item[] {
  const source = new Declarations(read, { dts: true });
  const exported = new Map<Declaration, { name: string; isValue: boolean; entries: string[] }>();
  for (const [entry, path] of Object.entries(entries)) {
    for (const { name, declaration, isValue } of source.exportsOf(path)) {
      exported.set(declaration, { name, isValue, entries: [...(exported.get(declaration)?.entries ?? []), entry] });
    }
  }
  const resolve = (from: Declaration, names: string[]): Declaration[] =>
    names.flatMap((name) => source.find(from.path, name)?.declaration ?? []);
  const basesOf = (type: Declaration): Declaration[] => resolve(type, heritageOf(type, "extends"));
  const ancestorsOf = (type: Declaration): Declaration[] =>
    [...basesOf(type), ...resolve(type, heritageOf(type, "implements"))].flatMap((it) => [it, ...ancestorsOf(it)]);
  const withHiddenBases = (type: Declaration): Declaration[] => [
    type,
    ...basesOf(type).flatMap((base) => (exported.has(base) ? [] : withHiddenBases(base))),
  ];

  const items: Item[] = [];
  const reached = new Set(exported.keys());
  for (const declaration of reached) {
    const { name = declaration.name, isValue = false, entries = [] } = exported.get(declaration) ?? {};
    const parts = withHiddenBases(declaration);
    const inherited = ancestorsOf(declaration).flatMap(membersOf);
    const members = new Map<string, Member>();
    const uses = new Set(resolve(declaration, declaration.statements.flatMap(namesIn)));
    for (const part of parts) {
      for (const member of membersOf(part)) {
        if (members.has(member.name) || (member.name === "constructor" && !isValue)) continue;
        member.doc ||= inherited.find(({ name, doc }) => name === member.name && doc)?.doc ?? "";
        members.set(member.name, member);
        for (const used of resolve(part, member.nodes.flatMap(namesIn))) uses.add(used);
      }
    }
    const bases = parts.flatMap(basesOf).filter((base) => exported.has(base));
    for (const shown of [...parts, ...bases]) uses.delete(shown);
    for (const used of uses) reached.add(used);
    const doc = declaration.statements.map(docOf).filter(Boolean).join("\n\n");
    const isTypeOnly = !isValue && declaration.node.type === "ClassDeclaration";
    const shownBases = parts.length > 1 ? bases.map((base) => `${exported.get(base)?.name}`) : undefined;
    const head = headOf(declaration, shownBases).replace(declaration.name, name);
    const ordered = [...members.values()].sort((a, b) => +(b.name === "constructor") - +(a.name === "constructor"));
    items.push({ name, declaration, head, doc, entries, isTypeOnly, members: ordered, bases, uses: [...uses] });
  }
  return items;
}

/** An export and its methods say what they do. A property may speak through its name and type. */
export function undocumented(items: readonly Item[]): string[] {
  return items
    .filter(({ entries }) => entries.length > 0)
    .flatMap(({ name, declaration, doc, members }) =>
      [
        ...(doc ? [] : [name]),
        ...members.filter((member) => member.isMethod && !member.doc).map((member) => `${name}.${member.name}`),
      ].map((what) => `${declaration.path}: ${what} has no doc comment`),
    );
}
