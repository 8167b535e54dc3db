import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const FOLDERS = "{engine,samples,scripts}";

export default defineConfig({
  plugins: [
    {
      name: "glsl-as-text",
      load: async (id) =>
        /\.(glsl|vert|frag)$/.test(id) ? `export default ${JSON.stringify(await readFile(id, "utf8"))}` : null,
    },
  ],
  resolve: {
    alias: {
      "greenroom-engine/tiled": fileURLToPath(new URL("engine/tiled/index.ts", import.meta.url)),
      "greenroom-engine/gum": fileURLToPath(new URL("engine/gum/index.ts", import.meta.url)),
      "greenroom-engine/glue": fileURLToPath(new URL("engine/glue/index.ts", import.meta.url)),
      "greenroom-engine/three": fileURLToPath(new URL("engine/three/index.ts", import.meta.url)),
      "greenroom-engine/pixi": fileURLToPath(new URL("engine/pixi/index.ts", import.meta.url)),
      "greenroom-engine/recorder": fileURLToPath(new URL("engine/testing/flight/index.ts", import.meta.url)),
      "greenroom-engine/testing": fileURLToPath(new URL("engine/testing/index.ts", import.meta.url)),
      "greenroom-engine/chrome": fileURLToPath(new URL("engine/testing/chrome/index.ts", import.meta.url)),
      "greenroom-engine": fileURLToPath(new URL("engine/index.ts", import.meta.url)),
    },
  },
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
