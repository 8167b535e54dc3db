/** Resolves `url` against the file or folder `base`. Either may be relative, as in Node, where there is no page. */
export function resolveUrl(url: string, base: string): string {
  try {
    return new URL(url, base.includes("://") ? base : undefined).href;
  } catch {
    return base ? tidyPath(url[0] === "/" ? url : pathOf(base).replace(/[^/]*$/, "") + url) : url;
  }
}

/** Makes `baseUrl` a folder under the page's address, unless it plainly names a page or a script. */
export function resolveBase(baseUrl: string | URL | undefined): string {
  const page = globalThis.document?.baseURI ?? "";
  if (!baseUrl) return page;
  const path = pathOf(String(baseUrl));
  return resolveUrl(/(\/|\.html?|\.m?[jt]sx?)$/.test(path) ? path : `${path}/`, page);
}

/** Takes `.`, `..` and backslashes out of a relative URL. */
export function tidyPath(url: string): string {
  const path = pathOf(url);
  if (!/\\|(^|\/)\.\.?(\/|$)/.test(path)) return url;
  const kept: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && kept.at(-1) && kept.at(-1) !== "..") kept.pop();
    else if (part !== ".") kept.push(part);
  }
  return kept.join("/") + url.slice(path.length);
}

/** In lower case and without the dot; empty if there is none. */
export function extensionOf(url: string): string {
  return /\.(\w+)$/.exec(pathOf(url))?.[1].toLowerCase() ?? "";
}

function pathOf(url: string): string {
  return url.replace(/[?#].*/s, "");
}

/**
 * Whether requests for `url` are likely to share one HTTP/2 or HTTP/3 connection. Browsers speak those only over TLS,
 * where nearly every server does too. Of the page's own server it is known.
 */
export function isMultiplexed(url: string): boolean {
  if (!url.startsWith("https:")) return false;
  const [page] = performance.getEntriesByType("navigation") as PerformanceResourceTiming[];
  return !(page?.nextHopProtocol.startsWith("http/1") && url.startsWith(`${location.origin}/`));
}
