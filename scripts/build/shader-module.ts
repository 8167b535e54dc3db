/** A module that exports the shader's text without comments or indentation. Lines keep their numbers, for errors. */
export function shaderModule(glsl: string): string {
  const lines = glsl
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]+/g, " "))
    .split("\n")
    .map((line) => line.trim().replace(/\s+/g, " "));
  return `export default ${JSON.stringify(lines.join("\n"))};\n`;
}
