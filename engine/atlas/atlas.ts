import { GreenroomError } from "../core/error.js";
import { Opaque } from "../core/opaque.js";
import type { Texture } from "../gl/texture.js";
import type { Frame } from "../graphics/options.js";
import { type Clip, type ClipSource, listSome } from "./clip.js";

/**
 * A frame of an atlas, for `g.sprite` or a `Sprite`. A fractional rectangle takes the nearest texels, and a polygon is
 * copied to a texture of its own. The pivot is the file's `pivot` or `anchor`, or in a sheet of one Aseprite sprite
 * that of its only slice with one.
 */
export interface AtlasFrame extends Readonly<Required<Frame>> {
  /** A second frame of one name is "name#2". */
  readonly name: string;
  /**
   * The margins that a nine-slice does not stretch, in texels of the untrimmed picture, if the file gives them. They
   * come from `borders`, `scale9Borders` or a slice's centre.
   */
  readonly border: Readonly<Record<"left" | "top" | "right" | "bottom", number>> | undefined;
  /** In seconds, if the file gives one. */
  readonly duration: number | undefined;
}

/** Named frames and clips, from `assets.load(atlasLoader, url)`. Scenes share it, so it cannot be changed. */
export class Atlas extends Opaque implements ClipSource {
  readonly url: string;
  /** One for each image that the file names. */
  readonly textures: readonly Texture[];
  /** In the order of the file. */
  readonly frames: readonly AtlasFrame[];
  /**
   * By the name of their tag. Frames that have durations but no tags make one clip, "default". The `animations` list
   * gives clips too, and a second of one name is "name#2". In a sheet of several Aseprite sprites, tags count from
   * their own, which the frames' names must tell. Split layers give a clip each.
   */
  readonly clips: Readonly<Record<string, Clip>>;
  readonly #byName = new Map<string, AtlasFrame>();

  /** @internal */
  constructor(url: string, textures: Texture[], frames: AtlasFrame[], clips: Record<string, Clip>) {
    super();
    this.url = url;
    this.textures = Object.freeze(textures);
    this.frames = Object.freeze(frames);
    this.clips = Object.freeze(clips);
    for (const frame of frames) this.#byName.set(frame.name, frame);
  }

  /** Whether it has a frame of this name. */
  has(name: string): boolean {
    return this.#byName.has(name);
  }

  /** Throws `UNKNOWN_FRAME`, with the names that there are, if it has none of this name. */
  frame(name: string): AtlasFrame {
    return this.#byName.get(name) ?? this.#refuse(`"${name}"`, name);
  }

  /** Makes a clip of the frames whose names start with `prefix`, in natural order: "run2" before "run10". */
  sequence(prefix: string, options: Omit<Clip, "frames"> = {}): Clip {
    const frames = this.frames.filter(({ name }) => name.startsWith(prefix));
    if (!frames.length) this.#refuse(`that starts with "${prefix}"`, prefix);
    return { ...clipOf(inNaturalOrder(frames)), ...options };
  }

  #refuse(which: string, like: string): never {
    const known = listSome([...this.#byName.keys()], like);
    throw new GreenroomError("UNKNOWN_FRAME", `The atlas "${this.url}" has no frame ${which}. It has ${known}.`);
  }
}

export function clipOf(frames: readonly AtlasFrame[]): Clip {
  return { frames: Object.freeze(frames), durations: Object.freeze(frames.map(({ duration }) => duration ?? 0.1)) };
}

/** By name, with "run2" before "run10". */
export function inNaturalOrder(frames: readonly AtlasFrame[]): AtlasFrame[] {
  const keyed = frames.map((frame) => ({ frame, key: frame.name.replace(/\d+/g, (it) => it.padStart(16, "0")) }));
  return keyed.sort((a, b) => +(a.key > b.key) - +(a.key < b.key)).map(({ frame }) => frame);
}
