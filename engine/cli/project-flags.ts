import type { Project } from "../tooling/entries/kind.js";
import { findProject } from "../tooling/project.js";
import { findViteProject, type ViteProject } from "../tooling/vite/vite-page.js";
import { type Flag, type Invocation, misuse } from "./command.js";

/** The flags that `dev` and `build` share, so that both make the same site. */
export const PROJECT_FLAGS: Record<string, Flag> = {
  include: { value: "pattern", help: "Also publish this file, folder or glob. May be repeated" },
  define: { value: "NAME=value", help: "Put a constant in the place of a global name. May be repeated" },
};

export function readProject(given: Invocation): Project | ViteProject {
  const define = Object.fromEntries(given.texts("define").map(readDefinition));
  const [named] = given.operands;
  return { ...(findViteProject(named) ?? findProject(named)), include: given.texts("include"), define };
}

/** A value that is not JSON is a string, since shells differ in what they do to quotes. */
function readDefinition(text: string): [string, string] {
  const [, name, value] =
    /^([a-z_$][\w$]*(?:\.[a-z_$][\w$]*)*)=(.*)$/is.exec(text) ??
    misuse(`--define is "${text}"; it must be NAME=value.`);
  try {
    const parsed: unknown = JSON.parse(value);
    // A version such as 1.10, or a commit such as 12e4567, would not survive as a number.
    return [name, typeof parsed === "number" && `${parsed}` !== value ? JSON.stringify(value) : JSON.stringify(parsed)];
  } catch {
    return [name, JSON.stringify(value)];
  }
}
