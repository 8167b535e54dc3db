import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, isShipped, ROOT } from "../files.js";
import { REFERENCE } from "../reference/reference.js";
import { compileAsConsumer } from "./consumer.js";
import { errorCodeFaults } from "./error-codes.js";
import { linkFaults } from "./links.js";

const BLOCK = /^( *)```(?:ts|typescript)\b.*\r?\n([\s\S]*?)^ *```/gm;

export async function checkDocs(): Promise<string[]> {
  const pages = read(["README.md", "CHANGELOG.md", ...filesUnder("docs")].filter((path) => path.endsWith(".md")));
  const sources = read(filesUnder("engine").filter(isShipped));
  // The blocks of the reference are signatures, which the compiler wrote.
  const guides = Object.entries(pages).filter(([path]) => !path.startsWith(REFERENCE));
  return [
    ...linkFaults(pages, (path) => existsSync(join(ROOT, path))),
    ...errorCodeFaults(pages, sources),
    ...(await exampleFaults(Object.fromEntries(guides))),
  ];
}

function read(paths: string[]): Record<string, string> {
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]));
}

/**
 * Type-checks each `ts` block of these pages as a module. A block that starts with a comment such as `// src/boss.ts` has
 * that path, by which the others on its page can import it.
 */
export async function exampleFaults(pages: Record<string, string>): Promise<string[]> {
  const sources: Record<string, string> = { "glsl.d.ts": readFileSync(join(ROOT, "shaders/glsl.d.ts"), "utf8") };
  for (const [page, markdown] of Object.entries(pages)) {
    for (const { 2: code, index } of markdown.matchAll(BLOCK)) {
      const line = markdown.slice(0, index).split("\n").length;
      const named = `${page}/${/^ *\/\/ ([\w./-]+\.ts)\b/.exec(code)?.[1] ?? `${line}.ts`}`;
      // Blank lines make the compiler's line numbers those of the page.
      sources[named in sources ? `${page}/${line}.ts` : named] = "\n".repeat(line) + code;
    }
  }
  const { errors } = await compileAsConsumer(sources, {
    skipLibCheck: true,
    types: ["node"],
    noImplicitOverride: true,
  });
  return errors.map((error) => error.replace(/\.md\/[\w./-]+\.ts\((\d+),\d+\)/, ".md:$1"));
}
