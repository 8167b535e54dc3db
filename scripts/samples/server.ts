import { join } from "node:path";
import { bundleClient } from "../../engine/dev/client-bundle.js";
import { DevSite } from "../../engine/dev/dev-site.js";
import { findProject } from "../../engine/tooling/project.js";
import { send } from "../../engine/tooling/serve-files.js";
import { type LocalServer, listen } from "../../engine/tooling/server.js";
import { BENCHMARK, BenchmarkSite } from "./benchmark.js";
import { readSample, sampleNames } from "./catalogue.js";
import { indexPage, sampleBar } from "./pages.js";

/** Serves an index of the samples in `folder`, and each under its name as `greenroom dev` would. */
export async function serveSamples(folder: string, port: number | undefined): Promise<LocalServer> {
  const client = await bundleClient();
  const benchmark = new BenchmarkSite();
  const sites = new Map<string, DevSite>();
  const siteOf = (name: string): DevSite => {
    const sample = readSample(folder, name);
    const project = { ...findProject(join(folder, name)), title: `${sample.title} · Greenroom` };
    const site = sites.get(name) ?? new DevSite(project, client, { footer: sampleBar(sample) });
    sites.set(name, site);
    return site;
  };

  const server = await listen(async (path, _, response) => {
    const names = sampleNames(folder);
    if (path === "/") return send(response, "index.html", indexPage(names.map((name) => readSample(folder, name))));
    const [name, ...parts] = path.slice(1).split("/");
    if (name !== BENCHMARK && !names.includes(name)) response.writeHead(404).end("Not found");
    // Without the slash, assets would not be relative to the sample's folder.
    else if (parts.length === 0) response.writeHead(302, { Location: `/${encodeURIComponent(name)}/` }).end();
    else await (name === BENCHMARK ? benchmark : siteOf(name)).answer(parts.join("/"), response);
  }, port);

  return {
    url: server.url,
    async close(): Promise<void> {
      await Promise.all([...sites.values()].map((site) => site.close()));
      await server.close();
    },
  };
}
