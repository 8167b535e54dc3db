export { launchBrowser } from "./launch.js";
