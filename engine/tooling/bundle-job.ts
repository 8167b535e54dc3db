/** Code to bundle for a driver. esbuild does it, or in a Vite project that project's Vite. */
export interface BundleJob {
  /** The file that `source` is taken to lie beside. */
  readonly entry: string;
  readonly source: string;
  readonly host: "node" | "page";
  /** Says which imports Node is to load itself. `file` is what `specifier` stands for. */
  leaves?(file: string, specifier: string, importer: string): boolean;
}

/** A bundle for a driver, and the site that it expects around it. */
export interface DriverBundle {
  /** One ES module. It ends in an inline source map, whose sources are file URLs. */
  readonly code: string;
  /** The path of the page. It starts and ends with a slash. */
  readonly base: string;
  /** What else the bundler made, by path from the page: styles, workers and imported assets. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** Vite's `public/`. */
  readonly publicFolder?: string;
}

/** PixiJS reads it as it is imported, and Node 20 has none. */
export const NODE_BANNER = 'var navigator = globalThis.navigator ?? { userAgent: "" };';
