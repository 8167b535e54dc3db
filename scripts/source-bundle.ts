import type { BuildOptions } from "esbuild";
import { OLDEST_BROWSERS } from "../engine/tooling/browsers.js";
import { ROOT, sourceAliases } from "./files.js";

/** esbuild options that bundle a page straight from the engine's source, with no build of the package first. */
export const FROM_SOURCE = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "esm",
  target: OLDEST_BROWSERS,
  loader: { ".glsl": "text", ".vert": "text", ".frag": "text" },
  alias: sourceAliases(),
  logLevel: "silent",
  write: false,
} satisfies BuildOptions;
