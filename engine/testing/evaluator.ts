import { importBundle } from "../tooling/bundle-entry.js";

const EXPORT = /^export \{\s*([\w$]+) as default,?\s*\};$/m;
const MAP = /^\/\/# sourceMappingURL=.*/m;

/**
 * Gives the function that evaluates a bundle anew, and resolves to its default export. Node never frees a module, and
 * one with its source map takes 13 MB. So only the first is imported, and the others, whose stacks name no file, are
 * calls of a function.
 */
export function evaluatorOf<Default>(code: string): () => Promise<Default> {
  const asModule = (): Promise<Default> => importBundle(code);
  let again: (() => Promise<Default>) | undefined;
  let isFirst = true;
  return () => {
    if (!isFirst) again ??= asFunction<Default>(code) ?? asModule;
    isFirst = false;
    return (again ?? asModule)();
  };
}

/** Gives nothing for code that only a module may hold, such as an import of a part of Node. */
function asFunction<Default>(code: string): (() => Promise<Default>) | undefined {
  try {
    return new Function(
      `"use strict"; return async () => {${code.replace(MAP, "").replace(EXPORT, "return $1;")}\n};`,
    )();
  } catch {
    return undefined;
  }
}
