import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { inFolder } from "../../engine/cli/fixtures/greenroom.js";
import { ROOT } from "../files.js";

/** A block of code whose first line is a comment that holds only a path. */
const FILE = /^```\w+\r?\n((?:\/\/|#|<!--) ([\w./-]+\.\w+)(?: -->)?\r?\n[\s\S]*?)^```/gm;

/** The page's own text. */
export function recipePage(name: string): string {
  return readFileSync(join(ROOT, "docs/recipes", `${name}.md`), "utf8");
}

/** The files that a recipe tells its reader to save, by path. */
export function recipeFiles(name: string): Record<string, string> {
  return Object.fromEntries([...recipePage(name).matchAll(FILE)].map(([, text, path]) => [path, text]));
}

/** Makes a project of a recipe's files the current folder for one test. */
export function inRecipe(name: string, more: Record<string, string | Uint8Array> = {}): ReturnType<typeof inFolder> {
  return inFolder({ ...recipeFiles(name), ...more });
}

/** Closes a game when the test ends, which fails the test if the game leaked. */
export async function closedAfter<Game extends { close(): Promise<void> }>(opening: Promise<Game>): Promise<Game> {
  const game = await opening;
  onTestFinished(() => game.close());
  return game;
}
