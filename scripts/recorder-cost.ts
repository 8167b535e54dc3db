// npx tsx scripts/recorder-cost.ts: what the flight recorder takes, in Node, as each sample is given its stored input.
import { join } from "node:path";
import { setImmediate as nextTask } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { InstrumentedOptions, Internals } from "../engine/app/application.js";
import type { Flight } from "../engine/testing/flight/flight.js";
import { type CreateGame, formatRecording, readRecording } from "../engine/testing/index.js";
import { readAsset } from "../engine/testing/read-asset.js";
import { eventsOf, unpackInput } from "../engine/testing/recording/recording.js";
import { bundleEntry, importBundle } from "../engine/tooling/bundle-entry.js";
import { engineFile } from "../engine/tooling/own-package.js";
import { SAMPLES, sampleNames } from "./samples/catalogue.js";

const MINUTES = 5;
const FRAMES = MINUTES * 3600;

/** A 60 Hz display's clock as Chrome gives it, in tenths of a millisecond. */
const clock = (frame: number): number => Math.round((frame * 10_000) / 60) / 10;

async function measure(name: string, movesMouse: boolean): Promise<Record<string, number>> {
  const folder = join(SAMPLES, name);
  const boot = `import { Flight } from ${JSON.stringify(engineFile("testing/flight/flight"))};
export default [createGame, Flight];`;
  const bundle = await bundleEntry(join(folder, "main.ts"), boot, { host: "node" });
  const [createGame, flights] = await importBundle<[CreateGame, typeof Flight]>(bundle.code);
  const stored = await readRecording(join(folder, "play.replay"));
  const inputs = new Map(eventsOf(stored, "input").map(([frame, , packed]) => [frame, packed]));

  let frame = 0;
  let spent = 0;
  const timed =
    <Args extends unknown[]>(work: ((...args: Args) => void) | undefined) =>
    (...args: Args): void => {
      const start = performance.now();
      work?.(...args);
      spent += performance.now() - start;
    };
  const made: Internals[] = [];
  const options: InstrumentedOptions = {
    loop: "manual",
    seed: stored.seed,
    fetch: (url, init) => readAsset(bundle, [folder], url, init),
    instrument(parts) {
      const { frames, systems, handles } = parts;
      flights.begin(parts);
      made.push(parts);
      const tap = timed(systems.input.tap);
      frames.observer = {
        beforeFrame: timed(frames.observer?.beforeFrame),
        afterFrame: timed(frames.observer?.afterFrame),
      };
      for (const service of handles.services.all) service.afterFixedUpdate &&= timed(service.afterFixedUpdate);
      systems.input.tap = (queue): void => {
        queue.push(...(inputs.get(frame % stored.frames) ?? []).map(unpackInput));
        if (movesMouse) queue.push({ device: "mouse", id: 1, code: "Move", value: 0, x: frame / 97, y: frame / 193 });
        tap(queue);
      };
    },
  };
  const app = await createGame(options);
  app.start();
  for (; frame < FRAMES; frame++) {
    await nextTask();
    made[0].frames.run((clock(frame + 1) - clock(frame)) / 1000, true);
  }
  const flight = flights.of(app) as Flight;
  const file = formatRecording(await flight.take());
  const aMinute = (bytes: number): number => Math.round(bytes / 1000 / MINUTES);
  app.dispose();
  return {
    "memory, KB a minute": aMinute(flight.bytes),
    "file, KB a minute": aMinute(file.length),
    gzipped: aMinute(gzipSync(file).length),
    "µs a frame": Math.round((spent * 10_000) / FRAMES) / 10,
  };
}

const rows: Record<string, object> = {};
for (const name of sampleNames(SAMPLES)) rows[name] = await measure(name, false);
rows["bricks, with a mouse that never rests"] = await measure("bricks", true);
console.table(rows);
