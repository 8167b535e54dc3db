import { rmSync } from "node:fs";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { bundle, bundleOptions, noEngine } from "../bundler.js";
import { writeOutput } from "../output-folder.js";
import { importGame, isGlue, type Project } from "../project.js";
import { siteFiles } from "../site-files.js";

/**
 * Runs `work` with an entry for the test drivers, which serve a module's folder as it is. A Glue project needs a listing
 * there, and its own folder is not ours to write in, so it runs from a temporary copy of what a build would publish.
 */
export async function withStagedEntry<T>(project: Project, work: (entry: string) => Promise<T>): Promise<T> {
  if (!(await usesGlue(project))) return work(project.entry);
  const root = dirname(project.entry);
  const scratch = await mkdtemp(join(tmpdir(), "greenroom-"));
  const remove = (): void => rmSync(scratch, { recursive: true, force: true });
  process.once("exit", remove);
  try {
    // Screenshots go by the name of the entry's folder.
    const out = join(scratch, basename(root));
    await writeOutput(out, await siteFiles({ ...project, root }, { out, html: "", bundled: [] }));
    const entry = join(out, ".entry.js");
    await writeFile(entry, `${importGame(project)}\nexport default createGame;`);
    return await work(entry);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

async function usesGlue(project: Project): Promise<boolean> {
  if (isGlue(project.entry)) return true;
  const options = { ...bundleOptions(project, importGame(project)), outdir: project.root, plugins: [noEngine()] };
  // Code that does not build is for the driver to report.
  const built = await bundle(options).catch(() => undefined);
  const imports = Object.values(built?.metafile.inputs ?? {}).flatMap((input) => input.imports);
  return imports.some(({ path }) => path === "greenroom-engine/glue");
}
