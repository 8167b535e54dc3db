import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "./files.js";

const PACKAGES = {
  tsc: "typescript",
  biome: "@biomejs/biome",
  tsx: "tsx",
  vitest: "vitest",
  puppeteer: "puppeteer",
  publint: "publint",
  attw: "@arethetypeswrong/cli",
};
type Tool = keyof typeof PACKAGES;

/** Runs an installed tool in the repository's top folder on this terminal, and rejects if it fails. */
export async function runTool(tool: Tool, ...args: string[]): Promise<void> {
  const child = spawn(process.execPath, [scriptOf(tool), ...args], { cwd: ROOT, stdio: "inherit" });
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`"${[tool, ...args].join(" ")}" failed`);
}

/** Like {@link runTool}, but returns what the tool printed and whether it succeeded. */
export async function readTool(tool: Tool, ...args: string[]): Promise<{ ok: boolean; output: string }> {
  const child = spawn(process.execPath, [scriptOf(tool), ...args], { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  return { ok: code === 0, output };
}

/** The script itself, because on Windows the launchers in node_modules/.bin need a shell. */
function scriptOf(tool: Tool): string {
  const folder = join(ROOT, "node_modules", PACKAGES[tool]);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[tool]);
}
