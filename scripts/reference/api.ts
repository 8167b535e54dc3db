import { type Declaration, Declarations } from "../checks/declarations.js";
import { aliasedBy, docOf, headOf, heritageOf, type Member, membersOf, namesIn, seenThrough } from "./signature.js";

/** One heading of the reference. */
export interface Item {
  readonly name: string;
  readonly declaration: Declaration;
  /** Its signature, less its members. */
  readonly head: string;
  readonly doc: string;
  /** The entry points that export it. None for a type that only shows in the signatures of others. */
  readonly entries: string[];
  /** A class that is exported without its value, so it can be neither made nor extended. */
  readonly isTypeOnly: boolean;
  /** Its own, then those of bases that are not exported. */
  readonly members: Member[];
  /** The exported classes and interfaces that it has further members from. */
  readonly bases: Declaration[];
  /** The other declarations that its signatures mention. */
  readonly uses: Declaration[];
}

interface Exported {
  readonly name: string;
  readonly isValue: boolean;
  readonly entries: string[];
  /** The type of the same name that is exported in its place, with some of its parameters filled in. */
  readonly alias?: Declaration;
}

/**
 * All that the entry points export, and every type that those lead to. `entries` maps import specifiers to files, and
 * `read` gives the declarations that the compiler wrote for a file.
 */
export function readApi(entries: Record<string, string>, read: (path: string) => string): Item[] {
  const api = new Api(new Declarations(read, { dts: true }), entries);
  const items: Item[] = [];
  const reached = new Set(api.exported.keys());
  for (const declaration of reached) {
    const item = api.itemOf(declaration);
    items.push(item);
    for (const used of item.uses) reached.add(used);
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

class Api {
  readonly exported = new Map<Declaration, Exported>();
  readonly #byName = new Map<string, Declaration>();
  readonly #source: Declarations;

  constructor(source: Declarations, entries: Record<string, string>) {
    this.#source = source;
    for (const [entry, path] of Object.entries(entries)) {
      for (const { name, declaration, isValue } of source.exportsOf(path)) {
        const real = this.#behind(declaration);
        const alias = real === declaration ? undefined : declaration;
        const entries = [...(this.exported.get(real)?.entries ?? []), entry];
        this.exported.set(real, { name, isValue: isValue && !alias, entries, alias });
        this.#byName.set(name, real);
      }
    }
  }

  itemOf(declaration: Declaration): Item {
    const { name = declaration.name, isValue = false, entries = [], alias } = this.exported.get(declaration) ?? {};
    const face = alias ?? declaration;
    const parts = this.#withHiddenBases(declaration);
    const comments = this.#kinOf(declaration, name).flatMap(membersOf);
    const members = new Map<string, Member>();
    const uses = new Set(this.#resolve(face, face.statements.flatMap(namesIn)));
    for (const part of parts) {
      for (const member of membersOf(part)) {
        if (members.has(member.name) || (member.name === "constructor" && !isValue)) continue;
        const isSame = (it: Member): boolean => it.name === member.name && it.isMethod === member.isMethod;
        member.doc ||= comments.find((it) => isSame(it) && it.doc)?.doc ?? "";
        members.set(member.name, alias ? seenThrough(alias, declaration, member) : member);
        for (const used of this.#resolve(part, member.nodes.flatMap(namesIn))) uses.add(used);
      }
    }
    const bases = parts.flatMap((part) => this.#basesOf(part)).filter((base) => this.exported.has(base));
    for (const shown of [...parts, ...bases]) uses.delete(shown);
    const baseNames = bases.map((base) => `${this.exported.get(base)?.name}`);
    return {
      name,
      declaration,
      head: headOf(face, alias || parts.length > 1 ? baseNames : undefined).replace(face.name, name),
      doc: [...new Set([declaration, face].flatMap((it) => it.statements.map(docOf)))].filter(Boolean).join("\n\n"),
      entries,
      isTypeOnly: !isValue && declaration.node.type === "ClassDeclaration",
      members: [...members.values()].sort((a, b) => +(b.name === "constructor") - +(a.name === "constructor")),
      bases,
      uses: [...uses],
    };
  }

  /** Where a member with no comment may have one: on a type that it comes from, or on the option of its name. */
  #kinOf(type: Declaration, name: string): Declaration[] {
    const twin = this.#byName.get(name.endsWith("Options") ? name.replace(/Options$/, "") : `${name}Options`);
    const withAncestors = (it: Declaration): Declaration[] => [
      it,
      ...[...this.#basesOf(it), ...this.#resolve(it, heritageOf(it, "implements"))].flatMap(withAncestors),
    ];
    return (twin ? [type, twin] : [type]).flatMap(withAncestors);
  }

  #withHiddenBases(type: Declaration): Declaration[] {
    const hidden = this.#basesOf(type).filter((base) => !this.exported.has(base));
    return [type, ...hidden.flatMap((base) => this.#withHiddenBases(base))];
  }

  #basesOf(type: Declaration): Declaration[] {
    return this.#resolve(type, heritageOf(type, "extends"));
  }

  #resolve(from: Declaration, names: readonly string[]): Declaration[] {
    const found = names.flatMap((name) => this.#source.find(from.path, name)?.declaration ?? []);
    return found.map((declaration) => this.#behind(declaration));
  }

  /** Sees through `type Frame = AnyFrame<Graphics>`, where the other type's own name is `Frame` too. */
  #behind(declaration: Declaration): Declaration {
    const real = this.#source.find(declaration.path, aliasedBy(declaration) ?? "")?.declaration;
    return real?.name === declaration.name ? real : declaration;
  }
}
