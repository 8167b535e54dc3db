import { readFileSync } from "node:fs";
import { join } from "node:path";
import { entryPoints, ROOT } from "../files.js";
import { type Declaration, Declarations, isInternal, type Node } from "./declarations.js";

/** Entry points whose objects no game holds. */
const TOOLS = /\/(testing|dev|tooling|cli)\//;

/** The classes that a game can reach are safe to extend, and to hold in a reactive store. */
export function checkClasses(): string[] {
  const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
  const entries = Object.values(entryPoints()).filter((path) => !TOOLS.test(path));
  return classFaults(entries, read);
}

export function classFaults(entries: readonly string[], read: (path: string) => string): string[] {
  const source = new Declarations(read);
  const exported = entries.flatMap((path) => source.exportsOf(path));
  const faults = new Set<string>();

  for (const { declaration, isValue } of exported) {
    // The engine calls such a hook on whatever has a method of that name.
    for (const hook of membersOf(declaration).filter(isHiddenHook)) {
      faults.add(`${declaration.path}: ${declaration.name}.${hook.key?.name} is an @internal hook. Key it by a symbol`);
    }
    const lineage = lineageOf(declaration, source);
    const maker = lineage.flatMap(membersOf).find(({ kind }) => kind === "constructor");
    // One that only the engine can make is exported for `instanceof`.
    if (!isValue || (maker && isInternal(maker))) continue;
    for (const type of lineage) {
      for (const member of membersOf(type).filter(isHiddenByName)) {
        faults.add(
          `${type.path}: ${type.name}.${member.key?.name} is @internal, so a game's subclass can overwrite it unawares. Make it #private, or key it by a symbol`,
        );
      }
    }
  }

  const reached = new Set(exported.map(({ declaration }) => declaration));
  for (const declaration of reached) {
    for (const name of publicNamesIn(declaration.node)) {
      const found = source.find(declaration.path, name);
      if (found) reached.add(found.declaration);
    }
    const lineage = lineageOf(declaration, source);
    const base = lineage.at(-1);
    if (!base || base.name === "Opaque" || base.node.superClass) continue;
    if (lineage.flatMap(membersOf).some((member) => isPrivate(member) && !member.static)) {
      faults.add(`${base.path}: ${base.name} must extend Opaque, or #private members will throw in a reactive store`);
    }
  }
  return [...faults];
}

/** A class and its bases. Empty for anything else. */
function lineageOf(declaration: Declaration | undefined, source: Declarations): Declaration[] {
  if (declaration?.node.type !== "ClassDeclaration") return [];
  const base = declaration.node.superClass?.name;
  return [declaration, ...lineageOf(base ? source.find(declaration.path, base)?.declaration : undefined, source)];
}

function membersOf({ node }: Declaration): Node[] {
  return /^(Class|TSInterface)Declaration$/.test(node.type) ? (node.body?.body ?? []) : [];
}

function isPrivate(member: Node): boolean {
  return member.key?.type === "PrivateName";
}

/** The engine reaches a static member through its own class, where no subclass can hide it. */
function isHiddenByName(member: Node): boolean {
  return (
    isInternal(member) && !(member.computed || member.static || isPrivate(member) || member.kind === "constructor")
  );
}

function isHiddenHook(member: Node): boolean {
  return member.type === "TSMethodSignature" && !!member.optional && isHiddenByName(member);
}

/** The types that a declaration shows to users. */
function publicNamesIn(node: Node): string[] {
  if (node.type === "BlockStatement" || isPrivate(node) || isInternal(node)) return [];
  const { typeName, callee, superClass, expression } = node as unknown as Record<string, Node | undefined>;
  const made = node.type === "NewExpression" ? callee : undefined;
  const parts = Object.entries(node).flatMap(([key, part]) => (key === "implements" ? [] : part));
  return [
    ...[typeName, made, superClass, expression].flatMap((it) => it?.name ?? []),
    ...parts.flatMap((part) => (typeof part?.type === "string" ? publicNamesIn(part) : [])),
  ];
}
