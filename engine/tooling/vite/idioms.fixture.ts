import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { type Folder, makeFolder } from "../../cli/fixtures/folder.js";
import { png } from "../../cli/fixtures/hot-game.js";
import { ownPackage } from "../own-package.js";

/** A folder with Vite installed in it, and no esbuild. */
export function viteProject(files: Record<string, string | Uint8Array>): Folder {
  const folder = makeFolder({ "package.json": '{ "type": "module", "devDependencies": { "vite": "*" } }', ...files });
  mkdirSync(join(folder.path, "node_modules"), { recursive: true });
  symlinkSync(join(ownPackage().folder, "node_modules/vite"), join(folder.path, "node_modules/vite"), "junction");
  return folder;
}

/** Exports `seven()`. */
const WASM = Buffer.from("0061736d010000000105016000017f0302010007090105736576656e00000a0601040041070b", "hex");

/** A game that uses each of Vite's everyday idioms, and keeps what it got in its scene's `seen`. */
export function idiomsGame(): Record<string, string | Uint8Array> {
  return {
    "vite.config.ts": `
      import { defineConfig } from "vite";
      export default defineConfig({
        base: "/my game/",
        resolve: { alias: { "@": "/src" } },
        define: { BUILD: "12" },
        build: { assetsInlineLimit: 0, rollupOptions: { output: { format: "es", manualChunks: () => "all" } } },
        plugins: [{
          name: "mine",
          resolveId: (id) => (id === "virtual:answer" ? "\\0answer" : null),
          load: (id) => (id === "\\0answer" ? "export default 42" : null),
          transform: (code, id) => (id.endsWith(".frag") ? "export default " + JSON.stringify(code.toUpperCase()) : null),
        }],
      });`,
    ".env": "VITE_NAME=moss\nPRIVATE=hidden",
    ".env.development": "VITE_SERVER=test",
    ".env.production": "VITE_SERVER=live",
    "public/maps/one.json": '{ "tiles": 9 }',
    "node_modules/library/package.json": '{ "type": "module" }',
    "node_modules/library/index.js": 'export const inNode = () => import("node:fs"); export const name = "library";',
    "src/dot.png": png(0, 255, 0),
    "src/art/a b.png": png(1, 0, 0),
    "src/art/c.png": png(2, 0, 0),
    "src/mark.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="5"/>',
    "src/note.md": "a note",
    "src/sky.glsl": "void main() {}",
    "src/theirs.frag": "theirs",
    "src/rules.json": '{ "lives": 3 }',
    "src/levels/1.json": "1",
    "src/levels/2.json": "2",
    "src/seven.wasm": WASM,
    "src/style.css": "body { cursor: help }",
    "src/look.module.css": ".big { top: 3px }",
    "src/inline.css": "p { left: 4px }",
    "src/sum.ts": "export const sum = (a: number, b: number) => a + b;",
    "src/work.ts": 'import { sum } from "./sum.ts"; onmessage = ({ data }) => postMessage(sum(data, 1));',
    "src/late.ts": `import { Scene } from "greenroom-engine";
      export default class Late extends Scene { update() { throw new Error("too late"); } }`,
    "src/main.ts": `
      import { Application, Scene } from "greenroom-engine";
      import answer from "virtual:answer";
      import { name } from "library";
      import { sum } from "@/sum";
      import dot from "./dot.png";
      import dotUrl from "./dot.png?url";
      import dotData from "./dot.png?inline";
      import mark from "./mark.svg";
      import note from "./note.md?raw";
      import sky from "./sky.glsl";
      import rawSky from "./sky.glsl?raw";
      import theirs from "./theirs.frag";
      import { lives } from "./rules.json";
      import rulesUrl from "./rules.json?url";
      import init from "./seven.wasm?init";
      import wasmUrl from "./seven.wasm?url";
      import Work from "./work.ts?worker";
      import InlineWork from "./work.ts?worker&inline";
      import "./style.css";
      import look from "./look.module.css";
      import inline from "./inline.css?inline";

      const ask = (worker: Worker) => new Promise((resolve) => {
        worker.onmessage = ({ data }) => { worker.terminate(); resolve(data); };
        worker.postMessage(1);
      });
      class Main extends Scene {
        async load() {
          const width = async (url) => (await this.assets.texture(url)).width;
          const env = import.meta.env;
          const letter = "c";
          const art = import.meta.glob("./art/*.png", { eager: true, query: "?url", import: "default" });
          this.seen = {
            env: [env.VITE_NAME, env.VITE_SERVER, env.PRIVATE ?? null, env.MODE, env.DEV, env.SSR, env.BASE_URL],
            config: [BUILD, answer, sum(1, 2), theirs, name],
            text: [note, sky, rawSky],
            json: [lives, (await this.assets.json(rulesUrl)).lives],
            public: [await this.assets.json("maps/one.json"), await this.assets.json(env.BASE_URL + "maps/one.json")],
            images: await Promise.all([dot, dotUrl, dotData, mark, ...Object.values(art)].map(width)),
            urls: [await width(new URL("./dot.png", import.meta.url)), await width(new URL(\`./art/\${letter}.png\`, import.meta.url))],
            globs: await Promise.all(Object.values(import.meta.glob("./levels/*.json", { import: "default" })).map((get) => get())),
            wasm: [(await init()).exports.seven(), (await WebAssembly.instantiateStreaming(fetch(wasmUrl))).instance.exports.seven()],
            css: [look.big.includes("big"), inline.includes("4px")],
          };
          if (!globalThis.document) return;
          const plain = new Worker(new URL("./work.ts", import.meta.url), { type: "module" });
          this.seen.workers = await Promise.all([new Work(), new InlineWork(), plain].map(ask));
          this.seen.cursor = getComputedStyle(document.body).cursor;
        }
      }
      export default function createGame(options) {
        const app = new Application({ width: 16, height: 16, baseUrl: import.meta.env.BASE_URL, ...options });
        app.scenes.register("main", Main).register("late", { import: () => import("./late.ts") });
        return app;
      }`,
  };
}

/** What that game sees wherever it runs. */
export const SEEN = {
  env: ["moss", "test", null, "development", true, false, "/my%20game/"],
  config: [12, 42, 3, "THEIRS", "library"],
  text: ["a note", "void main() {}", "void main() {}"],
  json: [3, 3],
  public: [{ tiles: 9 }, { tiles: 9 }],
  images: [16, 16, 16, 5, 16, 16],
  urls: [16, 16],
  globs: [1, 2],
  wasm: [7, 7],
  css: [true, true],
};
