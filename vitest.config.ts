import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/files.js";

const FOLDERS = "{engine,samples,scripts}";

export default defineConfig({
  plugins: [
    {
      name: "glsl-as-text",
      load: async (id) =>
        /\.(glsl|vert|frag)$/.test(id) ? `export default ${JSON.stringify(await readFile(id, "utf8"))}` : null,
    },
  ],
  resolve: { alias: sourceAliases() },
  test: {
    // Time-outs only catch hangs, so they leave room for a busy machine that renders in software.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    // The default leaves a core for this process, which on two cores is half the machine.
    maxWorkers: availableParallelism(),
    // The engine has no module-level state, so a worker can load it once for all its files.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    unstubEnvs: true,
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: [`${FOLDERS}/**/*.test.ts`],
          exclude: ["**/*.browser.test.ts", "**/node_modules/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: [`${FOLDERS}/**/*.browser.test.ts`],
          globalSetup: "scripts/test/global-setup.ts",
        },
      },
    ],
  },
});
