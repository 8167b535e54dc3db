export type Defines = Readonly<Record<string, string | number | boolean>>;

const VERSION = /^[ \t]*#[ \t]*version.*/m;

/** The `#version` line of a shader, or nothing if it has none, which means GLSL ES 1.00. */
export function versionOf(source: string): string {
  return VERSION.exec(source.trimStart())?.[0] ?? "";
}

/** Lifts `#version` to the first line, where WebGL insists on it, and adds the defines. Line numbers stay as written. */
export function assemble(source: string, defines: Defines = {}): string {
  const lines = Object.entries(defines).map(([name, value]) =>
    value === false ? "" : `#define ${name} ${value === true ? 1 : value}`,
  );
  return [versionOf(source), ...lines, "#line 1", source.replace(/^\uFEFF/, "").replace(VERSION, "")].join("\n");
}

/**
 * Says what is wrong with a program, from twgl's complaints: the linker's log, then a listing and a log for each shader
 * that failed. The listings are left out, since they do not follow `#line`.
 */
export function explain([linking, compiling]: string[], [vertex, fragment]: string[], file: string): string {
  const [, stage, log] = /^.*\nError compiling (\w+)_SHADER: (.*)/s.exec(compiling) ?? [];
  if (!stage) return `does not link:\n${quoteLines(linking.replace(/^.*?: /, ""), "", file)}`;
  const source = stage === "VERTEX" ? vertex : fragment;
  return `has an error in its ${stage.toLowerCase()} shader:\n${quoteLines(log, source, file)}`;
}

/** Rewrites a compiler's log so that each complaint names the file and line, and quotes that line. */
function quoteLines(log: string, source: string, file: string): string {
  const lines = new Map<string, string>();
  /** By the second number of `#line`. A comment there names an included file. */
  const files = [file];
  let part = 0;
  let number = 1;
  for (const text of source.split(/\r\n?|\n/)) {
    const directive = /^\s*#\s*line\s+(\d+)(?:\s+(\d+)(?: \/\/ (.*))?)?/.exec(text);
    lines.set(`${part}:${number++}`, text.trim());
    if (directive) [number, part] = [+directive[1], +(directive[2] ?? part)];
    files[part] ??= directive?.[3] ?? file;
  }
  return log
    .replace(/\0/g, "")
    .trim()
    .replace(
      /^\w+: ((\d+):(\d+)): (.*)/gm,
      (_, place, part, line, complaint) =>
        `${files[part] ?? file}:${line}: ${complaint}\n    ${lines.get(place) ?? ""}`,
    );
}
