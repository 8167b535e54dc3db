import type { XmlElement } from "@rgrove/parse-xml";
import { bitmapFontLoader } from "../../app/assets/bitmap-font/bitmap-font-loader.js";
import type { AssetFile, AssetLoader } from "../../app/assets/game-assets.js";
import { partsOf } from "../../app/assets/parts.js";
import { show } from "../../assets/fields.js";
import { isOutage } from "../../assets/requests.js";
import { elementsOf } from "../../assets/xml-elements.js";
import { GreenroomError, messageOf } from "../../core/error.js";
import type { TextureFilter } from "../../gl/texture.js";
import { Art, slicesOf } from "../art.js";
import { Budget } from "../limits.js";
import { type ElementFile, keyOf } from "../model.js";
import { GumProject } from "../project.js";
import { readElement } from "./element.js";
import { cachedFontsOf } from "./font-cache.js";
import { inherit } from "./inherit.js";
import { survey, type Wanted } from "./survey.js";
import { fieldOf, readXml } from "./xml.js";

const MOST_WARNINGS = 200;
const KINDS = [
  { kind: "standard", tag: "StandardElement", folder: "Standards", extension: "gutx" },
  { kind: "component", tag: "Component", folder: "Components", extension: "gucx" },
  { kind: "screen", tag: "Screen", folder: "Screens", extension: "gusx" },
] as const;

/** The options of `gumLoader`. */
export interface GumOptions {
  /** For all the project's images. Default: the project's own setting, which is `"nearest"` unless it was changed. */
  filter?: TextureFilter;
  /**
   * Corrects each URL that the project at `from` names, such as its letter case, or gives undefined for a file that is
   * known to be missing. Both it and the result are relative to `from`. Without it, a `FontCache` that lacks its first
   * font is taken to be absent.
   */
  locate?: (url: string, from: string) => string | undefined;
  /** False keeps `project.warnings` from the console. */
  log?: boolean;
}

const elementLoader: AssetLoader<{ bytes: number; content: ReturnType<typeof readElement> }, string> = {
  kind: "Gum element",
  load: (file, tag) => ({ bytes: file.bytes.length, content: readElement(readXml(file, `${tag}Save`)) }),
};

/**
 * Loads a `.gumx` with its screens, components, images and fonts: `this.assets.load(gumLoader, url)`. It reads both the
 * form with attributes and the older one with elements.
 */
export const gumLoader: AssetLoader<GumProject, GumOptions | undefined> = {
  kind: "Gum project",
  async load(file, options = {}) {
    const root = readXml(file, "GumProjectSave");
    const reader = new ProjectReader(file, options);
    const files = await reader.elements(root);
    const elements = inherit(files, reader.warn);
    const filter = options.filter ?? (fieldOf(root, "TextureFilter") === "Linear" ? "linear" : "nearest");
    const warnings: string[] = [];
    const project = new GumProject(elements, new Art(), warnings);
    await reader.art(project.art, survey(files, elements, reader.warn), cachedFontsOf(project), filter);
    // Sorted, so that their order is not that of the network.
    warnings.push(...[...reader.warnings].sort());
    if (options.log !== false) for (const warning of warnings) console.warn(`Gum ${file.url}: ${warning}`);
    return project;
  },
};

/** Fetches what one project names. */
class ProjectReader {
  readonly warnings = new Set<string>();
  readonly #file: AssetFile;
  readonly #locate: GumOptions["locate"];
  readonly #budget = new Budget("it");

  constructor(file: AssetFile, { locate }: GumOptions) {
    this.#file = file;
    this.#locate = locate;
  }

  readonly warn = (cause: string): void => {
    this.warnings.add(this.warnings.size < MOST_WARNINGS ? cause : "There are more warnings, which are not listed.");
  };

  /** One that is missing is left out. One that is damaged fails the whole, since anything may be built on it. */
  async elements(root: XmlElement): Promise<ElementFile[]> {
    const references = KINDS.flatMap((kind) =>
      elementsOf(root, `${kind.tag}Reference`).map((it) => ({ ...kind, name: fieldOf(it, "Name") })),
    );
    this.#budget.spend("elements", references.length);
    const loads = references.map(async ({ kind, tag, folder, extension, name }): Promise<ElementFile[]> => {
      const path = `${folder}/${name}.${extension}`;
      const loaded = await this.#fetch(path, (url) => partsOf(this.#file).load(elementLoader, url, tag));
      if (!loaded && kind !== "standard") this.warn(`The file ${show(path)} is missing.`);
      this.#budget.spend("bytes in all", loaded?.bytes ?? 0);
      return loaded ? [{ ...loaded.content, name: name.replaceAll("\\", "/"), kind }] : [];
    });
    return (await Promise.all(loads)).flat();
  }

  async art(art: Art, { images, fonts }: Wanted, cached: Set<string>, filter: TextureFilter): Promise<void> {
    const parts = partsOf(this.#file);
    const paths = new Set([...images].flatMap(([path, isSliced]) => (isSliced && slicesOf(path)) || path));
    this.#budget.spend("images and fonts", paths.size + fonts.size + cached.size);
    const image = (path: string): Promise<unknown> =>
      this.#optional(path, true, async (url) => {
        if (/\.(achx|svg|json)$/i.test(path)) throw new TypeError("Files of its kind are not read.");
        return art.images.set(keyOf(path), await parts.texture(url, { filter }));
      });
    const font = (path: string): Promise<boolean> =>
      this.#optional(path, fonts.has(path), async (url) =>
        art.fonts.set(keyOf(path), await parts.load(bitmapFontLoader, url, { filter, locate: this.#locate })),
      );
    // Few projects come with their cache. Where each request costs, the first file answers for all.
    const cache = async ([first, ...rest]: string[]): Promise<unknown> =>
      first && ((await font(first)) || this.#locate) && Promise.all(rest.map(font));
    await Promise.all([...[...paths].map(image), ...[...fonts].map(font), cache([...cached])]);
  }

  /** Returns whether the file is there. Whatever is wrong with it is a warning. */
  async #optional(path: string, isExpected: boolean, load: (url: string) => Promise<unknown>): Promise<boolean> {
    try {
      if (await this.#fetch(path, load)) return true;
      if (isExpected) this.warn(`The file ${show(path)} is missing.`);
      return false;
    } catch (thrown) {
      if (this.#file.signal.aborted || isOutage(thrown)) throw thrown;
      this.warn(`The file ${show(path)} is left out. ${messageOf(thrown)}`);
      return true;
    }
  }

  /** Undefined if there is no such file. Some servers answer for one with a page. */
  async #fetch<T>(path: string, load: (url: string) => Promise<T>): Promise<T | undefined> {
    // Gum writes file paths, so what looks like a URL or a drive leads nowhere else.
    const written = path.replaceAll("\\", "/").replace(/[#?%:]|\p{Cc}|^[/ ]/gu, encodeURIComponent);
    const url = this.#locate ? this.#locate(written, this.#file.url) : written;
    try {
      return url === undefined ? undefined : await load(url);
    } catch (thrown) {
      const isMissing = thrown instanceof GreenroomError && thrown.code === "ASSET_NOT_FOUND";
      if (isMissing || messageOf(thrown).includes("an HTML page")) return undefined;
      throw thrown;
    }
  }
}
