import { refuse } from "../core/validate.js";
import { Texture } from "../gl/texture.js";

/**
 * A number for `float` and `int`, a boolean for `bool`, an array for a vector or matrix, a texture for `sampler2D`. A
 * texture must be in an 8-bit format, and is read the right way up. An image is copied when the transition is prepared,
 * so its scene may be unloaded afterwards; if the context is then lost, the copy stays blank. A render target's texture
 * is read live.
 */
export type GlTransitionParam = number | boolean | ArrayLike<number> | readonly boolean[] | Texture;

/** A uniform that a shader declares. */
export interface Declaration {
  readonly type: string;
  /** The length if it is an array. */
  readonly length: number | undefined;
  /** The default that its comment gives. */
  readonly fallback: GlTransitionParam | undefined;
}

/** A comment, which is skipped, or a declaration with its type, its names and the default at the end of its line. */
const COMMENT_OR_UNIFORM =
  /\/\*[\s\S]*?\*\/|\/\/.*|\buniform\s+(?:\w+p\s+)?(\w+)\s+((?:\/\*[\s\S]*?\*\/|[^;/])*);(?:[ \t]*\/[/*]\s*=(.*))?/g;
/** One name, with its array length and the default in a comment of its own. */
const NAME = /(\w+)\s*(?:\[\s*(\w+)\s*\]\s*)?(?:\/\*\s*=([\s\S]*?)\*\/)?|\/\*[\s\S]*?\*\//g;

/** Reads the source, because the package's metadata leaves out the textures and one default. */
export function declarationsOf(glsl: string): Map<string, Declaration> {
  const declarations = new Map<string, Declaration>();
  for (const [, type, names = "", shared] of glsl.matchAll(COMMENT_OR_UNIFORM)) {
    for (const [, name, length, own] of names.matchAll(NAME)) {
      if (!name) continue;
      const fallback = length ? undefined : parseDefault(type, own ?? shared);
      declarations.set(name, { type, length: length ? +length : undefined, fallback });
    }
  }
  return declarations;
}

/** Returns the value in the form that a uniform takes. Arrays are copied. */
export function checkParam(what: string, { type, length }: Declaration, value: unknown): number | number[] | Texture {
  if (type === "sampler2D") {
    const isImage = value instanceof Texture && value.format.endsWith("8");
    return isImage ? value : refuse(what, value, 'a Texture in the format "rgba8" or "r8"');
  }
  const [isValid, noun] =
    type[0] === "b"
      ? [(item: unknown): boolean => typeof item === "boolean", "boolean"]
      : type[0] === "i"
        ? [Number.isInteger, "whole number"]
        : [Number.isFinite, "finite number"];
  if (length === undefined && componentsOf(type) === 1) {
    return isValid(value) ? Number(value) : refuse(what, value, `a ${noun} (${type})`);
  }
  const items = Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value as unknown[]) : [];
  // The length of an array is unknown here when a macro gives it.
  const count = componentsOf(type) * (length ?? 1) || items.length || 1;
  if (items.length !== count || !items.every(isValid)) refuse(what, value, `an array of ${count} ${noun}s (${type})`);
  return items.map(Number);
}

function componentsOf(type: string): number {
  const size = Number(type.at(-1)) || 1;
  return type.startsWith("mat") ? size * size : size;
}

/** Understands `0.5`, `true`, `vec2(1.0, 0.0)` and `vec3(0.5)`. Whatever follows is a remark. */
function parseDefault(type: string, text = ""): GlTransitionParam | undefined {
  const match = /^\s*(?:\w+\s*\(([^()]*)\)|([-+.\w]+))/.exec(text);
  const numbers = (match?.[1] ?? match?.[2])?.split(",").map(parseLiteral);
  if (!numbers?.every(Number.isFinite)) return undefined;
  const count = componentsOf(type);
  // One value fills a vector, and the diagonal of a matrix.
  const step = type.startsWith("mat") ? Math.sqrt(count) + 1 : 1;
  const all = numbers.length > 1 ? numbers : Array.from({ length: count }, (_, i) => (i % step ? 0 : numbers[0]));
  const values = type[0] === "b" ? all.map(Boolean) : all;
  return count > 1 ? values : values[0];
}

function parseLiteral(text: string): number {
  return text.trim() === "true" ? 1 : text.trim() === "false" ? 0 : Number.parseFloat(text);
}
