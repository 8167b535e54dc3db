import { checkEntry } from "../check-entry.js";
import type { Command } from "../command.js";
import { bundleClient } from "../dev/client-bundle.js";
import { DevSite } from "../dev/dev-site.js";
import { listen } from "../dev/listen.js";
import { findProject } from "../project.js";

export const devCommand: Command = {
  operands: "[entry]",
  summary: "Serve a game on this computer, and update it in place on each save",
  flags: { port: { value: "number", help: "Default: 8080, or a free one if that is taken. 0 takes any free one" } },
  async run(given, status) {
    const port = given.wholeNumber("port", 65535);
    const project = findProject(given.operands[0]);
    status("Bundling");
    const [client] = await Promise.all([bundleClient(), checkEntry(project)]);
    let isFirst = true;
    const site = new DevSite(project, client, {
      onUpdate(error) {
        if (error || !isFirst) console.error(error ?? `${new Date().toLocaleTimeString()} Updated`);
        isFirst = false;
      },
    });
    const { url } = await listen((path, _, response) => site.answer(path.slice(1), response), port);
    await site.open();
    return { json: { url, entry: project.entry }, text: `Serving at ${url} (Ctrl-C stops)` };
  },
};
