import type { Declaration, Node } from "../checks/declarations.js";

/** A class's or interface's property, or its method with all overloads. */
export interface Member {
  readonly name: string;
  readonly isMethod: boolean;
  readonly signatures: string[];
  doc: string;
  readonly nodes: Node[];
}

/** The doc comment right before a node, as Markdown. */
export function docOf(node: Node): string {
  const comment = node.leadingComments?.at(-1)?.value;
  if (!comment?.startsWith("*")) return "";
  return comment
    .replace(/^[ \t]*\* ?/gm, "")
    .replace(/\{@link ([^}]+)\}/g, "`$1`")
    .trim();
}

function hasMembers({ node }: Declaration): boolean {
  return node.type === "ClassDeclaration" || node.type === "TSInterfaceDeclaration";
}

/** What the compiler wrote for it, less the members of a class or interface. `bases` stand for what that extends. */
export function headOf(declaration: Declaration, bases?: readonly string[]): string {
  const { statements, source, node } = declaration;
  const textOf = ({ start }: Node, end?: number): string =>
    tidy(source.slice(start, end).replace(/^(export )?(declare )?/, ""));
  if (!bases) return statements.map((it) => textOf(it, hasMembers(declaration) ? node.body?.start : it.end)).join("\n");
  const named = textOf(statements[0], (node.typeParameters ?? node.id)?.end);
  return bases.length > 0 ? `${named} extends ${bases.join(", ")}` : named;
}

/** Those that a user can name, in the order of the source. A getter and its setter read as one property. */
export function membersOf(declaration: Declaration): Member[] {
  const members = new Map<string, Member>();
  const nodes = hasMembers(declaration) ? (declaration.node.body?.body ?? []).filter(isVisible) : [];
  for (const node of nodes) {
    const text = oneLine(declaration.source.slice(node.start, node.end));
    const name = `${node.static ? "static " : ""}${node.key?.name ?? text}`;
    const isMethod = node.kind === "method";
    const member = members.get(name) ?? { name, isMethod, signatures: [], doc: "", nodes: [] };
    members.set(name, member);
    member.nodes.push(node);
    member.doc = [member.doc, docOf(node)].filter(Boolean).join("\n\n");
    member.signatures.push(text);
  }
  for (const { signatures } of members.values()) {
    const read = signatures[0].replace(/\bget (\w+)\(\)/, "readonly $1");
    const written = signatures[1]?.replace(/\bset (\w+)\(\w+(: .*)\)$/, "$1$2");
    if (!written || read.replace("readonly ", "") === written) signatures.splice(0, 2, written ?? read);
  }
  return [...members.values()];
}

/** The name of the type that a type alias is another name for. */
export function aliasedBy({ node }: Declaration): string | undefined {
  return node.type === "TSTypeAliasDeclaration" ? nameOf(node.typeAnnotation?.typeName) : undefined;
}

/** A member of `real` with the type arguments that `alias` gives it. */
export function seenThrough(alias: Declaration, real: Declaration, member: Member): Member {
  const given = alias.node.typeAnnotation?.typeParameters?.params ?? [];
  const types = new Map(
    given.map(({ start, end }, at) => [real.node.typeParameters?.params?.[at].name, alias.source.slice(start, end)]),
  );
  const signatures = member.signatures.map((text) => text.replace(/\w+/g, (word) => types.get(word) ?? word));
  return { ...member, signatures };
}

/** The names of the types that a node mentions, less those in the members of a class or interface. */
export function namesIn(node: Node): string[] {
  if (node.type === "ClassBody" || node.type === "TSInterfaceBody") return [];
  const { typeName, exprName, superClass, expression } = node as unknown as Record<string, Node | undefined>;
  const parts = Object.entries(node).flatMap(([key, part]) => (key === "implements" ? [] : part));
  return [
    ...[typeName, exprName, superClass, expression].flatMap((it) => nameOf(it) ?? []),
    ...parts.flatMap((part) => (typeof part?.type === "string" ? namesIn(part) : [])),
  ];
}

/** What a class or interface extends, or what a class implements. */
export function heritageOf({ node }: Declaration, clause: "extends" | "implements"): string[] {
  const listed = (node[clause] ?? []).map(({ expression }) => expression);
  return [clause === "extends" ? node.superClass : null, ...listed].flatMap((it) => it?.name ?? []);
}

function nameOf(node: Node | undefined): string | undefined {
  return node?.type === "TSQualifiedName" ? `${node.left?.name}.${node.right?.name}` : node?.name;
}

function isVisible(member: Node): boolean {
  // A computed key is one of the engine's symbols, unless it is the like of `Symbol.iterator`.
  const isEngineSymbol = member.computed && member.key?.type === "Identifier";
  return member.key?.type !== "PrivateName" && member.accessibility !== "private" && !isEngineSymbol;
}

/** An underscore only tells the linter that a hook's default ignores the parameter. */
function tidy(text: string): string {
  return text
    .replace(/\b_(\w+\??:)/g, "$1")
    .replace(/ implements .*/s, "")
    .replace(/import\("[^"]+"\)\./g, "")
    .replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2))
    .replace(/;?\s*$/, "");
}

function oneLine(text: string): string {
  return tidy(text.replace(/\/\*\*.*?\*\//gs, ""))
    .replace(/\s+/g, " ")
    .replaceAll("; }", " }");
}
