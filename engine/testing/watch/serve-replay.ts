import { bundleEntry } from "../../tooling/bundle-entry.js";
import { assetFolders, siteOf } from "../../tooling/driver-site.js";
import { kindOf } from "../../tooling/entries/kinds.js";
import { engineFile } from "../../tooling/own-package.js";
import { send } from "../../tooling/serve-files.js";
import { type LocalServer, listen } from "../../tooling/server.js";
import type { Recording } from "../recording/recording.js";

/** Beside the page. No file of a game's is served under a name that begins with a dot. */
const RECORDING = ".recording.json";

/** Serves, on loopback, a page that shows a recording of the game at `entry`. `title` names the recording there. */
export async function serveReplay(
  entry: string,
  recording: Recording,
  title: string,
  port: number | undefined,
): Promise<LocalServer> {
  const { listing } = await kindOf(entry).read(entry);
  const bundle = await bundleEntry(
    entry,
    `import { showReplay } from ${JSON.stringify(engineFile("testing/watch/page/show-replay"))};
showReplay(createGame, "${RECORDING}", ${JSON.stringify(title)});`,
  );
  const site = siteOf(bundle, assetFolders(bundle, entry, undefined), { entry, listing });
  const json = JSON.stringify(recording);
  const server = await listen((path, request, response) => {
    // Or any site could run the game's script, and read its source.
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    const isRecording = path === decodeURIComponent(bundle.base) + RECORDING;
    return isRecording ? send(response, RECORDING, json) : site(path, request, response);
  }, port);
  return { ...server, url: new URL(bundle.base, server.url).href };
}
