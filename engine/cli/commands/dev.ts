import { serveGame } from "../../dev/serve-game.js";
import { serveWithVite } from "../../dev/vite/serve-vite.js";
import type { Command } from "../command.js";
import { PROJECT_FLAGS, readProject } from "../project-flags.js";

export const devCommand: Command = {
  operands: "[entry]",
  summary: "Serve a game on this computer, and update it in place on each save",
  flags: {
    port: { value: "number", help: "Default: 8080 or Vite's, or a free one if that is taken. 0 takes any free one" },
    "no-reload": { help: "Leave the running game alone: a save shows when the page is reloaded" },
    ...PROJECT_FLAGS,
  },
  async run(given, status) {
    const port = given.wholeNumber("port", 65535);
    const project = readProject(given);
    status("Bundling");
    const options = { port, reloads: !given.has("no-reload"), log: console.error };
    const serving = "entry" in project ? serveGame(project, options) : serveWithVite(project, options);
    const { diagnostics, ...served } = await serving;
    return { json: served, diagnostics, text: `Serving at ${served.url} (Ctrl-C stops)` };
  },
};
