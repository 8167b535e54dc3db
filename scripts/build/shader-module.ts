/** The name in a declaration, unless its own initial value mentions that name, which then means an outer one. */
const DECLARATION = /(?<=\b(?:bool|u?int|float|[biu]?vec[234]|mat[234]) )(\w{2,})(?=[;,)]| =(?![^;]*(?<![\w.])\1\b))/g;
/** Capitals are left for users' defines. */
const LETTERS = [..."etinohldcufmvkjqsprabgwxyz"];

/**
 * A module that exports one of the engine's shaders without comments or spare space. Its lines need not keep their
 * numbers: a user's source that is joined to it starts at a `#line` of its own.
 */
export function shaderModule(glsl: string): string {
  const lines = shortenLocals(glsl.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, " "))
    .split("\n")
    .map((line) => line.trim().replace(/\s+/g, " "));
  // A directive needs its own line, and a space in `#define A (b)` has a meaning.
  const text = lines
    .map((line) => (line.startsWith("#") ? `\n${line}\n` : `${line} `))
    .join("")
    .split("\n")
    .map((line) => (/^#(?!if )/.test(line) ? line : squeeze(line)))
    .filter(Boolean);
  return `export default ${JSON.stringify(`${text.join("\n")}\n`)};\n`;
}

function squeeze(code: string): string {
  return code
    .trim()
    .replace(/ +/g, " ")
    .replace(/(?<=(.)) (?=(.))/g, (space, a, b) => (/\w\w|[-+][-+]/.test(a + b) ? space : ""))
    .replace(/(?<![\w.])(\d+\.)0(?!\w)/g, "$1")
    .replace(/(?<![\w.])0(\.\d)/g, "$1");
}

/** Renames each function's variables and parameters. Other files and uniforms by name rely only on what is global. */
function shortenLocals(code: string): string {
  const directives = new Set(
    code
      .match(/^\s*#.*/gm)
      ?.join()
      .match(/\w+/g),
  );
  const words = new Set(code.match(/(?<![\w.])\w+/g));
  const free = LETTERS.filter((letter) => !words.has(letter));
  return code.replace(/(?<=^\w+ \w+)\([^)]*\) \{\n[\s\S]*?^\}/gm, (body) => {
    const scopes = new Map<string, [number, number][]>();
    for (const { 1: name, index } of body.matchAll(DECLARATION)) {
      scopes.set(name, [...(scopes.get(name) ?? []), [index, endOfBlock(body, index)]]);
    }
    // A name that is also used outside its block means something global there.
    const locals = [...scopes].filter(
      ([name, spans]) =>
        !directives.has(name) &&
        [...body.matchAll(mention(name))].every(({ index }) =>
          spans.some(([start, end]) => index >= start && index < end),
        ),
    );
    return locals.slice(0, free.length).reduce((text, [name], i) => text.replace(mention(name), free[i]), body);
  });
}

function endOfBlock(code: string, start: number): number {
  let end = start;
  for (let depth = 0; depth >= 0 && end < code.length; end++)
    depth += Number(code[end] === "{") - Number(code[end] === "}");
  return end;
}

function mention(name: string): RegExp {
  return new RegExp(`(?<![\\w.])${name}\\b`, "g");
}
