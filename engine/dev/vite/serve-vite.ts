import { existsSync } from "node:fs";
import { join } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import type { Plugin } from "vite";
import { GreenroomError, messageOf } from "../../core/error.js";
import { kindOf, listingOf } from "../../tooling/entries/kinds.js";
import { pathFrom } from "../../tooling/paths.js";
import { publicFile, send, servedListed } from "../../tooling/serve-files.js";
import { portInUse } from "../../tooling/server.js";
import { configFor, loadVite } from "../../tooling/vite/find-vite.js";
import { VitePage, type ViteProject } from "../../tooling/vite/vite-page.js";
import type { Served, ServeOptions } from "../serve-game.js";
import { greenroom } from "./plugin.js";

/** Runs the project's own Vite server with the plugin. It listens on loopback, unless the config says otherwise. */
export async function serveWithVite(
  { folder, given, define }: ViteProject,
  { port, reloads, log }: ServeOptions,
): Promise<Served> {
  const { createServer, createLogger } = await loadVite(folder);
  const page = new VitePage(given);
  const loopback: Plugin = {
    name: "greenroom:loopback",
    config: ({ server }) => ({ server: { host: server?.host ?? "127.0.0.1" } }),
  };
  try {
    const server = await createServer(
      configFor(folder, {
        define,
        plugins: [loopback, page.plugin(), startedSite(page), greenroom()],
        server: { ...(port === undefined ? {} : { port, strictPort: true }), ...(reloads ? {} : { hmr: false }) },
        // Standard output is for the command's result.
        customLogger: { ...createLogger("warn", { allowClearScreen: false }), info: (line) => log(line) },
      }),
    );
    await server.listen().catch(async (thrown) => {
      await server.close();
      throw /already in use/.test(messageOf(thrown)) ? portInUse(port ?? server.config.server.port) : thrown;
    });
    const { local = [], network = [] } = server.resolvedUrls ?? {};
    const entry = page.started?.entry;
    const diagnostics = entry ? (await kindOf(entry).read(entry)).diagnostics : [];
    return { url: local[0] ?? network[0], entry, diagnostics };
  } catch (thrown) {
    throw thrown instanceof GreenroomError ? thrown : new GreenroomError("GAME_INVALID", messageOf(thrown), thrown);
  }
}

/** For a game that we start: its page, and the files beside its entry, which it asks for from the page's folder. */
function startedSite(page: VitePage): Plugin {
  return {
    name: "greenroom:started-site",
    configureServer(server): void {
      const { root, publicDir, base } = server.config;
      const folder = page.started?.root;
      if (!folder) return;
      server.middlewares.use((request, response, next) => {
        const url = request.url ?? "";
        const path = unescapeUrl(url.slice(base.length).split("?")[0]);
        const listed = servedListed(folder, path);
        if (!url.startsWith(base) || (publicDir && path && existsSync(join(publicDir, path)))) next();
        else if (path === "" || path === "index.html") {
          server
            .transformIndexHtml("/index.html", page.html())
            .then((html) => send(response, "index.html", html), next);
        } else if (listed) send(response, path, JSON.stringify(listingOf(listed)));
        else {
          // Vite serves it, by its own rules of what may be served.
          const beside = folder !== root && publicFile(folder, path);
          if (beside) request.url = base + encodeURI(pathFrom(root, beside));
          next();
        }
      });
    },
  };
}
