import { messageOf } from "../core/error.js";
import type { Diagnostic, Project } from "../tooling/entries/kind.js";
import { kindOf } from "../tooling/entries/kinds.js";
import { listen } from "../tooling/server.js";
import { bundleClient } from "./client-bundle.js";
import { DevSite } from "./dev-site.js";

export interface ServeOptions {
  port: number | undefined;
  reloads: boolean;
  /** Hears of each update, build error, new diagnostic and file that is withheld. */
  log(line: string): void;
}

export interface Served {
  url: string;
  /** None if a Vite project's own page starts the game. */
  entry: string | undefined;
  diagnostics: readonly Diagnostic[];
}

/** Serves one game under development until the process ends. */
export async function serveGame(project: Project, { port, reloads, log }: ServeOptions): Promise<Served> {
  const kind = kindOf(project.entry);
  const { diagnostics, checkStart } = await kind.read(project.entry);
  const [client] = await Promise.all([bundleClient(), checkStart(project)]);
  let isFirst = true;
  let known = diagnostics.map(({ text }) => text);
  const onUpdate = async (error: string | undefined): Promise<void> => {
    if (error || (reloads && !isFirst)) log(error ?? `${new Date().toLocaleTimeString()} Updated`);
    isFirst = false;
    const lines = await kind.read(project.entry).then(
      (reading) => reading.diagnostics.map(({ text }) => text),
      (thrown) => [messageOf(thrown)],
    );
    for (const line of lines) if (!known.includes(line)) log(line);
    known = lines;
  };
  const site = new DevSite(project, client, { reloads, onUpdate, onLeftOut: log });
  const { url } = await listen((path, _, response) => site.answer(path.slice(1), response), port);
  await site.open();
  return { url, entry: project.entry, diagnostics };
}
