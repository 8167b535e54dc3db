import { posix } from "node:path";
import { parse } from "@babel/parser";

/** A node of Babel's tree, as far as the checks read it. */
export interface Node {
  type: string;
  start?: number;
  end?: number;
  name?: string;
  id?: Node;
  left?: Node;
  right?: Node;
  typeName?: Node;
  typeAnnotation?: Node;
  typeParameters?: Node;
  params?: Node[];
  key?: Node;
  computed?: boolean;
  static?: boolean;
  optional?: boolean;
  kind?: string;
  accessibility?: string;
  superClass?: Node | null;
  extends?: { expression: Node }[];
  implements?: { expression: Node }[];
  body?: { start?: number; body: Node[] };
  leadingComments?: { value: string }[] | null;
}

/** A class, interface, type, function or constant at the top of a file. */
export interface Declaration {
  readonly name: string;
  readonly path: string;
  readonly node: Node;
  /** The statement that holds it, or one for each overload. */
  readonly statements: Node[];
  /** The text of its file. */
  readonly source: string;
}

/** A name that a module gives. With `isValue` it exists at run time, so that a class can be extended. */
export interface Export {
  readonly name: string;
  readonly declaration: Declaration;
  readonly isValue: boolean;
}

interface Module {
  readonly own: Map<string, Declaration>;
  /** What it imports or passes on, by the name that it has here. */
  readonly borrowed: Map<string, { path: string; name: string; isValue: boolean }>;
  /** The paths of `import * as`, by the name that they have here. */
  readonly namespaces: Map<string, string>;
  readonly exported: Set<string>;
  /** The paths of `export *`. */
  readonly included: string[];
}

/** Follows names through the source's relative imports and exports. */
export class Declarations {
  readonly #read: (path: string) => string;
  readonly #dts: boolean;
  readonly #modules = new Map<string, Module>();

  /** With `dts`, `read` gives the declarations that the compiler wrote for a file, in place of the file. */
  constructor(read: (path: string) => string, { dts = false } = {}) {
    this.#dts = dts;
    this.#read = read;
  }

  exportsOf(path: string): Export[] {
    const { exported, included } = this.#module(path);
    return [
      ...[...exported].flatMap((name) => this.find(path, name) ?? []),
      ...included.flatMap((it) => this.exportsOf(it)),
    ];
  }

  /** What `name` stands for in a file. Nothing for a global, a type parameter or a package's export. */
  find(path: string, name: string): Export | undefined {
    const { own, borrowed, namespaces, included } = this.#module(path);
    const [first, member] = name.split(".");
    const namespace = namespaces.get(first);
    if (namespace && member) return this.find(namespace, member);
    const declaration = own.get(name);
    if (declaration) return { name, declaration, isValue: true };
    const source = borrowed.get(name);
    if (!source) return included.map((it) => this.find(it, name)).find(Boolean);
    const found = this.find(source.path, source.name);
    return found && { ...found, name, isValue: found.isValue && source.isValue };
  }

  #module(path: string): Module {
    const module = this.#modules.get(path) ?? readModule(path, this.#read(path), this.#dts);
    this.#modules.set(path, module);
    return module;
  }
}

/** The same test as the compiler's `stripInternal`. */
export function isInternal(node: Node): boolean {
  return !!node.leadingComments?.some(({ value }) => value.includes("@internal"));
}

function readModule(path: string, text: string, dts: boolean): Module {
  const module: Module = {
    own: new Map(),
    borrowed: new Map(),
    namespaces: new Map(),
    exported: new Set(),
    included: [],
  };
  for (const statement of parse(text, { sourceType: "module", plugins: [["typescript", { dts }]] }).program.body) {
    const isExport = statement.type === "ExportNamedDeclaration";
    const from = "source" in statement && statement.source?.value.match(/^(\..*)\.js$/)?.[1];
    const source = from ? posix.join(path, "..", `${from}.ts`) : undefined;
    if (source && statement.type === "ExportAllDeclaration") module.included.push(source);
    for (const specifier of (source && "specifiers" in statement && statement.specifiers) || []) {
      if (specifier.type === "ImportNamespaceSpecifier") module.namespaces.set(specifier.local.name, `${source}`);
      if (specifier.type !== "ImportSpecifier" && specifier.type !== "ExportSpecifier") continue;
      const isImport = specifier.type === "ImportSpecifier";
      const [there, here] = isImport ? [specifier.imported, specifier.local] : [specifier.local, specifier.exported];
      const isType = [statement, specifier].some((it) => Object.values(it).includes("type"));
      const name = `${(here as Node).name}`;
      module.borrowed.set(name, { path: `${source}`, name: `${(there as Node).name}`, isValue: !isType });
      if (isExport) module.exported.add(name);
    }
    const declared = (isExport && statement.declaration) || statement;
    for (const node of declared.type === "VariableDeclaration" ? declared.declarations : [declared]) {
      const name = "id" in node && (node.id as Node | null)?.name;
      if (!name) continue;
      const statements = [...(module.own.get(name)?.statements ?? []), statement as Node];
      module.own.set(name, { name, path, node: node as Node, statements, source: text });
      if (isExport) module.exported.add(name);
    }
  }
  return module;
}
