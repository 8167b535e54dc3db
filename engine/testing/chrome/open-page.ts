import type { Browser, Page, Viewport } from "puppeteer";
import { GreenroomError } from "../../core/error.js";
import { bundleEntry } from "../../tooling/bundle-entry.js";
import { assetFolders, SCRIPT, siteOf } from "../../tooling/driver-site.js";
import { kindOf } from "../../tooling/entries/kinds.js";
import { launchBrowser } from "../../tooling/launch-browser.js";
import { engineFile } from "../../tooling/own-package.js";
import { entryPath } from "../../tooling/paths.js";
import { serve } from "../../tooling/server.js";
import { checkFrames } from "../driver.js";
import { locatorOfPage } from "../places/locate.js";
import { watchOutside } from "../places/outside-watch.js";
import { describeFault } from "../places/trace.js";
import type { Link, Reply } from "../protocol.js";
import { Remote } from "../remote.js";
import type { AssetFolder } from "../types.js";
import { watchGl } from "./gl-watch.js";
import { watchListeners } from "./listener-watch.js";
import type { linkInPage } from "./page.js";
import { PageFaults } from "./page-faults.js";
import { argumentSource, pageSource } from "./page-source.js";

/** Where a game runs in Chrome, and how much of it is drawn. */
export interface PageOptions extends AssetFolder {
  /** The module that default-exports `createGame(options)`, or an editor's project such as a `.gluj`. */
  entry: string | URL;
  /** Default 960×540 at a pixel ratio of 1. */
  viewport?: Viewport;
  /** Draws one frame in this many: 1 draws all. By default 0: only those that are looked at, and the last. */
  drawEvery?: number;
  /** A browser to open the game in, which is left running. Without it the game gets one of its own. */
  browser?: Browser;
}

/** The most pictures that one call to the page draws. */
const PICTURES_A_CALL = 60;

/** @internal Opens a page that holds the game's code and a runner for it. `isRetrial` adds `greenroomOutside`. */
export async function openPage(
  { entry: given, assets, viewport = { width: 960, height: 540 }, drawEvery = 0, browser: lent }: PageOptions,
  onScene?: (name: string) => void,
  isRetrial = false,
): Promise<{ page: Page; remote: Remote }> {
  checkFrames(drawEvery);
  const entry = entryPath(given);
  // An entry that cannot be read is refused before a browser starts.
  const { listing } = await kindOf(entry).read(entry);
  const bundle = await bundleEntry(
    entry,
    `import { linkInPage } from ${JSON.stringify(engineFile("testing/chrome/page"))};
globalThis.greenroomLink = linkInPage(createGame, greenroomGl, greenroomListeners);`,
  );

  const opened: { close(): Promise<void> }[] = [];
  const keep = <Item extends { close(): Promise<void> }>(item: Item): Item => {
    opened.unshift(item);
    return item;
  };
  const release = async (): Promise<void> => {
    // After a crash the page cannot be closed, but the browser and the server still must be.
    for (const item of opened.splice(0)) await item.close().catch(() => {});
  };

  try {
    const server = keep(await serve(siteOf(bundle, assetFolders(bundle, entry, assets), { entry, listing })));
    const browser = lent ?? keep(await launchBrowser());
    const page = await keep(await browser.createBrowserContext()).newPage();
    const pageFaults = new PageFaults(page);
    const locate = locatorOfPage(new URL(bundle.base + SCRIPT, server.url).href, bundle.code);
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(
      `globalThis.greenroomGl = ${pageSource(watchGl)}(); globalThis.greenroomListeners = ${pageSource(watchListeners)}();`,
    );
    if (isRetrial) await page.evaluateOnNewDocument(`globalThis.greenroomOutside = ${pageSource(watchOutside)}();`);
    await page.goto(new URL(bundle.base, server.url).href, { timeout: 120_000 });
    const atLoad = (await pageFaults.join([])).map((fault) => describeFault(fault, locate));
    if (atLoad.length > 0) throw new GreenroomError("GAME_FAILED", atLoad.join("\n"));

    const link: ReturnType<typeof linkInPage> = async (verb, args): ReturnType<Link> => {
      const reply = (await page.evaluate(`greenroomLink("${verb}", [${argumentSource(args)}])`)) as Reply;
      return { ...reply, faults: await pageFaults.join(reply.faults) };
    };
    const remote = new Remote(link, release, onScene);
    remote.locate = locate;
    if (drawEvery > 0) remote.slice = Math.min(remote.slice, drawEvery * PICTURES_A_CALL);
    return { page, remote };
  } catch (error) {
    await release();
    throw error;
  }
}
