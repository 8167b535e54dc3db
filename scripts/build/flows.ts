import ts from "typescript-api";
import type { Ties } from "./ties.js";

const { SyntaxKind } = ts;
const CHOICES = [SyntaxKind.QuestionQuestionToken, SyntaxKind.BarBarToken, SyntaxKind.AmpersandAmpersandToken];

/** Tells `ties` of each way in which this node passes a value from one type to another, or reads it by computed names. */
export function traceFlows(node: ts.Node, checker: ts.TypeChecker, ties: Ties): void {
  const typeOf = (at: ts.Node): ts.Type => checker.getTypeAtLocation(at);
  const relate = (a: ts.Node, b: ts.Node): void => ties.relate(typeOf(a), typeOf(b));

  // Arguments, assignments, initial values, returns and the parts of literals.
  if (ts.isExpression(node) && !ts.isLiteralExpression(node)) {
    // An empty `new Map()` has the type `Map<any, any>`, but nothing in it to lose.
    const expected = checker.getContextualType(node);
    if (expected && !isDestructured(node) && !isOwnThis(node) && !/^new (Weak)?Map\(\)$/.test(node.getText()))
      ties.relate(typeOf(node), expected);
  }

  if (ts.isAssertionExpression(node)) {
    relate(node.expression, node);
    if (typeOf(node).flags & ts.TypeFlags.Never) ties.escape(typeOf(node.expression));
  } else if (ts.isConditionalExpression(node)) {
    for (const branch of [node.whenTrue, node.whenFalse]) relate(branch, node);
  } else if (ts.isBinaryExpression(node)) {
    if (CHOICES.includes(node.operatorToken.kind)) for (const side of [node.left, node.right]) relate(side, node);
    if (node.operatorToken.kind === SyntaxKind.InKeyword && !ts.isStringLiteral(node.left)) {
      ties.escape(typeOf(node.right));
    }
  } else if (ts.isArrayLiteralExpression(node)) {
    const item = typeOf(node).getNumberIndexType();
    if (item && !checker.isTupleType(typeOf(node))) for (const each of node.elements) ties.relate(typeOf(each), item);
  } else if (ts.isSpreadAssignment(node)) {
    relate(node.expression, node.parent);
  } else if (ts.isBindingElement(node) && node.dotDotDotToken && ts.isObjectBindingPattern(node.parent)) {
    relate(node.name, node.parent);
  } else if (ts.isForInStatement(node) || ts.isThrowStatement(node)) {
    ties.escape(typeOf(node.expression));
  } else if (ts.isElementAccessExpression(node)) {
    const key = typeOf(node.argumentExpression);
    if (!checker.isTypeAssignableTo(key, checker.getNumberType())) ties.escape(typeOf(node.expression));
  } else if (ts.isTypePredicateNode(node) && node.type) {
    relate(node.parameterName, node.type);
  } else if (ts.isHeritageClause(node)) {
    for (const base of node.types) relate(node.parent, base);
  } else if (ts.isIntersectionTypeNode(node)) {
    for (const a of node.types) for (const b of node.types) relate(a, b);
  } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    const given = node.arguments ?? ([] as ts.Expression[]);
    if (node.expression.getText() === "Object.assign") for (const a of given) for (const b of given) relate(a, b);
    // The body of a generic function sees its arguments through the constraints.
    const declaration = checker.getResolvedSignature(node)?.declaration;
    const generic =
      declaration && !ts.isJSDocSignature(declaration) ? checker.getSignatureFromDeclaration(declaration) : undefined;
    if (generic?.typeParameters) {
      for (const [i, each] of given.entries())
        if (!isOwnThis(each)) ties.relate(typeOf(each), generic.getTypeParameterAtPosition(i));
    }
  }

  if ((ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node)) && node.typeArguments) {
    const { aliasSymbol, symbol } = typeOf(node);
    const declaration = (aliasSymbol ?? symbol)?.declarations?.[0] as ts.DeclarationWithTypeParameters | undefined;
    for (const [i, parameter] of (declaration ? ts.getEffectiveTypeParameterDeclarations(declaration) : []).entries()) {
      if (parameter.constraint && node.typeArguments[i]) relate(node.typeArguments[i], parameter.constraint);
    }
  }
}

/** The compiler expects `{ a: any }` of the value in `const { a } = value`, which loses nothing. */
function isDestructured({ parent }: ts.Node): boolean {
  return ts.isVariableDeclaration(parent) && !parent.type && !ts.isIdentifier(parent.name);
}

/** `bind` takes its `this` as `unknown`, but in `a.method.bind(a)` that is the type which the method already knows. */
function isOwnThis(node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isCallExpression(parent) || parent.arguments[0] !== node) return false;
  return /^(.*)\.\w+\.bind$/.exec(parent.expression.getText())?.[1] === node.getText();
}
