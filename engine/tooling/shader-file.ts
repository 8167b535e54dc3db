import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { GreenroomError } from "../core/error.js";

export const SHADER = /\.(glsl|vert|frag)$/;

/** A comment, to be passed over, or a directive. One with `<brackets>` is a library's, such as three.js's. */
const INCLUDE = /\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*include[ \t]*"([^"\r\n]*)"/gm;
/** Files that include one another twice over would double at each level. */
const MOST_INCLUSIONS = 1000;

export interface ShaderFile {
  /** With each `#include "file"` replaced. */
  readonly text: string;
  /** The paths of all that it includes, at any depth. */
  readonly included: readonly string[];
}

/** Reads an imported shader. The compiler takes each included file once, and numbers its lines as written. */
export function readShader(path: string): ShaderFile {
  /** A file's place in this list is its number in `#line`. */
  const files = [path];
  let inclusions = 0;

  const expand = (file: string, bytes: Uint8Array, within: readonly string[]): string => {
    const text = new TextDecoder().decode(bytes);
    let [line, counted] = [1, 0];
    return text.replace(INCLUDE, (whole, name: string | undefined, at: number) => {
      if (name === undefined) return whole;
      line += text.slice(counted, at).split("\n").length - 1;
      counted = at;
      const refuse = (why: string): never => {
        throw new GreenroomError("GAME_INVALID", `${file}:${line}: Cannot include "${name}": ${why}.`);
      };
      const other = resolve(dirname(file), name);
      if (!SHADER.test(other)) refuse("it is not a .glsl, .vert or .frag file");
      if (!statSync(other, { throwIfNoEntry: false })?.isFile()) refuse("there is no such file");
      if (++inclusions > MOST_INCLUSIONS) refuse(`the shader has over ${MOST_INCLUSIONS} inclusions`);
      if (within.includes(other)) return "";
      if (!files.includes(other)) files.push(other);
      const number = files.indexOf(other);
      const contents = readFileSync(other);
      const body = expand(other, contents, [...within, other]);
      // A guard, since the first inclusion may be in a branch that is not taken. It goes by the file, not by its number,
      // so that it holds across imported shaders that a game joins.
      const guard = `included_${createHash("sha1").update(contents).digest("hex").slice(0, 12)}`;
      const opening = `#ifndef ${guard}\n#define ${guard}\n#line 1 ${number} // ${basename(other)}`;
      return `${opening}\n${body}\n#endif\n#line ${line} ${files.indexOf(file)}\n`;
    });
  };
  return { text: expand(path, readFileSync(path), [path]), included: files.slice(1) };
}
