// npm run play -- <sample>: plays a sample's play.ts in headless Chrome. A path to a folder of the same shape works too.
import { existsSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { GreenroomError } from "../engine/core/error.js";
import { findBrowser } from "../engine/testing/chrome/find-browser.js";
import { openGame } from "../engine/testing/chrome/index.js";
import { OUT } from "./files.js";
import { SAMPLES, sampleNames } from "./samples/catalogue.js";
import { setUpBrowser } from "./set-up-browser.js";

const [name = ""] = process.argv.slice(2);
const folder = /[/\\]/.test(name) ? resolve(name) : join(SAMPLES, name);
const script = join(folder, "play.ts");
if (!existsSync(script)) {
  console.error(`${name && `There is no ${script}.\n`}Usage: npm run play -- <${sampleNames(SAMPLES).join(" | ")}>`);
  process.exit(2);
}

function fail(error: unknown): void {
  // Ours say all there is to say. For a script's own, the stack shows which line threw.
  console.error(error instanceof GreenroomError ? `${error.code}: ${error.message}` : error);
  process.exitCode = 1;
}

try {
  const { default: play } = await import(pathToFileURL(script).href);
  if (typeof play !== "function") throw new GreenroomError("GAME_INVALID", `${script} must default-export a function.`);
  if (!(await findBrowser())) await setUpBrowser();
  const screenshots = join(OUT, basename(folder));
  const game = await openGame({
    entry: join(folder, "main.ts"),
    screenshots,
    onScene: (scene) => console.log(`scene: ${scene}`),
  });
  try {
    await play(game);
  } catch (error) {
    fail(error);
  }
  console.log(`Scenes visited: ${game.visited.join(" -> ")}`);
  if (existsSync(screenshots)) console.log(`Screenshots: ${relative(".", screenshots)}`);
  await game.close();
  if (!process.exitCode) console.log("No page errors, GL errors or leaked GL objects.");
} catch (error) {
  fail(error);
}
