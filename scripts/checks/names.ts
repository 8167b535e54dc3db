import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join, relative } from "node:path";
import { shortNames } from "../build/private-names.js";
import { readSources } from "../build/program.js";
import { withNames } from "../build/shrink.js";
import { OUT, ROOT, writeText } from "../files.js";
import { readTool } from "../run-tool.js";

/**
 * A second opinion on the build's short names: the source with those names in it must still compile. A member that is
 * shortened in one place and not in another, or two that get one name, is a type error.
 */
export async function checkNames(sources = readSources(), names = shortNames(sources)): Promise<string[]> {
  await mkdir(OUT, { recursive: true });
  const folder = await mkdtemp(join(OUT, "names-"));
  try {
    const files = sources.files.map((file) => relative(ROOT, file.fileName));
    for (const [i, file] of sources.files.entries())
      await writeText(join(folder, files[i]), withNames(file, names).toString());
    // Hand-written declarations stay where they are.
    const compilerOptions = { rootDirs: [folder, ROOT] };
    const config = {
      extends: join(ROOT, "tsconfig.json"),
      compilerOptions,
      files,
      include: [join(ROOT, "shaders/glsl.d.ts")],
    };
    await writeText(join(folder, "tsconfig.json"), JSON.stringify(config));
    const { ok, output } = await readTool("tsc", "-p", folder, "--pretty", "false");
    return ok ? [] : [`With its short names, the source does not compile:\n${output}`];
  } finally {
    await rm(folder, { recursive: true });
  }
}
