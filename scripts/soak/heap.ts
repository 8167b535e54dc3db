import type { CDPSession } from "puppeteer";

/** Compiled code and the engine's notes for its optimiser grow for as long as it likes, and are no leak. */
const NOT_DATA = ["code", "hidden", "object shape", "synthetic"];
/** The browser's own logs and caches, which no script holds. A "system / Context" is a closure's variables. */
const BROWSERS_OWN = /^(blink::|system \/ (?!Context)|Performance\w+Timing)/;

/** The bytes of a page's live data by constructor or kind, bitmaps, elements and WebGL handles included. */
export async function liveBytes(devTools: CDPSession): Promise<Map<string, number>> {
  let json = "";
  const append = ({ chunk }: { chunk: string }): void => {
    json += chunk;
  };
  devTools.on("HeapProfiler.addHeapSnapshotChunk", append);
  await devTools.send("HeapProfiler.takeHeapSnapshot");
  devTools.off("HeapProfiler.addHeapSnapshotChunk", append);

  const { snapshot, nodes, strings } = JSON.parse(json);
  const fields: string[] = snapshot.meta.node_fields;
  const [type, name, size] = ["type", "name", "self_size"].map((field) => fields.indexOf(field));
  const bytes = new Map<string, number>();
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = snapshot.meta.node_types[type][nodes[at + type]];
    if (NOT_DATA.includes(kind)) continue;
    const key = kind === "object" || kind === "native" ? strings[nodes[at + name]] : `(${kind})`;
    if (!BROWSERS_OWN.test(key)) bytes.set(key, (bytes.get(key) ?? 0) + nodes[at + size]);
  }
  return bytes;
}

export function total(bytes: Map<string, number>): number {
  return [...bytes.values()].reduce((sum, size) => sum + size, 0);
}

/** Names what grew most, as the place to look for a leak. */
export function describeGrowth(before: Map<string, number>, after: Map<string, number>): string {
  return [...after]
    .map(([key, size]) => ({ key, growth: size - (before.get(key) ?? 0) }))
    .sort((a, b) => b.growth - a.growth)
    .slice(0, 8)
    .map(({ key, growth }) => `${key} +${growth}`)
    .join(", ");
}
