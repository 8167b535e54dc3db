import { join } from "node:path";
import { messageOf } from "../../engine/core/error.js";
import { bundleGame, send, sendFile } from "../../engine/testing/chrome/game-page.js";
import { type LocalServer, serve } from "../../engine/testing/chrome/server.js";
import { readSample, sampleNames } from "./catalogue.js";
import { failureScript, indexPage, SAMPLE_BOOT, samplePage } from "./pages.js";

/** Serves the samples in `folder`. Each is bundled when its page asks, so a reload shows the latest source. */
export function serveSamples(folder: string, port: number): Promise<LocalServer> {
  return serve(async (path, _, response) => {
    const names = sampleNames(folder);
    if (path === "/") return send(response, "index.html", indexPage(names.map((name) => readSample(folder, name))));

    const [name, ...parts] = path.slice(1).split("/");
    const file = parts.join("/");
    if (!names.includes(name)) response.writeHead(404).end("Not found");
    // Without the slash, assets would not be relative to the sample's folder.
    else if (parts.length === 0) response.writeHead(302, { Location: `/${encodeURIComponent(name)}/` }).end();
    else if (file === "") send(response, "index.html", samplePage(readSample(folder, name)));
    else if (file === "game.js") send(response, file, await scriptOf(join(folder, name, "main.ts")));
    else await sendFile(response, join(folder, name), file);
  }, port);
}

function scriptOf(entry: string): Promise<string> {
  return bundleGame(entry, SAMPLE_BOOT).catch((error) => failureScript(JSON.stringify(messageOf(error))));
}
