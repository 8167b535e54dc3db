import { join, sep } from "node:path";
import type { Plugin } from "vite";
import { engineFile, ownPackage } from "../../tooling/own-package.js";
import { SHADER } from "../../tooling/shader-file.js";
import { idOf, runningEngine, shaderImports } from "../../tooling/vite/plugins.js";
import { VITE_EVENTS } from "../page/protocol.js";
import { AskedFiles } from "./asked-files.js";
import { classScopes, hotMaker, hotShader, MAKES_GAME, PAGE_SIDE } from "./hot-modules.js";
import { startGuard } from "./start-guard.js";

const NAME = "greenroom:hot-reload";
/** With no query, which would make it a URL, a text or a worker. */
const SCRIPT = /\.[cm]?[jt]sx?$/;

/**
 * The Vite plugin, and the entry's default export.
 * Under Vite's server, a save updates the running game with its state kept, and errors show on the page.
 * `.glsl`, `.vert` and `.frag` files can be imported as text, with their `#include`s, which is all that it adds to a build.
 */
export function greenroom(): Plugin[] {
  const isInstalled = ownPackage().folder.includes(`${sep}node_modules${sep}`);
  // The page's side must share one engine with the game, be that bundled ahead by Vite or served file by file.
  const oneEngine: Plugin = isInstalled
    ? { name: "greenroom:one-engine", config: () => ({ optimizeDeps: { include: ["greenroom-engine", PAGE_SIDE] } }) }
    : runningEngine({ [PAGE_SIDE]: engineFile("dev/page/vite") });
  return [shaderImports(), { ...oneEngine, apply: "serve" }, hotReload(), startGuard()];
}

function hotReload(): Plugin {
  const ownFolders = ["../", "../../shaders/"].map((path) => idOf(join(engineFile("index"), path)));
  /** The ids of the modules that may make the game. */
  const makers = new Set<string>();
  let asked: AskedFiles | undefined;
  let isSpare = false;
  const plugin: Plugin = {
    name: NAME,
    apply: "serve",
    enforce: "post",
    configResolved({ plugins }): void {
      // The command adds the plugin to a config that may have it.
      isSpare = plugins.find(({ name }) => name === NAME) !== plugin;
    },
    applyToEnvironment: ({ name }) => name === "client",
    configureServer(server): void {
      if (isSpare) return;
      asked = new AskedFiles(server.config);
      server.middlewares.use((request, _, next) => {
        asked?.note(request);
        next();
      });
      // Vite reloads a page whose first update follows an error, and with the page the game's state would go.
      server.ws.on(VITE_EVENTS.connected, (_, page) => page.send({ type: "update", updates: [] }));
    },
    transform(code, id) {
      if (isSpare || this.environment.config.server.hmr === false) return undefined;
      if (ownFolders.some((folder) => id.startsWith(folder)) || id.includes("/node_modules/")) return undefined;
      if (SHADER.test(id.replace(/\?raw$/, ""))) return { code: hotShader(code, this.parse(code), id), map: null };
      if (!SCRIPT.test(id)) return undefined;
      // A component, or any other module that takes its own updates, is left to do so.
      const isMaker = MAKES_GAME.test(code) && !code.includes("hot.accept");
      if (isMaker) makers.add(id);
      else makers.delete(id);
      if (!isMaker && !/\bclass\b/.test(code)) return undefined;
      const program = this.parse(code);
      return { code: (isMaker ? hotMaker(code, program) : code) + classScopes(program), map: null };
    },
    hotUpdate({ file, modules }) {
      const path = asked?.pathOf(file);
      if (!path) return undefined;
      const { hot, moduleGraph } = this.environment;
      hot.send(VITE_EVENTS.saved, path);
      // A file that is fetched and not imported is no module, though Vite may list it as one that leads nowhere.
      const imported = modules.filter(({ importers }) => importers.size > 0);
      return [...imported, ...[...makers].flatMap((id) => moduleGraph.getModuleById(id) ?? [])];
    },
  };
  return plugin;
}
