import { importBundle } from "../tooling/bundle-entry.js";

const EXPORT = /^export \{\s*([\w$]+) as default,?\s*\};$/m;
const MAP = /^\/\/# sourceMappingURL=.*/m;

/**
 * Gives the function that evaluates a bundle anew, and resolves to its default export. Node never frees a module, and
 * one with its source map takes 13 MB. So only the first is imported, and the others are calls of a function.
 */
export function evaluatorOf<Default>(code: string): () => Promise<Default> {
  let url: string | undefined;
  let again: (() => Promise<Default>) | undefined;
  const asModule = (): Promise<Default> => importBundle(code, (imported) => (url ??= imported));
  return () => {
    if (url) again ??= asFunction<Default>(code, url) ?? asModule;
    return (again ?? asModule)();
  };
}

/**
 * It has the lines and the URL of the module, whose source map so serves its stacks too. Gives nothing for code that only
 * a module may hold, such as an import of a part of Node.
 */
function asFunction<Default>(code: string, url: string): (() => Promise<Default>) | undefined {
  const body = code.replace(MAP, "").replace(EXPORT, "return $1;");
  try {
    // biome-ignore lint/security/noGlobalEval: `new Function` adds lines, and `node:vm` refuses a lazy import.
    return globalThis.eval(`"use strict"; async () => {${body}\n};\n//# sourceURL=${url}`);
  } catch {
    return undefined;
  }
}
