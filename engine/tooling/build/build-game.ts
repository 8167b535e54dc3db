import { basename, dirname, resolve } from "node:path";
import type { Metafile, Plugin } from "esbuild";
import { bundle, bundleOptions, ownEngine, START } from "../bundler.js";
import type { Project } from "../entries/kind.js";
import { kindOf } from "../entries/kinds.js";
import { readGamePage, wholeSource } from "../game-page.js";
import { engineFile } from "../own-package.js";
import { pathFrom, specifierOf } from "../paths.js";
import { namedPaths } from "../site/named-paths.js";
import { selectSite } from "../site/select-site.js";
import { refuseImportedCredentials } from "./imported-credentials.js";
import { realFolder } from "./output-folder.js";
import { type BuildPlan, type Built, publish, refuseIdle, refuseSource } from "./publish.js";

/** A module of its own, so that it runs before the game's. */
const PRELUDE = "greenroom-prelude";

/** Writes a game as a static site. */
export async function buildGame(project: Project, plan: BuildPlan, status: (text: string) => void): Promise<Built> {
  const out = realFolder(plan.out ?? "dist");
  refuseSource(out, project.entry);

  status("Bundling");
  const reading = await kindOf(project.entry).read(project.entry);
  await reading.checkStart(project);
  const page = await readGamePage(project);
  const { outputFiles, metafile } = await bundle({
    ...bundleOptions(project, `import "${PRELUDE}";\n${wholeSource(page)}`),
    outdir: out,
    // Beside the page, so that import.meta.url is the page's folder as it is under dev.
    entryNames: "game-[hash]",
    chunkNames: "[name]-[hash]",
    splitting: true,
    minify: true,
    sourcemap: plan.sourcemap,
    plugins: [ownEngine(), prelude()],
  });
  for (const input of Object.keys(metafile.inputs))
    if (!input.endsWith(START)) refuseSource(out, resolve(project.root, input));

  status("Copying assets");
  const site = await selectSite(project, reading, (files) => namedPaths(project, page, files), out);
  for (const given of site.idleIncludes) refuseIdle(given, project.root);
  refuseImportedCredentials(project.root, Object.keys(metafile.inputs), site);
  const published = await publish(out, plan, {
    ...site,
    root: project.root,
    code: new Map(outputFiles.map(({ path, contents }) => [pathFrom(out, path), contents])),
    page: (tag, versions) => page.html(`${tag}\n${startTags(metafile)}`, versions),
  });
  return { ...published, diagnostics: reading.diagnostics };
}

function prelude(): Plugin {
  const file = engineFile("tooling/build/page/versioned-globals");
  const contents = `import { versionGlobals } from ${specifierOf(file)}; versionGlobals();`;
  return {
    name: PRELUDE,
    setup(build): void {
      build.onResolve({ filter: new RegExp(`^${PRELUDE}$`) }, ({ path }) => ({ path, namespace: PRELUDE }));
      build.onLoad({ filter: /./, namespace: PRELUDE }, () => ({ contents, resolveDir: dirname(file) }));
    },
  };
}

/** The tags that load a bundle's first script, and any styles that the code imports. */
function startTags({ outputs }: Metafile): string {
  const starts = Object.entries(outputs).filter(([, { entryPoint }]) => entryPoint?.endsWith(START));
  const tags = starts.flatMap(([path, { cssBundle }]) => [
    ...(cssBundle ? [`<link rel="stylesheet" href="./${basename(cssBundle)}">`] : []),
    `<script type="module" src="./${basename(path)}"></script>`,
  ]);
  return tags.join("\n");
}
