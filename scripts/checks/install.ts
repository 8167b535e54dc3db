import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { ROOT, writeText } from "../files.js";
import { INSTALL, npm, tarball } from "./tarball.js";
import { viteStarter } from "./vite-starter.js";

/** Does what a new user does, with the tarball, with a git URL, and in a Vite project. */
export async function checkInstall(): Promise<string[]> {
  const top = await mkdtemp(join(tmpdir(), "greenroom-"));
  try {
    const runs = await Promise.allSettled([
      tarball().then((path) => firstGame(join(top, "from a tarball é"), path, true)),
      tarball().then((path) => viteStarter(join(top, "with vite é"), path)),
      repository(join(top, "repository")).then((url) => firstGame(join(top, "from git é"), url, false)),
    ]);
    return runs.flatMap((run) => (run.status === "rejected" ? String(run.reason) : []));
  } finally {
    await rm(top, { recursive: true, force: true });
  }
}

async function firstGame(folder: string, source: string, isThorough: boolean): Promise<void> {
  const greenroom = (cwd: string, ...args: string[]): Promise<string> =>
    npm(cwd, "exec", "--no", "--", "greenroom", ...args);
  await writeText(join(folder, "package.json"), "{}");
  await npm(folder, ...INSTALL, source);
  for (const tool of ["esbuild", "puppeteer", "three", "pixi.js", "vite"]) {
    assert(!existsSync(join(folder, "node_modules", tool)), `Installing the engine installs ${tool}`);
  }
  await greenroom(folder, "new", "my gamé");
  if (isThorough) await assert.rejects(greenroom(folder, "build", "my gamé"), /npm i -D esbuild/);

  // The game must stand alone.
  await rm(join(folder, "node_modules"), { recursive: true });
  const game = join(folder, "my gamé");
  await npm(game, ...INSTALL);
  await npm(game, "test");
  await npm(game, "run", "build");
  const built = await readdir(join(game, "dist"), { recursive: true });
  for (const wanted of [/^index\.html$/, /^level-\w+\.js$/, /^assets.star\.svg$/]) {
    assert(
      built.some((path) => wanted.test(path)),
      `The build lacks ${wanted}: ${built}`,
    );
  }
  const extras = isThorough ? ["--gif", "out/play.gif", "--record", "out/play.json"] : [];
  assert.match(await npm(game, "run", "play", "--", "--draw-every", "0", ...extras), /main -> level/);
  assert.equal((await readFile(join(game, "out/play.png"))).toString("latin1", 1, 4), "PNG");
  if (!isThorough) return;
  assert.match(await greenroom(game, "replay", "out/play.json"), /match in Node/);
  await npm(game, "run", "typecheck");
  await tryDevServer(game);
}

/** `greenroom dev` bundles its page's client from the installed files, as no other command does. */
async function tryDevServer(game: string): Promise<void> {
  const args = ["node_modules/greenroom-engine/dist/engine/cli/main.js", "dev", "--port", "0", "--json"];
  const server = spawn(process.execPath, args, { cwd: game, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
    const { url } = JSON.parse(line);
    const client = /<script type="module" src="(.*?)"/.exec(await (await fetch(url)).text())?.[1];
    assert.match(await (await fetch(new URL(client ?? "", url))).text(), /WebSocket/);
  } finally {
    server.kill();
    await exited;
  }
}

/** Commits the working tree, with its uncommitted changes, to a new repository. Gives its URL. */
async function repository(folder: string): Promise<string> {
  const isSource = (name: string): boolean => !/^(\.git|node_modules|dist|out|samples|docs)$/.test(name);
  for (const name of (await readdir(ROOT)).filter(isSource))
    await cp(join(ROOT, name), join(folder, name), {
      recursive: true,
      filter: (path) => basename(path) !== "node_modules",
    });
  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"].flatMap((setting) => [
    "-c",
    setting,
  ]);
  for (const args of [
    ["init", "-q"],
    ["add", "-A"],
    ["commit", "-qm", "The working tree"],
  ]) {
    execFileSync("git", [...settings, ...args], { cwd: folder, stdio: "pipe" });
  }
  return `git+${pathToFileURL(folder)}`;
}
