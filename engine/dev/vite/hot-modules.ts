// Joins a game's modules to the page's side of the plugin. No edit moves a line, so the source maps still hold.
import type { ESTree } from "vite";
import { EVALUATE, SCOPE } from "../page/protocol.js";

/** In a page, the package's entry for Vite is `dev/page/vite.ts`. */
export const PAGE_SIDE = "greenroom-engine/vite";
/** Whether a module that looks like this did make the game is found out as it runs. */
export const MAKES_GAME =
  /\b(new|extends) (\w+\.)?\w*Application\b|\bbootGlue\(|\bfunction createGame\b|\bcreateGame =/;

/** As long as `export default`, which it replaces. */
const DEFAULT = "let _default =";

/** Makes a module take its own updates, and lets the page hear of each call to a function that it exports. */
export function hotMaker(code: string, program: ESTree.Program): string {
  const { edited, bindings } = openExports(code, program);
  const start = "import.meta.hot.accept((module) => _maker.accept(module));";
  const wraps = bindings.map(([name, local]) => `${local} = _maker.wrap("${name}", ${local});`);
  return `const _maker = new _Maker(import.meta.hot, import.meta.url); ${start} ${edited}
;import { Maker as _Maker } from "${PAGE_SIDE}"; ${wraps.join(" ")} _maker.end();`;
}

/** Tells the page a shader's text, as it is after any other plugin has had its turn. */
export function hotShader(code: string, program: ESTree.Program, id: string): string {
  const { edited } = openExports(code, program);
  if (!edited.includes(DEFAULT)) return code;
  return `${edited}\n;import { noteShader } from "${PAGE_SIDE}"; noteShader(${JSON.stringify(id)}, _default);`;
}

/** Code to append, which lets the fields of the module's classes be evaluated anew for an instance that lasts. */
export function classScopes({ body }: ESTree.Program): string {
  const declarations = body.map((node) => ("declaration" in node && node.declaration) || node);
  const names = declarations.flatMap((node) => (node.type === "ClassDeclaration" && node.id?.name) || []);
  const give = `Object.defineProperty(type, Symbol.for("${SCOPE}"), { value: evaluate })`;
  return names.length > 0 ? `\n;((evaluate) => { for (const type of [${names}]) ${give}; })(${EVALUATE});` : "";
}

/** Makes the exports that may be functions assignable, and gives the exported and the local name of each. */
function openExports(code: string, { body }: ESTree.Program): { edited: string; bindings: [string, string][] } {
  const bindings: [string, string][] = [];
  let edited = code;
  const overwrite = (start: number, text: string): void => {
    edited = edited.slice(0, start) + text + edited.slice(start + text.length);
  };
  for (const node of body) {
    if (node.type !== "ExportDefaultDeclaration" && node.type !== "ExportNamedDeclaration") continue;
    const { declaration } = node;
    const isDefault = node.type === "ExportDefaultDeclaration";
    if (declaration?.type === "FunctionDeclaration" && declaration.id) {
      bindings.push([isDefault ? "default" : declaration.id.name, declaration.id.name]);
    } else if (declaration?.type === "VariableDeclaration") {
      for (const { id, init } of declaration.declarations) {
        if (id.type !== "Identifier" || !init?.type.endsWith("FunctionExpression")) continue;
        overwrite(declaration.start, "let".padEnd(declaration.kind.length));
        bindings.push([id.name, id.name]);
      }
    } else if (declaration?.type !== "ClassDeclaration" && code.startsWith("export default", node.start)) {
      overwrite(node.start, DEFAULT);
      edited += "\n;export { _default as default };";
      bindings.push(["default", "_default"]);
    }
  }
  return { edited, bindings };
}
