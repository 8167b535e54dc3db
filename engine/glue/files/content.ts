import type { GameAssets } from "../../app/assets/game-assets.js";
import { GreenroomError, messageOf } from "../../core/error.js";
import { tiledLoader } from "../../tiled/read/loader.js";
import { rethrowIfFatal, type Subject } from "../diagnostics.js";
import { createdObjects, type FileDefinition, type GlueElement } from "../model.js";
import { extensionOf, keyOf, lastPart, shortName, show } from "../names.js";
import { missingAsset } from "../read/check.js";
import type { Reading } from "../read/root.js";
import { AnimationChains, chainsLoader } from "./animation-chains.js";
import { readTable } from "./table.js";

interface Outcome {
  path?: string;
  value?: unknown;
  failure?: unknown;
}

/** The assets of one scene: the global ones, its own, and those of every entity, since code may spawn any. */
export class Content {
  readonly #reading: Reading;
  readonly #assets: GameAssets;
  /** By the key of the name. */
  readonly #outcomes = new Map<string, Outcome>();
  readonly #scopes = new Map<GlueElement | undefined, Map<string, FileDefinition>>();

  constructor(reading: Reading, assets: GameAssets) {
    this.#reading = reading;
    this.#assets = assets;
  }

  async load(screen: GlueElement | undefined): Promise<void> {
    const { files, globalFiles, entities } = this.#reading;
    const elements = [...(screen ? [screen] : []), ...entities.values()];
    const wanted: [Subject, readonly FileDefinition[]][] = [
      [{ file: files.rootFile }, globalFiles],
      ...elements.map((element): [Subject, FileDefinition[]] => [element, filesOf(element)]),
    ];
    const distinct = new Map(wanted.flatMap(([, list]) => list.filter(isRead).map((file) => [keyOf(file.name), file])));
    await Promise.all([...distinct].map(async ([key, file]) => this.#outcomes.set(key, await this.#load(file))));
    // Afterwards, so that their order is not that of the network.
    for (const [subject, list] of wanted) for (const { name } of list.filter(isRead)) this.#report(subject, name);
  }

  /** What was loaded for a path. */
  valueOf(name: string): unknown {
    return this.#outcomes.get(keyOf(name))?.value;
  }

  urlOf({ name }: FileDefinition): string | undefined {
    const { files } = this.#reading;
    const path = this.#outcomes.get(keyOf(name))?.path ?? files.assetPaths(name)[0];
    return path && files.urlOf(path);
  }

  /** By its short name, file name or path: among an element's files, then the global ones. */
  find(name: string, element: GlueElement | undefined): FileDefinition | undefined {
    // Generated code qualifies a name, as in GlobalContent.Tiles.
    for (const key of [keyOf(name), keyOf(name.slice(name.lastIndexOf(".") + 1))]) {
      for (const scope of [this.#scopeOf(element), this.#scopeOf(undefined)]) {
        const found = scope.get(key);
        if (found) return found;
      }
    }
    return undefined;
  }

  #scopeOf(element: GlueElement | undefined): Map<string, FileDefinition> {
    const known = this.#scopes.get(element);
    if (known) return known;
    const list = element ? element.files : this.#reading.globalFiles;
    const scope = new Map<string, FileDefinition>();
    // Later entries win: plain names over those with folders, and a derived element's files over its base's.
    for (const file of list) {
      const parts = file.name.split("/").slice(-16);
      for (const i of parts.keys()) scope.set(keyOf(shortName(parts.slice(i).join("/"))), file);
    }
    for (const file of list) {
      for (const name of [file.name, lastPart(file.name), shortName(lastPart(file.name))]) scope.set(keyOf(name), file);
    }
    this.#scopes.set(element, scope);
    return scope;
  }

  async #load(file: FileDefinition): Promise<Outcome> {
    let failure: unknown;
    for (const path of this.#reading.files.assetPaths(file.name)) {
      try {
        return { path, value: await this.#read(file, this.#reading.files.urlOf(path)) };
      } catch (thrown) {
        rethrowIfFatal(thrown);
        if (!isMissing(thrown)) failure ??= thrown;
      }
    }
    return { failure };
  }

  async #read({ name, delimiter }: FileDefinition, url: string): Promise<unknown> {
    const assets = this.#assets;
    const { locate } = this.#reading.files;
    const extension = extensionOf(name);
    if (extension === "achx")
      return assets.load(chainsLoader, url, { locate, toRoot: "../".repeat(name.split("/").length - 1) });
    if (extension === "csv") return readTable(await assets.text(url), delimiter);
    if (extension === "tmx" || extension === "tmj") return assets.load(tiledLoader, url, { locate });
    if (extension === "json") return assets.json(url);
    return extension === "txt" ? assets.text(url) : assets.texture(url);
  }

  #report(subject: Subject, name: string): void {
    const { diagnostics, files } = this.#reading;
    const { path, value, failure } = this.#outcomes.get(keyOf(name)) ?? {};
    // The same file fails in the same words for every scene.
    const cause = messageOf(failure).replace(/ for scene ".*?" failed/, " failed");
    if (failure) diagnostics[isNotFound(failure) ? "warn" : "error"](subject, `${show(name)} is left out. ${cause}`);
    else if (!path && !files.isOutside(name)) diagnostics.warn(subject, missingAsset(name, files.isListed));
    if (value instanceof AnimationChains) {
      for (const problem of value.problems) diagnostics.warn(subject, `In ${show(name)}: ${problem}`);
    }
  }
}

/** Its referenced files, and any map that only an object names. */
function filesOf({ files, objects }: GlueElement): FileDefinition[] {
  const maps = createdObjects(objects).flatMap(
    ({ kind, sourceFile }) => (kind === "LayeredTileMap" && sourceFile) || [],
  );
  return [...maps.map((name) => ({ name, isLoaded: true, isManaged: true, delimiter: "," })), ...files];
}

function isRead({ name, isLoaded }: FileDefinition): boolean {
  return isLoaded && /^(png|jpe?g|gif|bmp|webp|achx|tmx|tmj|csv|json|txt)$/.test(extensionOf(name));
}

function isNotFound(thrown: unknown): boolean {
  return thrown instanceof GreenroomError && thrown.code === "ASSET_NOT_FOUND";
}

/** The file itself, as against one that it names. Some servers answer for a missing file with a page. */
function isMissing(thrown: unknown): boolean {
  const message = messageOf(thrown);
  return !message.includes("failed: Loading") && (isNotFound(thrown) || message.includes("an HTML page"));
}
