import ts from "typescript-api";
import { traceFlows } from "./flows.js";
import { OPTIONAL, type Sources, walk } from "./program.js";
import { pinPublicTypes } from "./public-types.js";
import { Ties } from "./ties.js";

/** Its functions travel to pages as text, beside code in reserved, so every name that it mentions stays. */
const STRINGIFIED = "/testing/chrome/";
/** The language looks these up by itself. */
const PROTOCOL = ["then", "toString", "toJSON", "valueOf", "next", "return", "throw", "done", "value", "handleEvent"];
const LETTERS = [..."tesirnhacodlfupmgbvwyxkjqzETINSROHALDCUPFMGBVWYXKJQZ"];

/** A short name for each mention of a member that nothing outside the package can know by name. */
export function shortNames(sources: Sources): Map<ts.Node, string> {
  const { checker, files } = sources;
  const ties = new Ties(checker);
  const seenByUsers = pinPublicTypes(sources, ties);
  /** Each member's name where it stands, with a declaration of that member. */
  const mentions = new Map<ts.MemberName, ts.Node>();
  // These stay everywhere.
  const reserved = new Set(PROTOCOL);

  for (const file of files) {
    const isStringified = file.fileName.includes(STRINGIFIED);
    walk(file, (node) => {
      traceFlows(node, checker, ties);
      if (ts.isStringLiteralLike(node) && isKey(node, checker)) reserved.add(node.text);
      for (const name of namesClaimedBy(node, checker)) reserved.add(name);
      if (!ts.isMemberName(node)) return;
      const members = membersNamedBy(node, checker);
      if (!members) return;
      const declaration = members[0]?.declarations?.[0] ?? node;
      mentions.set(node, declaration);
      ties.tie(node, ...members);
      // An object that users hold keeps its `#private` members out of their sight, and `#name in x` needs the real thing.
      const staysHidden =
        ts.isPrivateIdentifier(node) && (seenByUsers.has(declaration.parent) || ts.isBinaryExpression(node.parent));
      if (isStringified || staysHidden) ties.pin(node);
    });
  }

  const taken = new Set(reserved);
  for (const name of mentions.keys()) {
    if (!reserved.has(name.text) && !ties.probed.has(name.text) && !ties.isPinned(name)) continue;
    taken.add(name.text);
    mentions.delete(name);
  }

  const kin = ties.families(new Set([...mentions.values()].map((declaration) => declaration.parent)));
  const families = new Map<ts.Node, Map<unknown, ts.Node[]>>();
  for (const [name, declaration] of mentions) {
    const family = families.get(kin.leader(declaration.parent)) ?? new Map();
    // A class and its base may each have a `#name` of their own.
    const key = ts.isPrivateIdentifier(name) ? declaration : name.text;
    families.set(kin.leader(declaration.parent), family.set(key, [...(family.get(key) ?? []), name]));
  }

  for (const family of families.values()) {
    for (const [key, uses] of family) {
      if (!uses.every((use) => OPTIONAL.test(use.getSourceFile().fileName))) continue;
      family.delete(key);
      taken.add(uses[0].getText());
    }
  }

  // Every family starts again from the same few letters, which is what compresses best.
  const free = [...LETTERS, ...LETTERS.flatMap((a) => LETTERS.map((b) => b + a))].filter((name) => !taken.has(name));
  const names = new Map<ts.Node, string>();
  for (const family of families.values()) {
    const commonestFirst = [...family.values()].sort((a, b) => b.length - a.length);
    for (const [i, uses] of commonestFirst.entries()) for (const use of uses) names.set(use, free[i]);
  }
  return names;
}

/**
 * Whether a string spells a member by itself, as in `"a" in x`, `T["a"]` or `pick(x, "a")`. As a mere value it reaches
 * one only through a computed read, which keeps all names of that object. The `names` step notices any other typed key.
 */
function isKey(text: ts.StringLiteralLike, checker: ts.TypeChecker): boolean {
  const { parent } = text;
  if (ts.isBinaryExpression(parent)) return parent.operatorToken.kind === ts.SyntaxKind.InKeyword;
  if (ts.isCallExpression(parent))
    return /\bkeyof\b/.test(checker.getResolvedSignature(parent)?.declaration?.getText() ?? "");
  if (!ts.isLiteralTypeNode(parent)) return (parent as ts.NamedDeclaration).name === text;
  const holder = ts.isUnionTypeNode(parent.parent) ? parent.parent.parent : parent.parent;
  return (
    ts.isIndexedAccessTypeNode(holder) || ts.isTypeReferenceNode(holder) || ts.isExpressionWithTypeArguments(holder)
  );
}

/** What a cast adds, or a read of `any`, may belong to a value from anywhere: no type says whose names these are. */
function namesClaimedBy(node: ts.Node, checker: ts.TypeChecker): string[] {
  if (!ts.isAssertionExpression(node) && !ts.isPropertyAccessExpression(node)) return [];
  const known = checker.getTypeAtLocation(node.expression);
  if (ts.isPropertyAccessExpression(node)) return known.flags & ts.TypeFlags.Any ? [node.name.text] : [];
  const claimed = checker.getTypeAtLocation(node).getNonNullableType();
  const isOpaque = known.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown);
  // An instance of a class has that class's own declarations, and a union has been related part by part.
  if (!isOpaque && (claimed.symbol?.flags & ts.SymbolFlags.Class || known.getNonNullableType().isUnion())) return [];
  const lacks = (name: string): boolean => !!isOpaque || !known.getNonNullableType().getProperty(name);
  return claimed
    .getProperties()
    .map(({ name }) => name)
    .filter((name) => lacks(name) && !name.startsWith("#"));
}

/** The members that an identifier declares or uses, or nothing if it is no member's name. */
function membersNamedBy(name: ts.MemberName, checker: ts.TypeChecker): (ts.Symbol | undefined)[] | undefined {
  const { parent } = name;
  if (ts.isPrivateIdentifier(name)) return [checker.getSymbolAtLocation(name)];
  if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    if (parent.dotDotDotToken || name !== (parent.propertyName ?? parent.name)) return undefined;
    return [checker.getTypeAtLocation(parent.parent).getNonNullableType().getProperty(name.text)];
  }
  if (ts.isQualifiedName(parent) && parent.right === name) {
    // In `typeof a.b` it is a member, but in `module.Type` it is not.
    const symbol = checker.getSymbolAtLocation(name);
    return symbol && !(symbol.flags & ts.SymbolFlags.ClassMember) ? undefined : [symbol];
  }
  if ((parent as ts.NamedDeclaration).name !== name) return undefined;
  if (ts.isObjectLiteralExpression(parent.parent) && ts.isObjectLiteralElement(parent)) {
    // On the left of an assignment, a literal reads members.
    const read = isAssignedTo(parent.parent) && [checker.getPropertySymbolOfDestructuringAssignment(name)];
    return read || [{ declarations: [parent as ts.Declaration] } as ts.Symbol];
  }
  if (!ts.isPropertyAccessExpression(parent) && !ts.isClassElement(parent) && !ts.isTypeElement(parent))
    return undefined;
  const symbol = checker.getSymbolAtLocation(name);
  return [symbol?.name === name.text && symbol.flags & ts.SymbolFlags.ClassMember ? symbol : undefined];
}

function isAssignedTo(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent))
    return parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
  if (ts.isForOfStatement(parent)) return parent.initializer === node;
  return (
    (ts.isArrayLiteralExpression(parent) || ts.isObjectLiteralExpression(parent) || ts.isPropertyAssignment(parent)) &&
    isAssignedTo(parent)
  );
}
