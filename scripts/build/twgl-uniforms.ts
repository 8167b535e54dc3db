import { build } from "esbuild";

/** Each takes out something that `UniformValue` or WebGL2 rules out, or says the same in fewer bytes. */
const EDITS: [RegExp, string][] = [
  // WebGL1's samplers.
  [/return isWebGL2\(gl\) \? (function\(texture[\s\S]*?^ {2}\}) : function[\s\S]*?^ {2}\};/gm, "return $1;"],
  // `{ texture, sampler }` pairs as values.
  [
    /let texture;\s+let sampler;\s+if \(!textureOrPair[^}]*\} else \{[^}]*\}/g,
    "const texture = textureOrPair, sampler = null;",
  ],
  // Nested objects as the values of structs. Their fields are still set by name, as in "lights[0].color".
  [/^ +addSetterToUniformTree\(name, setter, uniformTree, uniformSetters\);/gm, ""],
  // What only uniform blocks read.
  [/^(typeMap\[\w+\] += \{) Type: \w+, +size: +\d+,(.*?)(?: +rows: \d,)?(?: +cols: \d,)? *\};/gm, "$1$2 };"],
  [/^ +setter\.location = location;/gm, ""],
  // The table has every type of WebGL2.
  [/^ +if \(!typeInfo\) \{\n.*we should never get here.*\n +\}/gm, ""],
];

/** A module that exports only twgl's `createUniformSetters`, which is in every game, cut down to what the engine uses. */
export async function uniformSettersModule(
  published: string,
  makeShakable: (source: string) => string,
): Promise<string> {
  let source = published.replace(/^export \{[^}]*\};/m, "export { createUniformSetters };");
  for (const [pattern, replacement] of EDITS) {
    if (source.search(pattern) < 0) throw new Error(`twgl.js has changed: nothing in it matches ${pattern}`);
    source = source.replace(pattern, replacement);
  }
  const contents = makeShakable(asOneTable(source));
  const mangleProps = /^(setter|arraySetter|bindPoint)$/;
  const { outputFiles } = await build({
    stdin: { contents },
    bundle: true,
    format: "esm",
    legalComments: "inline",
    mangleProps,
    minifySyntax: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Turns the assignments that fill `typeMap` into a literal, with the one-line setters written in place. */
function asOneTable(source: string): string {
  const oneLiners = /^function (\w+Setter)\(gl, location\) \{\n {2}return function\(v\) \{\n +(.*);\n {2}\};\n\}/gm;
  const setters = new Map(
    [...source.matchAll(oneLiners)].map(([, name, call]) => [
      name,
      `(gl, at) => (v) => ${call.replace("location", "at")}`,
    ]),
  );
  return source.replace("const typeMap = {};", "").replace(/(^typeMap\[.*\n)+/m, (rows) => {
    const entries = rows
      .replace(/^typeMap(\[\w+\]) += (.*);/gm, "$1: $2,")
      .replace(/\b\w+Setter\b(?!:)/g, (name) => setters.get(name) ?? name);
    return `const typeMap = /* @__PURE__ */ (() => ({\n${entries}}))();\n`;
  });
}
