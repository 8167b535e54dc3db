import type { AssetLoader, GameAssets } from "../app/assets/game-assets.js";
import { partsOf } from "../app/assets/parts.js";
import { isPage } from "../assets/loader.js";
import { resolveUrl } from "../assets/url.js";
import { Formats } from "./formats.js";
import { Sound } from "./sound.js";

/**
 * A file, or one sound in several formats, best first. The browser is asked about each extension. If the first that it
 * can play fails to decode, the next is tried; one that is missing is an error. Headless, all are fetched, so that a
 * test finds a missing one. A recording knows the sound by its first file.
 */
export type SoundFile = string | URL | readonly (string | URL)[];

interface Choices {
  /** As the game listed it first, which is the same in every browser. */
  name: string;
  /** What to try after this file, in order. */
  others: string[];
}

/** Downloads and decodes the sounds of one application. */
export class SoundLoader {
  readonly #formats = new Formats();
  readonly #loader: AssetLoader<Sound, Choices | undefined>;

  constructor(contextOf: () => BaseAudioContext | undefined) {
    this.#loader = {
      kind: "sound",
      nameOf: (choices) => choices?.name,
      load: async (file, choices) => {
        const { url, bytes } = file;
        const { name = url, others = [] } = choices ?? {};
        const loadOther = (other: string, rest: string[]): Promise<Sound> =>
          partsOf(file).load(this.#loader, seenFrom(url, other), { name, others: rest });
        // Headless nothing is decoded, but a test should still catch a file that is not there, in any of the formats.
        if (!bytes.length || isPage(bytes)) throw new TypeError("not a sound");
        const context = contextOf();
        if (!context) await Promise.all(others.map((other) => loadOther(other, [])));
        try {
          const buffer = await context?.decodeAudioData(bytes.buffer);
          return new Sound(buffer, buffer?.duration, url, name);
        } catch (cause) {
          // A browser's word is no promise: it knows a container, such as Ogg, and not the codec inside.
          if (others.length > 0) return loadOther(others[0], others.slice(1));
          throw new TypeError("this browser cannot decode it; a sound can name several formats", { cause });
        }
      },
    };
  }

  load(assets: GameAssets, file: SoundFile): Promise<Sound> {
    const listed = urlsOf(file);
    if (listed.length === 1) return assets.load(this.#loader, listed[0]);
    const resolve = (url: string): string => resolveUrl(url, assets.cache.base);
    const [first, ...others] = this.#formats.inOrder(listed);
    return assets.load(this.#loader, first, { name: resolve(listed[0]), others: others.map(resolve) });
  }
}

export function isSoundFile(file: unknown): file is SoundFile {
  const listed = [file].flat();
  return listed.length > 0 && listed.every((url) => url instanceof URL || (typeof url === "string" && url));
}

export function urlsOf(file: SoundFile): string[] {
  return [file].flat().map(String);
}

/** A loader's URLs start from its own file. Without a page or a `baseUrl`, resolved URLs are still relative paths. */
function seenFrom(file: string, url: string): string {
  if (/^(\w+:|\/)/.test(url)) return url;
  const [from, to] = [file.split("/").slice(0, -1), url.split("/")];
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return "../".repeat(from.length - shared) + to.slice(shared).join("/");
}
