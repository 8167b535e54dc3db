import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Browser, Viewport } from "puppeteer";
import type { Untyped } from "../../app/host.js";
import { GreenroomError } from "../../core/error.js";
import { ChromeGame } from "./chrome-game.js";
import { bundleGame, gamePage, send, sendFile } from "./game-page.js";
import { watchGl } from "./gl-watch.js";
import { launchBrowser } from "./launch.js";
import { argumentSource, pageSource } from "./page-source.js";
import { createRemote } from "./remote.js";
import { serve } from "./server.js";

export interface OpenOptions {
  /** The module that default-exports `createGame(options)`. Assets load relative to its folder. */
  entry: string;
  /** Default 960×540 at a pixel ratio of 1. */
  viewport?: Viewport;
  /** Default 1, so that runs repeat. */
  seed?: number;
  /** The folder for screenshots. Default `out/<the name of the entry's folder>`. */
  screenshots?: string;
  /** Hears the name of each scene that is activated. */
  onScene?: (name: string) => void;
  /** A browser to open the game in, which is left running. Without it the game gets one of its own. */
  browser?: Browser;
}

const SCRIPT = "/.greenroom/game.js";

/** Starts a game in headless Chrome with a manual loop, and resolves once its first scene is active. Close it after. */
export async function openGame<Game = Untyped>(options: OpenOptions): Promise<ChromeGame<Game>> {
  const entry = resolve(options.entry);
  if (!existsSync(entry)) throw new GreenroomError("GAME_INVALID", `The game's entry ${entry} does not exist.`);
  const folder = dirname(entry);
  const {
    viewport = { width: 960, height: 540 },
    seed = 1,
    screenshots = `out/${basename(folder)}`,
    onScene,
  } = options;
  const script = await bundleGame(
    entry,
    `globalThis.greenroomRemote = ${pageSource(createRemote)}(createGame, greenroomGl);`,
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
    const server = keep(
      await serve((path, _, response) => {
        if (path === "/") return send(response, "index.html", gamePage("Greenroom", SCRIPT));
        return path === SCRIPT ? send(response, path, script) : sendFile(response, folder, path);
      }),
    );
    const browser = options.browser ?? keep(await launchBrowser());
    const page = await keep(await browser.createBrowserContext()).newPage();
    const game = new ChromeGame<Game>({ page, screenshots, onScene, release });
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(`globalThis.greenroomGl = ${pageSource(watchGl)}();`);
    await page.goto(server.url, { timeout: 120_000 });
    game.throwFaults();
    await game.ask(`start(${argumentSource([seed])})`);
    return game;
  } catch (error) {
    await release();
    throw error;
  }
}
