import ts from "typescript-api";
import { Groups } from "./groups.js";
import { isOurs } from "./program.js";

const { TypeFlags, ObjectFlags, SymbolFlags } = ts;
/** Types that say nothing of a value's members, which may then be read by any name. */
const OPAQUE = TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive;
const OUTSIDE = Symbol("outside");

type Knot = ts.Node | typeof OUTSIDE;

/**
 * Groups the declarations of members that must keep one name between them, because a value passes from one's type to
 * the other's. A group that is tied to anything outside the package is pinned: its name cannot change.
 */
export class Ties {
  /** Optional members that are sought on a type that lacks them. A subtype anywhere, even a user's, may have one. */
  readonly probed = new Set<string>();
  readonly #checker: ts.TypeChecker;
  readonly #names = new Groups<Knot>();
  /** Each holds types and literals that may describe one and the same object. */
  readonly #meetings: Set<ts.Node>[] = [];
  readonly #related = new Map<ts.Type, Set<ts.Type>>();
  readonly #escaped = new Set<ts.Type>();

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  isPinned(declaration: ts.Node): boolean {
    return this.#names.leader(declaration) === this.#names.leader(OUTSIDE);
  }

  /**
   * Groups the holders of members to be shortened into families, within which short names must differ. Two that meet
   * only in a type with nothing to shorten, such as `{ dispose(): void }`, exchange no short name and stay apart.
   */
  families(holders: Set<ts.Node>): Groups<ts.Node> {
    const families = new Groups<ts.Node>();
    for (const meeting of this.#meetings) {
      const present = [...meeting].filter((holder) => holders.has(holder));
      for (const holder of present) families.join(holder, present[0]);
    }
    return families;
  }

  pin(declaration: ts.Node): void {
    this.#names.join(declaration, OUTSIDE);
  }

  /** Ties a node to the declarations of members. A member that has none, as in `Record<"a", T>`, pins it. */
  tie(node: Knot, ...members: (ts.Symbol | undefined)[]): void {
    for (const member of members) {
      if (!member?.declarations?.length) this.#names.join(node, OUTSIDE);
      for (const other of member?.declarations ?? []) this.#names.join(node, isOurs(other) ? other : OUTSIDE);
    }
    this.#unite(members.flatMap((member) => member?.declarations ?? []));
  }

  /** Pins the members of a value that is read by computed names, and those of the plain data in it. */
  escape(given: ts.Type): void {
    for (const type of this.#alternatives(given)) {
      if (this.#escaped.has(type)) continue;
      this.#escaped.add(type);
      const isInstance = (type.symbol?.flags ?? 0) & SymbolFlags.Class;
      for (const inner of this.#contents(type)) this.escape(inner);
      for (const member of this.#ownMembers(type)) {
        this.tie(OUTSIDE, member);
        if (!isInstance) this.escape(this.#checker.getTypeOfSymbol(member));
      }
    }
  }

  /** Records that a value of one type is used as the other. The direction makes no difference. */
  relate(first: ts.Type, second: ts.Type): void {
    if (first === second) return;
    if (first.flags & OPAQUE) this.escape(second);
    if (second.flags & OPAQUE) this.escape(first);
    for (const a of this.#alternatives(first)) {
      const seen = this.#related.get(a) ?? new Set([a]);
      this.#related.set(a, seen);
      for (const b of this.#alternatives(second)) {
        if (seen.has(b)) continue;
        seen.add(b);
        this.#relateObjects(a, b);
      }
    }
  }

  #relateObjects(a: ts.Type, b: ts.Type): void {
    const checker = this.#checker;
    const [inA, inB] = [this.#contents(a), this.#contents(b)];
    if (targetOf(a) === targetOf(b)) {
      for (const [i, inner] of inA.entries()) this.relate(inner, inB[i] ?? inner);
      return;
    }
    const [ofA, ofB] = [this.#ownMembers(a), this.#ownMembers(b)];
    if (ofA.length && ofB.length) this.#unite([...ofA, ...ofB].flatMap((member) => member.declarations ?? []));
    // Containers of different kinds, such as a tuple and an Iterable, may hold their contents in any order.
    else for (const x of itemsOf(a, inA)) for (const y of itemsOf(b, inB)) this.relate(x, y);
    for (const [one, other] of [
      [a, b],
      [b, a],
    ]) {
      if (one.getStringIndexType() || isEmpty(one)) this.escape(other);
      for (const member of this.#ownMembers(one)) {
        const match = checker.getPropertyOfType(other, member.name);
        if (!match && member.flags & SymbolFlags.Optional && !isLiteral(other)) this.probed.add(member.name);
        if (!match || member.name.startsWith("#")) continue;
        this.tie(member.declarations?.[0] ?? OUTSIDE, member, match);
        this.relate(checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(match));
      }
    }
    for (const kind of [ts.SignatureKind.Call, ts.SignatureKind.Construct]) {
      for (const x of checker.getSignaturesOfType(a, kind)) {
        for (const y of checker.getSignaturesOfType(b, kind)) {
          this.relate(x.getReturnType(), y.getReturnType());
          for (let i = Math.min(x.parameters.length, y.parameters.length); i--; ) {
            this.relate(x.getTypeParameterAtPosition(i), y.getTypeParameterAtPosition(i));
          }
        }
      }
    }
  }

  /** The object types that a value of this type may have. */
  #alternatives(type: ts.Type): ts.Type[] {
    const known = type.flags & TypeFlags.Instantiable ? this.#checker.getBaseConstraintOfType(type) : type;
    if (known?.isUnionOrIntersection()) return known.types.flatMap((part) => this.#alternatives(part));
    return known && known.flags & TypeFlags.Object ? [known] : [];
  }

  #contents(type: ts.Type): readonly ts.Type[] {
    const target = targetOf(type) as ts.InterfaceType;
    const count = target.typeParameters?.length;
    const indexed = this.#checker.getIndexInfosOfType(type).map((info) => info.type);
    return count ? this.#checker.getTypeArguments(type as ts.TypeReference).slice(0, count) : indexed;
  }

  #ownMembers(type: ts.Type): ts.Symbol[] {
    return type.getProperties().filter((member) => member.declarations?.some(isOurs));
  }

  #unite(members: ts.Node[]): void {
    const holders = new Set(members.filter(isOurs).map((member) => member.parent));
    if (holders.size > 1) this.#meetings.push(holders);
  }
}

/** An iterator's later type arguments, for what `next` takes, are `unknown` without anything being lost. */
function itemsOf(type: ts.Type, contents: readonly ts.Type[]): readonly ts.Type[] {
  return /Itera|Generator/.test(type.symbol?.name)
    ? contents.filter((item, i) => !i || !(item.flags & OPAQUE))
    : contents;
}

function isLiteral(type: ts.Type): boolean {
  return !!((type as ts.ObjectType).objectFlags & ObjectFlags.ObjectLiteral);
}

/** `Map` for a `Map<string, number>`. */
function targetOf(type: ts.Type): ts.Type {
  return (type as ts.ObjectType).objectFlags & ObjectFlags.Reference ? (type as ts.TypeReference).target : type;
}

/** The type `{}`, which `Object.keys` takes, as opposed to the type of an empty object literal. */
function isEmpty(type: ts.Type): boolean {
  return type.symbol?.name === ts.InternalSymbolName.Type && !type.symbol.declarations?.length;
}
