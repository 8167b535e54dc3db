import ts from "typescript-api";
import { isInternal, isOurs, resolve, type Sources } from "./program.js";
import type { Ties } from "./ties.js";

/**
 * Pins every member that a user can name: those of the types that the entry points reach, and all those of a class that
 * a user can extend, where a short name could meet one of theirs. Returns the declarations that were reached.
 */
export function pinPublicTypes({ checker, entries }: Sources, ties: Ties): Set<ts.Node> {
  const reached = new Set<ts.Node>();

  const visit = (node: ts.Node): void => {
    if (reached.has(node) || !isOurs(node) || ts.isBlock(node)) return;
    if (ts.isClassElement(node) || ts.isTypeElement(node)) {
      if (isInternal(node) || (node.name && ts.isPrivateIdentifier(node.name))) return;
      ties.pin(node);
    }
    if (ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ImplementsKeyword) return;
    reached.add(node);
    if (ts.isTypeReferenceNode(node)) follow(checker.getSymbolAtLocation(node.typeName));
    else if (ts.isTypeQueryNode(node)) follow(checker.getSymbolAtLocation(node.exprName));
    else if (ts.isExpressionWithTypeArguments(node)) follow(checker.getSymbolAtLocation(node.expression));
    else if (ts.isImportTypeNode(node) && node.qualifier) follow(checker.getSymbolAtLocation(node.qualifier));

    const { initializer, type } = node as ts.VariableDeclaration;
    if (initializer && !type) inferred(checker.getTypeAtLocation(node));
    if (ts.isFunctionLike(node) && !type) inferred(checker.getSignatureFromDeclaration(node)?.getReturnType());
    ts.forEachChild(node, (child) => void (child === initializer || visit(child)));
  };
  const follow = (symbol: ts.Symbol | undefined): void => resolve(checker, symbol)?.declarations?.forEach(visit);

  const seen = new Set<ts.Type>();
  const inferred = (type: ts.Type | undefined): void => {
    if (!type || seen.has(type)) return;
    seen.add(type);
    follow(type.aliasSymbol ?? type.symbol);
    if (type.isUnionOrIntersection()) type.types.forEach(inferred);
    (type as ts.TypeReference).typeArguments?.forEach(inferred);
    if (!(type.symbol?.flags & ts.SymbolFlags.ObjectLiteral)) return;
    ties.escape(type);
    for (const member of type.getProperties()) inferred(checker.getTypeOfSymbol(member));
  };

  for (const entry of entries) {
    for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(entry) as ts.Symbol)) {
      follow(exported);
      const target = resolve(checker, exported) as ts.Symbol;
      if (!(target.flags & ts.SymbolFlags.Class) || exported.declarations?.some(ts.isTypeOnlyExportDeclaration))
        continue;
      // A class whose constructor only the engine may call is exported for `instanceof`, and has no users' subclasses.
      const made = target.members?.get(ts.InternalSymbolName.Constructor)?.declarations?.[0];
      if (!made || !isInternal(made)) ties.escape(checker.getDeclaredTypeOfSymbol(target));
    }
  }
  return reached;
}
