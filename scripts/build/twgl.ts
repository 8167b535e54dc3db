import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { transform } from "esbuild";
import { ROOT } from "../files.js";

const PACKAGE = join(ROOT, "node_modules/twgl.js");
const PURE = "/* @__PURE__ */";

export interface VendoredTwgl {
  /** By file name. `index.js` exports what twgl.js does. */
  files: Record<string, string>;
  /** Exports such as `primitives`, each of which also has a module of that name. */
  namespaces: string[];
}

/**
 * twgl.js, reworded so that a bundler can drop whatever is not used. As published, it fills tables and calls functions
 * at its top level, which a bundler has to keep along with all that they mention. Behaviour is unchanged.
 */
export async function shakableTwgl(): Promise<VendoredTwgl> {
  const published = await readFile(join(PACKAGE, "dist/7.x/twgl-full.module.js"), "utf8");
  const files: Record<string, string> = {};
  const namespaces: string[] = [];
  const members = new Set<string>();

  // A namespace is an object, which keeps all its members alive. A module of re-exports does not.
  for (const [, name, body] of published.matchAll(/^var (\w+) = .*Object\.freeze\(\{\n([^}]*)\}\);/gm)) {
    const pairs = [...body.matchAll(/^ {2}(?!__proto__)(\w+): ([\w$]+)/gm)];
    for (const [, , local] of pairs) members.add(local);
    namespaces.push(name);
    files[`${name}.js`] =
      `export { ${pairs.map(([, key, local]) => `_${local} as ${key}`).join(", ")} } from "./index.js";\n`;
  }

  const source = `${markCallsPure(wrapTables(published))}
export { ${[...members].map((local) => `${local} as _${local}`).join(", ")} };`;
  files["index.js"] = (await transform(source, { legalComments: "inline" })).code;
  files["LICENSE.md"] = await readFile(join(PACKAGE, "LICENSE.md"), "utf8");
  return { files, namespaces };
}

/** Turns `const table = {};`, with the block or the assignments that fill it further down, into one pure call. */
function wrapTables(source: string): string {
  let result = source;
  for (const [declaration, name] of source.matchAll(/^const (\w+) = \{\};\n/gm)) {
    const filling = new RegExp(`(?<=^const ${name} = \\{\\};\\n)\\{\\n[^]*?^\\}\\n|(^${name}\\[.*\\n)+`, "m");
    const wrap = (lines: string): string =>
      `const ${name} = ${PURE} (() => { const ${name} = {}; ${lines} return ${name}; })();\n`;
    if (filling.test(result)) result = result.replace(filling, wrap).replace(declaration, "");
  }
  return result;
}

function markCallsPure(source: string): string {
  return source
    .replace(/^ {2}textureColor: (?=new Uint8Array)/m, `$&${PURE} `)
    .replace(/^(const \w+ = )(\w+\(\w+\);)$/gm, `$1${PURE} $2`)
    .replace(/^(const \w+ = )\(?(function\(\) \{\n(?:(?: .*)?\n)*)\}\(\)\)?;/gm, `$1${PURE} ($2})();`);
}
