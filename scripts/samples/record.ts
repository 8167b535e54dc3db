// npm run record [-- <sample>…]: plays each sample's play.ts in headless Chrome, and stores the recording beside it.
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser, record, writeRecording } from "../../engine/testing/chrome/index.js";
import { replay } from "../../engine/testing/index.js";
import { SAMPLES, sampleNames } from "./catalogue.js";

const known = sampleNames(SAMPLES);
const asked = process.argv.slice(2);
if (asked.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run record -- [${known.join(" | ")}]`);
  process.exit(2);
}

const browser = await launchBrowser();
try {
  for (const name of asked.length > 0 ? asked : known) {
    const [entry, script, file] = ["main.ts", "play.ts", "play.replay"].map((part) => join(SAMPLES, name, part));
    const recording = await record(entry, (await import(pathToFileURL(script).href)).default, { browser });
    // A script that changes the game through `evaluate` is caught here, before its recording is stored.
    const { steps, visited } = await replay(entry, recording);
    await writeRecording(file, recording);
    console.log(`${relative(".", file)}: ${steps} steps, ${visited.join(" -> ")}`);
  }
} finally {
  await browser.close();
}
