import { importBundle } from "../tooling/bundle-entry.js";

/** The end of a bundle: its one export, and its source map. */
const TAIL = /^export \{\s*([\w$]+) as default,?\s*\};\s*\/\/# sourceMappingURL=.*/m;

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
    return new Function(`"use strict"; return async () => {${code.replace(TAIL, "return $1;")}\n};`)();
  } catch {
    return undefined;
  }
}
