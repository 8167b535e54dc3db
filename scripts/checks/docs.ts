import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, ROOT } from "../files.js";
import { compileAsConsumer } from "./consumer.js";

const BLOCK = /^( *)```(?:ts|typescript)\b.*\r?\n([\s\S]*?)^ *```/gm;

export function checkDocs(): Promise<string[]> {
  const pages = ["README.md", ...filesUnder("docs")].filter(
    (path) => path.endsWith(".md") && existsSync(join(ROOT, path)),
  );
  return exampleFaults(Object.fromEntries(pages.map((path) => [path, readFileSync(join(ROOT, path), "utf8")])));
}

/**
 * Type-checks each `ts` block of these pages as a module. A block that starts with a comment such as `// boss.ts` can be
 * imported by the others on its page as "./boss.js".
 */
export async function exampleFaults(pages: Record<string, string>): Promise<string[]> {
  const sources: Record<string, string> = { "glsl.d.ts": readFileSync(join(ROOT, "shaders/glsl.d.ts"), "utf8") };
  for (const [page, markdown] of Object.entries(pages)) {
    for (const { 2: code, index } of markdown.matchAll(BLOCK)) {
      const line = markdown.slice(0, index).split("\n").length;
      const named = `${page}/${/^ *\/\/ ([\w-]+\.ts)\b/.exec(code)?.[1] ?? `${line}.ts`}`;
      // Blank lines make the compiler's line numbers those of the page.
      sources[named in sources ? `${page}/${line}.ts` : named] = "\n".repeat(line) + code;
    }
  }
  const { errors } = await compileAsConsumer(sources, {
    skipLibCheck: true,
    types: ["node"],
    noImplicitOverride: true,
  });
  return errors.map((error) => error.replace(/\.md\/[\w-]+\.ts\((\d+),\d+\)/, ".md:$1"));
}
