const TYPE = "(?:void|bool|u?int|float|[biu]?vec[234]|mat[234])";
const LETTERS = [..."etinohldcufmvkjqETINOHLDCUFMVKJQRSABGPWXYZ"];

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
    .map((line) => (line.startsWith("#") ? line : squeeze(line)))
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
  const directives = new Set(code.match(/^\s*#.*/gm)?.join().match(/\w+/g));
  const words = new Set(code.match(/(?<![\w.])\w+/g));
  const free = LETTERS.filter((letter) => !words.has(letter));
  return code.replace(/(?<=^\w+ \w+)\([^)]*\) \{\n[\s\S]*?^\}/gm, (body) => {
    const declared = [...body.matchAll(new RegExp(`\\b${TYPE} (\\w{2,})(?= =|[;,)])`, "g"))]
      // A name that is used before its declaration also means something global.
      .filter(({ 1: name, 0: text, index }) => body.search(mention(name)) === index + text.length - name.length)
      .map(([, name]) => name)
      .filter((name) => !directives.has(name));
    return declared.slice(0, free.length).reduce((text, name, i) => text.replace(mention(name), free[i]), body);
  });
}

function mention(name: string): RegExp {
  return new RegExp(`(?<![\\w.])${name}\\b`, "g");
}
