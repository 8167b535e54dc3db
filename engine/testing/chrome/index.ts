export type { ChromeGame, WaitLimit } from "./chrome-game.js";
export { launchBrowser } from "./launch.js";
export { type OpenOptions, openGame } from "./open-game.js";
