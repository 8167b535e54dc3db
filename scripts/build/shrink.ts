import MagicString from "magic-string";
import ts from "typescript-api";
import { isOurs, OPTIONAL, resolve, walk } from "./program.js";

/** A file's text with the short names in it. It is still TypeScript, and `npm test` checks its types. */
export function withNames(file: ts.SourceFile, names: Map<ts.Node, string>): MagicString {
  const text = new MagicString(file.text);
  walk(file, (node) => {
    const short = names.get(node);
    if (!short) return;
    const { parent } = node;
    const isShorthand =
      ts.isShorthandPropertyAssignment(parent) || (ts.isBindingElement(parent) && !parent.propertyName);
    text.update(node.getStart(), node.end, isShorthand ? `${short}: ${node.getText()}` : short, { storeName: true });
  });
  return text;
}

/** Writes constants as their values, and drops the declarations of fields that the constructor assigns anyway. */
export function simplify(file: ts.SourceFile, text: MagicString, checker: ts.TypeChecker): void {
  walk(file, (node) => {
    const value = constantValue(node, checker);
    if (value !== undefined) text.overwrite(node.getStart(), node.end, `(${value})`);
    // A declaration also decides how V8 stores a number, and with that whether reading it allocates.
    const mayGo = ts.isPropertyDeclaration(node) && !OPTIONAL.test(file.fileName);
    if (mayGo && isRedundant(node, text)) text.remove(node.getStart(), node.end);
  });
  if (!runsCodeOnLoad(file)) for (const statement of file.statements) asArrow(statement, file, text);
}

/** Only a declaration works above the place where it stands, which matters to code that runs as its file loads. */
function runsCodeOnLoad(node: ts.Node): boolean {
  if (ts.isFunctionLike(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) return false;
  if (ts.isPropertyDeclaration(node) && !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static)) return false;
  const isOwnName = (statement: ts.Statement): boolean =>
    (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) &&
    statement.name !== node &&
    statement.name?.text === node.getText();
  if (ts.isCallLikeExpression(node)) return true;
  return ts.isIdentifier(node)
    ? node.getSourceFile().statements.some(isOwnName)
    : !!ts.forEachChild(node, runsCodeOnLoad);
}

/** `const f = () => {}` minifies better than `function f() {}`. */
function asArrow(node: ts.Node, file: ts.SourceFile, text: MagicString): void {
  if (!ts.isFunctionDeclaration(node) || !node.name || !node.body || node.asteriskToken) return;
  const { text: name } = node.name;
  const isOverloaded = file.statements.some(
    (other) => other !== node && ts.isFunctionDeclaration(other) && other.name?.text === name,
  );
  const [, exported, async] = /^(export )?(async )?function /.exec(node.getText()) ?? [];
  if (isOverloaded || /\b(this|arguments)\b|^export default/.test(node.getText())) return;
  text.update(node.getStart(), node.name.end, `${exported ?? ""}const ${name} = ${async ?? ""}`);
  text.appendLeft(node.body.getStart(), "=> ").appendLeft(node.end, ";");
}

/** The number in `gl.TEXTURE_2D`, or in a module's `const SIZE = 4`. */
function constantValue(node: ts.Node, checker: ts.TypeChecker): number | undefined {
  const { parent } = node;
  let declaration: ts.Declaration | undefined;
  if (ts.isPropertyAccessExpression(node) && /^(this\.#?)?\w+\.[A-Z][A-Z\d_x]+$/.test(node.getText())) {
    declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (!declaration || !/^WebGL/.test((declaration.parent as ts.InterfaceDeclaration).name?.text)) return undefined;
  } else if (ts.isIdentifier(node) && /^[A-Z][A-Z\d_]+$/.test(node.text)) {
    const isRead = (parent as ts.NamedDeclaration).name !== node && !ts.isImportOrExportSpecifier(parent);
    if (!isRead || ts.isTypeQueryNode(parent) || ts.isBindingElement(parent)) return undefined;
    declaration = resolve(checker, checker.getSymbolAtLocation(node))?.valueDeclaration;
    if (!declaration || !isOurs(declaration) || !ts.isVariableDeclaration(declaration)) return undefined;
    const { initializer } = declaration;
    if (!(declaration.parent.flags & ts.NodeFlags.Const) || !initializer || !ts.isNumericLiteral(initializer))
      return undefined;
    // A long number costs more at each use than a name does.
    return initializer.text.length < 6 ? Number(initializer.text) : undefined;
  }
  const type = declaration && checker.getTypeAtLocation(declaration);
  return type?.isNumberLiteral() ? type.value : undefined;
}

function isRedundant(field: ts.PropertyDeclaration, text: MagicString): boolean {
  if (field.initializer || text.slice(field.name.getStart(), field.name.end).startsWith("#")) return false;
  if (ts.getCombinedModifierFlags(field) & ts.ModifierFlags.Static) return false;
  const statements = [...(field.parent.members.find(ts.isConstructorDeclaration)?.body?.statements ?? [])];
  return statements
    .flatMap((statement) => (ts.isTryStatement(statement) ? [...statement.tryBlock.statements] : statement))
    .some((statement) => statement.getText().startsWith(`this.${field.name.getText()} = `));
}
