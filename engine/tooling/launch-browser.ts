import { basename } from "node:path";
import type { Browser, LaunchOptions } from "puppeteer";
import { GreenroomError } from "../core/error.js";
import { launchTethered } from "./browser-tether.js";
import { findBrowser } from "./find-browser.js";
import { importPeer } from "./peer.js";

const CHROME_FLAGS = [
  // Software rendering needs no GPU and gives the same pixels on every machine.
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // Each window would load the popups of an address bar that nobody sees, which takes a third of the time to open a game.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
];
const START_TIMEOUT_MS = 120_000;

/**
 * Starts the headless browser of {@link findBrowser} with WebGL2, and any more `flags` for Chrome. The caller closes it.
 * If this process ends first, in whatever way, the browser and its files go too.
 */
export async function launchBrowser(flags: readonly string[] = []): Promise<Browser> {
  const executablePath = await findBrowser();
  if (!executablePath) {
    throw new GreenroomError(
      "BROWSER_MISSING",
      'No browser was found. Install Chrome or Chromium, run "npx puppeteer browsers install chrome", ' +
        "or set GREENROOM_BROWSER to a browser's path.",
    );
  }
  const { launch } = await importPeer("puppeteer", () => import("puppeteer"));
  const options: LaunchOptions = /firefox/i.test(basename(executablePath))
    ? {
        browser: "firefox",
        env: { ...process.env, MOZ_WEBGL_FORCE_EGL: "1" },
        extraPrefsFirefox: { "webgl.force-enabled": true },
      }
    : // Chrome refuses to start its sandbox as root.
      { args: [...CHROME_FLAGS, ...flags, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] };
  // Puppeteer's own handlers would keep the process alive through a SIGTERM.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return launchTethered((userDataDir) =>
    launch({ ...options, ...signals, executablePath, userDataDir, timeout: START_TIMEOUT_MS }),
  );
}
