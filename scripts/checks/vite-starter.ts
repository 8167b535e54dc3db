import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { PNG } from "pngjs";
import { ownPackage } from "../../engine/tooling/own-package.js";
import { ROOT, writeText } from "../files.js";
import { INSTALL, npm } from "./tarball.js";

/** The settings of Vite's TypeScript starter that a library can fall foul of. */
const COMPILER_OPTIONS = {
  target: "es2023",
  module: "esnext",
  moduleResolution: "bundler",
  lib: ["ES2023", "DOM"],
  types: ["vite/client"],
  skipLibCheck: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
  noUnusedLocals: true,
  noEmit: true,
};

/** What only an installed package can show: it runs as chunks in Node, and Vite bundles it ahead for the page. */
const PROBE = `
import assert from "node:assert/strict";
import { bootGame } from "greenroom-engine/testing";
import { createServer } from "vite";
import { Purse } from "./purse.js";

const game = await bootGame("rich.js");
assert.equal(game.app.use(Purse).coins, 5);
await game.close();

const server = await createServer({ logLevel: "error", server: { middlewareMode: true, ws: false } });
const { code } = await server.environments.client.transformRequest("/src/game.ts");
await server.close();
assert.match(code, /deps\\/greenroom-engine\\.js[^]*deps\\/greenroom-engine_vite\\.js/);`;

/** Adds the game of the Vite guide to a project in the shape of Vite's starter, which checks, tests and builds it. */
export async function viteStarter(folder: string, tarball: string): Promise<void> {
  const { typescript, vite, vitest } = ownPackage().manifest.devDependencies;
  const guide = await readFile(join(ROOT, "docs/vite.md"), "utf8");
  const blocks = Array.from(guide.matchAll(/^```ts\r?\n\/\/ (\S+)\r?\n([\s\S]*?)^```/gm), ([, path, code]) => [
    path,
    code,
  ]);
  const files: Record<string, string> = {
    ...Object.fromEntries(blocks),
    "package.json": JSON.stringify({ type: "module", devDependencies: { typescript, vite, vitest } }),
    "tsconfig.json": JSON.stringify({ compilerOptions: COMPILER_OPTIONS, include: ["src"] }),
    "index.html": '<!doctype html><script type="module" src="/src/main.ts"></script>',
    "src/assets/hero.png": "",
    "purse.js": "export class Purse { coins = 0; }",
    "rich.js": `import createGame from "./src/game.ts"; import { Purse } from "./purse.js";
      export default (options) => { const app = createGame(options); app.use(Purse).coins = 5; return app; };`,
    "probe.js": PROBE,
  };
  for (const [path, text] of Object.entries(files)) await writeText(join(folder, path), text);
  await writeFile(join(folder, "src/assets/hero.png"), PNG.sync.write(new PNG({ width: 8, height: 8 })));
  await npm(folder, ...INSTALL, tarball);
  assert(!existsSync(join(folder, "node_modules/esbuild")), "A Vite project has esbuild, so may be using it");

  for (const command of ["tsc", "vitest run", "greenroom build", "vite build"]) {
    await npm(folder, "exec", "--no", "--", ...command.split(" "));
  }
  await promisify(execFile)(process.execPath, ["probe.js"], { cwd: folder });
}
