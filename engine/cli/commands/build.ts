import { relative } from "node:path";
import { buildGame } from "../../tooling/build/build-game.js";
import { type LeftOut, REASONS } from "../../tooling/site/reasons.js";
import { buildWithVite } from "../../tooling/vite/vite-build.js";
import { type Command, columns } from "../command.js";
import { PROJECT_FLAGS, readProject } from "../project-flags.js";

/** For each reason. The JSON has them all. */
const MOST_PATHS = 30;

export const buildCommand: Command = {
  operands: "[entry]",
  summary: "Write a static folder that works from any path of any web server",
  flags: {
    out: { value: "dir", help: "Default: dist, or where Vite's config says" },
    ...PROJECT_FLAGS,
    sourcemap: { help: "Publish source maps, and with them the game's source" },
    zip: { value: "file.zip", optional: /\.zip$/i, help: "Also write the site as one archive. Default: <dir>.zip" },
  },
  async run(given, status) {
    const project = readProject(given);
    const plan = {
      out: given.text("out"),
      zip: given.text("zip") || given.has("zip"),
      sourcemap: given.has("sourcemap"),
    };
    const building = "entry" in project ? buildGame(project, plan, status) : buildWithVite(project, plan, status);
    const { diagnostics, ...built } = await building;
    const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
    const lines = [
      `Wrote ${relative(".", built.out) || "."} with index.html, ${built.assets.length} asset(s) and`,
      columns(built.scripts.map(({ path, bytes, gzipped }) => [path, `${kB(bytes)}, ${kB(gzipped)} gzipped`])),
      ...(built.zip ? [`Wrote ${relative(".", built.zip)}`] : []),
      ...leftOutLines(built.leftOut),
    ];
    return { json: built, diagnostics, text: lines.join("\n") };
  },
};

function leftOutLines(leftOut: LeftOut[]): string[] {
  const groups = Object.entries(REASONS).flatMap(([reason, label]) => {
    const paths = leftOut.filter((left) => left.reason === reason).map(({ path }) => path);
    const more = paths.length > MOST_PATHS ? `, and ${paths.length - MOST_PATHS} more that --json lists` : "";
    return paths.length > 0 ? `  ${label}: ${paths.slice(0, MOST_PATHS).join(", ")}${more}` : [];
  });
  const missed = leftOut
    .filter(({ isNamed }) => isNamed)
    .map(({ path }) => `The game names ${path}, which is left out.`);
  const lines = groups.length > 0 ? ["Left out (--include publishes a file):", ...groups, ...missed] : [];
  // Names come from the disk, and must not drive the terminal.
  return lines.map((line) => line.replace(/\p{Cc}/gu, " "));
}
