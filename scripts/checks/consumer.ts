import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { OUT, writeText } from "../files.js";
import { readTool } from "../run-tool.js";

export interface Compiled {
  /** The compiler's messages, with paths as given. */
  errors: string[];
  /** Every file that the compiler read. */
  files: string[];
}

/**
 * Type-checks files as a user's strict project would. They are written inside this package, where its own name resolves
 * through `exports` to dist/, so what the build strips is really gone.
 */
export async function compileAsConsumer(sources: Record<string, string>, options: object): Promise<Compiled> {
  await mkdir(OUT, { recursive: true });
  const folder = await mkdtemp(join(OUT, "consumer-"));
  try {
    const compilerOptions = { strict: true, target: "ES2022", module: "NodeNext", noEmit: true, ...options };
    await writeText(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: Object.keys(sources) }));
    for (const [path, source] of Object.entries(sources)) await writeText(join(folder, path), source);
    const { ok, output } = await readTool("tsc", "-p", folder, "--listFiles", "--pretty", "false");
    const lines = output.replaceAll(`out/${basename(folder)}/`, "").split(/\r?\n(?! )/);
    const errors = lines.filter((line) => /\berror TS\d+/.test(line));
    return {
      errors: ok || errors.length > 0 ? errors : [output],
      files: lines.filter((line) => !errors.includes(line)),
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}
