import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { OUT, ROOT } from "../../files.js";
import { SAMPLES, sampleNames } from "../../samples/catalogue.js";
import { type Figure, figureOf, type Series, seriesOf } from "../figure.js";
import { BENCH, FROM_PACKAGE } from "../site.js";

/** Runs a program of node/ in a process of its own. It prints its samples as JSON, by name. */
async function run(name: string, ...args: string[]): Promise<Series[]> {
  const outfile = join(OUT, "bench", `${name}.mjs`);
  const entryPoints = [join(BENCH, "node", `${name}.ts`)];
  await build({
    ...FROM_PACKAGE,
    entryPoints,
    outfile,
    bundle: true,
    format: "esm",
    packages: "external",
    loader: { ".glsl": "text" },
  });
  const { stdout } = await promisify(execFile)(process.execPath, [outfile, ...args], { cwd: ROOT });
  return Object.entries<number[]>(JSON.parse(stdout)).map(([key, samples]) => seriesOf(key, samples));
}

export async function world(): Promise<Figure[]> {
  return [figureOf("Ten times the colliding circles, a step in Node", { within: 12 }, await run("world"))];
}

export async function replay(): Promise<Figure[]> {
  return [figureOf("Replaying ten minutes of `bricks` in Node", { under: 2 }, await run("replay"), "s")];
}

/** Five milliseconds for a second are 200 times real time. */
export async function exploring(): Promise<Figure[]> {
  const runs: Series[][] = [];
  for (const name of sampleNames(SAMPLES)) runs.push((await run("explore", name)).map((it) => ({ ...it, name })));
  return ["elapsed time", "CPU time of all threads"].map((measure, index) => {
    const slowestFirst = runs.map((both) => both[index]).sort((a, b) => b.median - a.median);
    return figureOf(`A second of play under \`explore\`, slowest sample, ${measure}`, { under: 5 }, slowestFirst);
  });
}

/** The processor time of `import("greenroom-engine")`, in a new process each time. */
export async function importing(): Promise<Figure[]> {
  const program = `const before = process.cpuUsage();
    await import("greenroom-engine");
    const { user, system } = process.cpuUsage(before);
    console.log((user + system) / 1000);`;
  const samples: number[] = [];
  for (let i = 0; i < 7; i++) {
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], {
      cwd: ROOT,
    });
    samples.push(Number.parseFloat(stdout));
  }
  return [figureOf("Importing the package in Node", { under: 60 }, [seriesOf("Greenroom", samples)])];
}
