import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { Plugin } from "vite";
import { GreenroomError } from "../../core/error.js";
import { atExit } from "../at-exit.js";
import { refuseImportedCredentials } from "../build/imported-credentials.js";
import { realFolder, STAGING } from "../build/output-folder.js";
import { type BuildPlan, type Built, publish, refuseIdle, refuseSource } from "../build/publish.js";
import type { EntryReading, Project } from "../entries/kind.js";
import { kindOf } from "../entries/kinds.js";
import { isInside, pathFrom } from "../paths.js";
import { holdsCredential, isNamedAsCredential } from "../site/credentials.js";
import { Include } from "../site/includes.js";
import { pathsIn, quotedIn } from "../site/named-paths.js";
import type { LeftOut } from "../site/reasons.js";
import { type Site, selectSite } from "../site/select-site.js";
import { walk } from "../site/walk.js";
import { runningEngine, shaderImports } from "./plugins.js";
import { runBuild, type ViteOutput } from "./run-build.js";
import { VitePage, type ViteProject } from "./vite-page.js";

/**
 * Has the project's Vite build its site. Vite empties the folder that it writes and copies all of `public/`, so it
 * writes to one of ours, from which the files are published by the rules of any build.
 */
export async function buildWithVite(
  project: ViteProject,
  plan: BuildPlan,
  status: (text: string) => void,
): Promise<Built> {
  // In the project, or the paths in source maps would tell where that lies.
  const staging = mkdtempSync(join(project.folder, STAGING));
  const tidy = atExit(() => rmSync(staging, { recursive: true, force: true }));
  try {
    return await buildThrough(staging, project, plan, status);
  } finally {
    tidy();
  }
}

async function buildThrough(
  staging: string,
  { folder, given, include = [], define }: ViteProject,
  plan: BuildPlan,
  status: (text: string) => void,
): Promise<Built> {
  status("Bundling");
  const page = new VitePage(given);
  let outDir = "dist";
  const redirect: Plugin = {
    name: "greenroom:redirect",
    enforce: "post",
    config({ base = "./", build }) {
      outDir = build?.outDir ?? outDir;
      return { base, build: { outDir: staging, emptyOutDir: false, write: true } };
    },
    outputOptions: (options) => ({ ...options, dir: staging }),
  };
  const built = await runBuild(folder, "production", {
    logLevel: "warn",
    define,
    build: plan.sourcemap ? { sourcemap: true } : {},
    plugins: [page.plugin(), runningEngine(), shaderImports(), redirect],
  });
  const { root, publicDir } = built.config;
  const out = realFolder(plan.out ?? resolve(root, outDir));
  for (const file of [join(root, "index.html"), ...built.inputs]) refuseSource(out, file);
  if (publicDir && isInside(publicDir, join(out, "index.html"))) {
    throw new GreenroomError("BAD_USAGE", `--out is ${out}, which Vite would copy into the next build.`);
  }

  status("Copying assets");
  const includes = include.map((pattern) => new Include(pattern, root));
  const idle = new Set(includes);
  const isNamed = (path: string): boolean => {
    const naming = includes.filter((it) => it.names(path));
    for (const it of naming) idle.delete(it);
    return naming.length > 0;
  };
  const inputs = built.inputs.map((file) => pathFrom(root, file)).filter((path) => !isNamed(path));
  refuseImportedCredentials(root, inputs, { files: new Map(), leftOut: [] });

  const made = new Set(built.output.map(({ fileName }) => fileName));
  const code = new Map<string, Uint8Array>();
  const files = new Map<string, string>();
  const leftOut: LeftOut[] = [];
  let html: string | undefined;
  for (const [path, staged] of walk(staging, () => true).files) {
    const source = pathFrom(root, join(publicDir, path));
    if (path === "index.html") html = readFileSync(staged, "utf8");
    else if (made.has(path)) code.set(path, readFileSync(staged));
    else if (isNamed(source) || !(isNamedAsCredential(path) || holdsCredential(staged))) files.set(path, staged);
    else leftOut.push({ path: source, reason: "credential", isNamed: false });
  }

  const reading = page.started && (await kindOf(page.started.entry).read(page.started.entry));
  const beside = page.started && reading && (await besideEntry({ ...page.started, include }, reading, built, out));
  for (const [path, real] of beside?.files ?? []) if (!files.has(path) && !code.has(path)) files.set(path, real);
  for (const it of idle) if (!beside || beside.idleIncludes.includes(it.given)) refuseIdle(it.given, root);
  const published = await publish(out, plan, {
    root,
    code,
    files,
    listings: beside?.listings ?? new Map(),
    leftOut: [...leftOut, ...(beside?.leftOut ?? [])],
    page: (tag) => html?.replace(/<\/body>|$/i, (end) => `${tag}\n${end}`),
  });
  return { ...published, diagnostics: reading?.diagnostics ?? [] };
}

/** A game that we start loads files from its entry's folder, as it does without Vite. */
async function besideEntry(project: Project, reading: EntryReading, built: ViteOutput, out: string): Promise<Site> {
  const { root, publicDir } = built.config;
  const modules = built.output.flatMap((file) => (file.type === "chunk" ? Object.entries(file.modules) : []));
  const own = modules.filter(([id]) => !id.includes("/node_modules/"));
  const named = new Set(own.flatMap(([, { code }]) => pathsIn(quotedIn(code ?? ""))));
  const bundled = new Set(built.inputs.map((file) => pathFrom(project.root, file)));
  const site = await selectSite(project, reading, async () => ({ named, bundled }), out);
  const isVites = (path: string): boolean =>
    (bundled.has(path) && !named.has(path)) || (existsSync(publicDir) && isInside(publicDir, join(project.root, path)));
  const leftOut = site.leftOut.filter(({ path }) => !isVites(path) && !path.startsWith(STAGING));
  return {
    ...site,
    files: new Map([...site.files].filter(([path]) => !isVites(path))),
    leftOut: leftOut.map((left) => ({ ...left, path: posix.join(pathFrom(root, project.root), left.path) })),
  };
}
