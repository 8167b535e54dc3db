// npm run bench: measures Greenroom beside its peers. docs/performance.md gives the method.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "../../engine/core/error.js";
import { ROOT } from "../files.js";
import type { Figure } from "./figure.js";
import { Lab, RENDERERS, type Renderer } from "./lab.js";
import { figureText, type Report, withReport } from "./report.js";
import { heavyChange, manyFiles, preloadedChange } from "./rows/changes.js";
import {
  crossfade,
  field,
  immediate,
  pixi,
  stage,
  switching,
  textures,
  three,
  tiled,
  tree,
  whole,
} from "./rows/drawing.js";
import { bloom, blur } from "./rows/effects.js";
import { exploring, importing, replay, world } from "./rows/headless.js";
import { changingLabels, stillLabels } from "./rows/labels.js";
import { preload, size, startUp } from "./rows/loading.js";
import { mapFar, mapLoad, mapNear, mapWhole } from "./rows/maps.js";
import { allocation, scaling } from "./rows/memory.js";
import { colliding, entities, materials, meshes, respawning, startedTweens, tweens } from "./rows/motion.js";
import { NODE_ROWS } from "./rows/nodes.js";
import { list, listWeb, menu } from "./rows/widgets.js";
import { PEERS } from "./site.js";

const ROWS: Record<string, (lab: Lab) => Promise<Figure[]>> = {
  stage,
  immediate,
  field,
  whole,
  textures,
  tree,
  three,
  pixi,
  allocation,
  switch: switching,
  crossfade,
  list,
  "list-web": listWeb,
  menu,
  blur,
  bloom,
  preload,
  change: heavyChange,
  "change-preloaded": preloadedChange,
  files: manyFiles,
  start: startUp,
  import: importing,
  size,
  scaling,
  tiled,
  "labels-pixel": stillLabels("Pixel"),
  "labels-web": stillLabels("Web"),
  "labels-changing": changingLabels(1000),
  "labels-ragged": changingLabels(1000, "ragged"),
  "labels-few": changingLabels(100),
  "map-near": mapNear,
  "map-far": mapFar,
  "map-whole": mapWhole,
  "map-load": mapLoad,
  tweens,
  "tweens-started": startedTweens,
  entities,
  respawning,
  colliding,
  meshes,
  materials,
  ...NODE_ROWS,
  world,
  replay,
  explore: exploring,
};
const PAGE = join(ROOT, "docs/performance.md");
const USAGE = `Usage: npm run bench -- [row…] [--renderer swiftshader|llvmpipe] [--rounds 20] [--json] [--write]
Rows: ${Object.keys(ROWS).join(", ")}`;

function refuse(fault: string): never {
  console.error(`${fault}\n${USAGE}`);
  process.exit(2);
}

function readArguments(): { rows: string[]; renderer: Renderer; rounds: number; json?: boolean; write?: boolean } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        renderer: { type: "string", default: "swiftshader" },
        rounds: { type: "string", default: "20" },
        json: { type: "boolean" },
        write: { type: "boolean" },
      },
    });
    for (const row of positionals) if (!Object.hasOwn(ROWS, row)) refuse(`There is no row "${row}".`);
    if (!Object.hasOwn(RENDERERS, values.renderer)) refuse(`There is no renderer "${values.renderer}".`);
    if (!/^[1-9]\d*$/.test(values.rounds)) refuse(`"${values.rounds}" is not a number of rounds.`);
    const rows = positionals.length > 0 ? positionals : Object.keys(ROWS);
    return { ...values, rows, renderer: values.renderer as Renderer, rounds: Number(values.rounds) };
  } catch (thrown) {
    return refuse(messageOf(thrown));
  }
}

function manifestOf(folder: string): { version?: string; dependencies?: Record<string, string> } {
  const path = join(folder, "package.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {};
}

/** Installs the peers if need be, and returns their names and versions. */
function installPeers(): string[] {
  const wanted = Object.entries(manifestOf(PEERS).dependencies ?? {});
  if (wanted.some(([name, version]) => manifestOf(join(PEERS, "node_modules", name)).version !== version)) {
    // Its output goes to stderr, which leaves stdout to the results.
    const { status } = spawnSync("npm ci --ignore-scripts --no-audit --no-fund", {
      cwd: PEERS,
      stdio: [0, 2, 2],
      shell: true,
    });
    if (status !== 0) process.exit(1);
  }
  return wanted.map((pair) => pair.join(" "));
}

const { rows, renderer, rounds, json, write } = readArguments();
const peers = installPeers();
const lab = new Lab(rounds);
const say = json ? console.error : console.log;
try {
  const [browser, device] = await lab.start(renderer);
  const report: Report = {
    renderer,
    command: `npm run bench -- --renderer ${renderer} --rounds ${rounds}`,
    hardware: `${cpus().length} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB; software rendering by ${device}`,
    versions: [`Greenroom ${manifestOf(ROOT).version}`, ...peers, browser, `Node ${process.versions.node}`].join(", "),
    figures: [],
  };
  say(`${report.hardware}\n${report.versions}\n`);
  for (const row of rows) {
    try {
      const figures = await ROWS[row](lab);
      report.figures.push(...figures);
      for (const figure of figures) say(figureText(figure));
    } catch (thrown) {
      console.error(`The row "${row}" failed. ${messageOf(thrown)}`);
      process.exitCode = 1;
    }
    await lab.clear();
  }
  say(
    `\n${report.figures.filter(({ isMet }) => isMet).length} of ${report.figures.length} targets met, in ${Math.round(process.uptime())} s.`,
  );
  if (json) console.log(JSON.stringify(report, undefined, 2));
  if (write) writeFileSync(PAGE, withReport(readFileSync(PAGE, "utf8").replaceAll("\r\n", "\n"), report));
} catch (thrown) {
  console.error(messageOf(thrown));
  process.exitCode = 1;
} finally {
  await lab.close();
}
