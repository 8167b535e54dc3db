import { join } from "node:path";
import { explore } from "greenroom-engine/testing";
import { test } from "vitest";
import { SAMPLES, sampleNames } from "../samples/catalogue.js";
import { SEED } from "../test/fuzz.js";
import { SCALE } from "./scale.js";

/** An hour of play. */
const FRAMES = Math.ceil(216_000 * SCALE);

test.for(sampleNames(SAMPLES))("%s plays itself with no fault", async (name) => {
  const options = { frames: FRAMES, seed: `soak ${SEED}`, record: `out/${name}/explore.replay` };
  const { frames, runs, unreached } = await explore(join(SAMPLES, name, "main.ts"), options);
  console.log(`${name}: ${frames} frames in ${runs} runs. Not reached: ${unreached.join(", ") || "none"}`);
});
