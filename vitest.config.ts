import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    {
      name: "glsl-as-text",
      load: async (id) =>
        /\.(glsl|vert|frag)$/.test(id) ? `export default ${JSON.stringify(await readFile(id, "utf8"))}` : null,
    },
  ],
  resolve: { alias: { "greenroom-engine": fileURLToPath(new URL("engine/index.ts", import.meta.url)) } },
});
