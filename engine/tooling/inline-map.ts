/** The comment that ends a bundle with its source map. `locate` gives the URL of each of the map's sources. */
export function inlineMap(map: { sources: readonly (string | null)[] }, locate: (source: string) => string): string {
  const json = JSON.stringify({ ...map, sources: map.sources.map((source) => source && locate(source)) });
  return `\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(json).toString("base64")}\n`;
}
