import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { GreenroomError } from "../../core/error.js";
import { holdsCredential, isNamedAsCredential } from "../site/credentials.js";
import { SOURCE } from "../site/file-kinds.js";
import type { Site } from "../site/select-site.js";

/** Refuses a bundle that would carry a credential out. `inputs` are paths from `root`, and may lie anywhere. */
export function refuseImportedCredentials(root: string, inputs: string[], site: Pick<Site, "files" | "leftOut">): void {
  const known = new Set(site.leftOut.filter(({ reason }) => reason === "credential").map(({ path }) => path));
  const isCredential = (path: string): boolean => {
    const file = resolve(root, path);
    if (site.files.has(path) || /(^|\/)node_modules\//.test(path) || !existsSync(file)) return false;
    return isNamedAsCredential(path.replace(/^(\.\.\/)+/, "")) || (!SOURCE.test(path) && holdsCredential(file));
  };
  const path = inputs.find((input) => known.has(input) || isCredential(input));
  if (path === undefined) return;
  const consent = path.startsWith("../") ? `move it into ${root} and name it in --include` : `pass --include ${path}`;
  const fix = `Remove the import, or if players may read it, ${consent}.`;
  throw new GreenroomError("GAME_INVALID", `The game imports ${path}, which looks like a credential. ${fix}`);
}
