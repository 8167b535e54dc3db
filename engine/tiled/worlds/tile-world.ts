import { Host } from "../../app/host.js";
import type { Scene } from "../../app/scene.js";
import { GreenroomError } from "../../core/error.js";
import type { Rect } from "../../core/geometry.js";
import { Opaque } from "../../core/opaque.js";
import type { Owner } from "../../core/owner.js";
import { checkPositive, refuse } from "../../core/validate.js";
import type { Camera2D } from "../../render/camera-2d.js";
import { CustomNode } from "../../stage/custom-node.js";
import { Box } from "../../stage/node-view.js";
import { Stage } from "../../stage/stage.js";
import { TileMap, type TileMapOptions } from "../tile-map.js";
import { HeldMap } from "./held-map.js";
import type { WorldData, WorldPlace } from "./model.js";
import { type Candidate, grown, overlaps, placesIn, union } from "./places.js";

/** The options of a `TileWorld`. `x` and `y` place the world's origin, and a `TileMap`'s others go to each map. */
export interface TileWorldOptions extends TileMapOptions {
  /** Default: the scene's. */
  camera?: Camera2D;
  /**
   * A map is put on the stage once it is this near to the view. Default: half the application's longer side. It leaves
   * at twice that.
   */
  margin?: number;
  /** Called with each map that is put on the stage. A function that it returns is called before that map is destroyed. */
  onEnter?(map: TileMap, place: WorldPlace): unknown;
}

/** An area that `load` keeps, as if it were in view. */
interface Pin {
  readonly area: Rect;
  isLoading: boolean;
}

/**
 * The maps of a `.world` file round the camera. Those near the view are on the stage, their neighbours preload, and
 * those left behind are destroyed and released. It ends with its scene. A map that fails on the way is reported as an
 * error of the scene.
 */
export class TileWorld extends Opaque {
  readonly data: WorldData;
  readonly #scene: Scene;
  readonly #owner: Owner;
  readonly #options: Required<Pick<TileWorldOptions, "x" | "y" | "yUp" | "camera" | "margin">> & TileWorldOptions;
  readonly #ticker: CustomNode;
  readonly #listed: ReadonlySet<string>;
  /** By URL and place, since a world may have one file in several places. */
  readonly #held = new Map<string, HeldMap>();
  #pins: Pin[] = [];
  /** What the camera sees, and what it saw when the maps were last chosen. */
  readonly #view = new Box();
  readonly #lastView = new Box();
  #isStale = true;

  constructor(scene: Scene, data: WorldData, options: TileWorldOptions = {}) {
    super();
    this.#owner = Host.ownerOf(scene);
    const { label } = this.#owner;
    if (!Array.isArray(data?.lattices)) {
      refuse(
        `The world of a TileWorld in ${label}`,
        data,
        "what `await this.assets.load(tiledWorldLoader, url)` gives",
      );
    }
    const { x = 0, y = 0, camera = scene.camera, yUp = camera.yUp } = options;
    const margin = options.margin ?? Math.max(scene.app.width, scene.app.height) / 2;
    this.data = data;
    this.#scene = scene;
    this.#options = { ...options, x, y, yUp, camera, margin: checkPositive("A TileWorld's margin", margin) };
    this.#listed = new Set(data.maps.map(({ url }) => url));
    this.#ticker = scene.use(Stage).add(new Ticker(() => this.#follow()));
  }

  /** The maps that are on the stage. */
  get maps(): TileMap[] {
    return [...this.#held.values()].flatMap(({ shown }) => shown ?? []);
  }

  /** The map on the stage whose bounds hold a point of the world. */
  mapAt(x: number, y: number): TileMap | undefined {
    return this.maps.find(({ bounds: it }) => x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height);
  }

  /**
   * Loads and shows what a camera at this point would see, and keeps it until the camera gets there or this is called
   * again. Await it in the scene's `load`, and before a jump. It rejects if one of those maps fails, or there is none.
   */
  async load(x: number, y: number): Promise<void> {
    const { app } = this.#scene;
    const { camera, margin } = this.#options;
    if (!Number.isFinite(x + y)) refuse("The point to load in a TileWorld", `${x}, ${y}`, "two finite numbers");
    const [width, height] = [app.width / camera.zoom, app.height / camera.zoom];
    const pin = { area: this.#toEditor({ x: x - width / 2, y: y - height / 2, width, height }), isLoading: true };
    this.#pins = [...this.#pins.filter(({ isLoading }) => isLoading), pin];
    const maps = this.#placesIn(grown(pin.area, margin)).map((place) => this.#hold(place));
    for (const { owner } of maps) owner.isBackground = this.#owner.isBackground;
    await this.#owner.wait(Promise.all(maps.map(({ loaded }) => loaded)));
    pin.isLoading = false;
    const failed = maps.find(({ fault }) => fault);
    if (failed) {
      // So that the next call tries again.
      this.#release(failed);
      throw failed.fault;
    }
    if (!maps.some(({ data }) => data)) {
      const tried = maps.length
        ? ` There is no "${maps[0].place.url}": if its name differs, give the option \`files\`.`
        : "";
      const message = `The world "${this.data.url}" of ${this.#owner.label} has no map near ${x}, ${y}.${tried}`;
      throw new GreenroomError("ASSET_NOT_FOUND", message);
    }
    for (const map of maps) this.#show(map);
    this.#isStale = true;
  }

  /** Destroys its maps and releases their files before the scene would. */
  destroy(): void {
    this.#ticker.destroy();
    for (const map of this.#held.values()) this.#release(map);
  }

  #follow(): void {
    const view = this.#options.camera.visibleBounds(this.#view);
    const last = this.#lastView;
    const moved = Math.abs(view.x - last.x) + Math.abs(view.y - last.y);
    const grew = Math.abs(view.width - last.width) + Math.abs(view.height - last.height);
    if (!this.#isStale && moved + grew < this.#options.margin / 4) return;
    this.#isStale = false;
    Object.assign(last, view);
    this.#choose(this.#toEditor(view));
  }

  /** Each range for letting go is a margin wider than that for taking, so that pacing to and fro repeats no work. */
  #choose(view: Rect): void {
    const { margin } = this.#options;
    this.#pins = this.#pins.filter(({ area, isLoading }) => isLoading || !overlaps(area, view));
    const views = [view, ...this.#pins.map(({ area }) => area)];
    for (const area of views) for (const place of this.#placesIn(this.#ahead(area, 1))) this.#hold(place);
    const kept = views.map((area) => this.#ahead(area, 2));
    for (const map of [...this.#held.values()]) {
      const isWithin = (margins: number): boolean =>
        views.some((it) => overlaps(map.place, grown(it, margin * margins)));
      if (map.fault) this.#owner.report("Loading a map of a world", map.fault);
      map.fault = undefined;
      // An infinite map has tiles outside its place.
      if (isWithin(1) || map.data?.isInfinite) this.#owner.guard("Showing a map", () => this.#show(map), true);
      else if (!isWithin(2)) this.#hide(map);
      map.owner.isBackground = !isWithin(1);
      const covered = map.shown ? union(map.place, this.#toEditor(map.shown.bounds)) : map.place;
      if (!kept.some((area) => overlaps(covered, area))) this.#release(map);
    }
  }

  /** An area that touches the neighbours of the maps within so many margins of a view, and reaches one margin further. */
  #ahead(view: Rect, margins: number): Rect {
    const { margin } = this.#options;
    const near = this.#placesIn(grown(view, margin * margins));
    return near.reduce<Rect>((all, place) => union(all, grown(place, 1)), grown(view, margin * (margins + 1)));
  }

  #placesIn(area: Rect): Candidate[] {
    return this.#ticker.destroyed ? [] : placesIn(this.data, this.#listed, area);
  }

  #hold(place: Candidate): HeldMap {
    const known = this.#held.get(keyOf(place));
    if (known) return known;
    const map = new HeldMap(this.#scene, this.#owner, place, this.data.options);
    this.#held.set(keyOf(place), map);
    this.#owner.scope.keep(map.owner);
    map.loaded.then(() => (this.#isStale = true));
    return map;
  }

  #show(map: HeldMap): void {
    const { place, data } = map;
    const { x, y, yUp, onEnter } = this.#options;
    if (!data || map.shown || map.owner.isAborted) return;
    const shown = new TileMap(this.#scene, data, {
      ...this.#options,
      x: x + place.x,
      y: y + (yUp ? -place.y : place.y),
    });
    map.shown = shown;
    this.#owner.guard("A TileWorld's onEnter()", () => (map.onLeave = onEnter?.(shown, place)));
  }

  #hide(map: HeldMap): void {
    const { shown, onLeave } = map;
    map.shown = map.onLeave = undefined;
    if (typeof onLeave === "function") this.#owner.guard("What a TileWorld's onEnter() returned", () => onLeave());
    shown?.destroy();
  }

  #release(map: HeldMap): void {
    this.#hide(map);
    this.#held.delete(keyOf(map.place));
    this.#owner.scope.disown(map.owner);
    map.owner.dispose();
  }

  #toEditor({ x, y, width, height }: Readonly<Rect>): Rect {
    const origin = this.#options;
    return { x: x - origin.x, y: origin.yUp ? origin.y - y - height : y - origin.y, width, height };
  }
}

/** Calls back on the scene's clock. */
class Ticker extends CustomNode {
  override readonly advance: () => void;

  constructor(advance: () => void) {
    super({ visible: false });
    this.advance = advance;
  }
}

function keyOf({ url, x, y }: WorldPlace): string {
  return `${x} ${y} ${url}`;
}
