import {
  type Application,
  type Hasher,
  type Pipeline,
  Saves,
  type Scene,
  type Service,
  type Slot,
  type Transition,
} from "greenroom-engine";
import type { Game } from "./game.js";
import { catalogue } from "./transitions/catalogue.js";
import type { Curtain, Exhibit } from "./transitions/exhibit.js";

/** Seconds between two showings of a loop. */
const REST = 0.9;
/** The duration of a held transition: it lasts until the next request ends it. */
const YEAR = 365 * 24 * 3600;

/** Runs the chosen transition through real scene changes: in its own time, or held wherever the scrubber is. */
export class Projectionist implements Service {
  readonly exhibits: readonly Exhibit[];
  exhibit: Exhibit;
  duration: number;
  unloadsFirst: boolean;
  loops: boolean;
  /** How far through its duration the transition is, from 0 to 1. */
  position = 0;
  state: "resting" | "playing" | "held" = "resting";
  /** Transitions begun so far. */
  showings = 0;

  readonly #app: Application<Game>;
  readonly #settings: Slot<{ id: string; duration: number; unloadsFirst: boolean; loops: boolean }>;
  /** The scene that the next or the running transition starts from. */
  #origin: keyof Game = "main";
  /** Whether a cut back to the origin is under way, after which the transition starts. */
  #isRewinding = false;
  #rested = 0;
  /** That of the latest showing, if it had one in place of a transition. */
  #curtain: Pipeline | undefined;

  constructor(app: Application<Game>) {
    this.#app = app;
    this.exhibits = catalogue(app.gpu);
    const initial = { id: "", duration: 1.5, unloadsFirst: false, loops: true };
    this.#settings = app.use(Saves).slot("gallery/settings", { initial });
    const { id, duration, unloadsFirst, loops } = this.#settings.value;
    this.exhibit = this.exhibits.find((exhibit) => exhibit.id === id) ?? this.exhibits[0];
    this.duration = duration;
    this.unloadsFirst = unloadsFirst;
    this.loops = loops;
    // A change asked for from `activate` follows in the same frame, so the cut is never seen.
    app.scenes.on("activate", () => {
      if (this.#isRewinding) this.#begin();
    });
  }

  /** Keeps the choice and the switches for the next visit. */
  remember(): void {
    const { exhibit, duration, unloadsFirst, loops } = this;
    this.#settings.update((settings) => Object.assign(settings, { id: exhibit.id, duration, unloadsFirst, loops }));
  }

  play(): void {
    this.state = "playing";
    this.position = 0;
    this.#rewind();
  }

  hold(position: number): void {
    const wasHeld = this.state === "held";
    this.state = "held";
    this.position = position;
    if (!wasHeld) this.#rewind();
  }

  /** Shows a change of settings. A transition is a fixed value, so that takes a new scene change. */
  refresh(): void {
    if (this.state === "held") this.#rewind();
    else this.play();
  }

  fixedUpdate(step: number): void {
    const { scenes } = this.#app;
    const { active } = scenes;
    const hasCurtain = this.#curtain?.disposed === false;
    if (this.state === "held" && hasCurtain) {
      // A curtain mixes nothing, so the scene behind it follows the scrubber.
      const behind = this.position < 0.5 ? this.#origin : this.#destination;
      if (active?.name !== behind) scenes.loadAndActivate(behind);
    } else if (this.state === "playing") {
      const isChanging = scenes.isChanging || hasCurtain;
      const isWaiting = this.exhibit.loadTime && active?.name !== this.#destination;
      this.position = isChanging ? Math.min(this.position + step / this.duration, isWaiting ? 0.5 : 1) : 1;
      if (isChanging) return;
      this.state = "resting";
      this.#origin = this.#destination;
      this.#rested = 0;
    } else if (this.state === "resting" && this.loops && active) {
      this.#rested += step;
      if (this.#rested >= REST) this.play();
    }
  }

  /** The two scenes are only pictures, so this is all the state that there is. */
  hashState(hasher: Hasher): void {
    hasher.add(this.exhibit.id, this.duration, this.unloadsFirst, this.loops, this.position, this.state, this.showings);
    hasher.add(this.#origin, this.#isRewinding, this.#rested);
  }

  get #destination(): keyof Game {
    return this.#origin === "main" ? "deep" : "main";
  }

  /** A request in the middle of a transition would start from the mixed picture, so it cuts back to the origin first. */
  #rewind(): void {
    const { scenes } = this.#app;
    this.#curtain?.dispose();
    this.#isRewinding = scenes.isChanging || scenes.active?.name !== this.#origin;
    if (this.#isRewinding) scenes.loadAndActivate(this.#origin);
    else this.#begin();
  }

  #begin(): void {
    const made = this.exhibit.make(this.duration);
    this.#isRewinding = false;
    this.showings++;
    if (typeof made === "function") this.#draw(made);
    else this.#change(this.state === "held" ? scrubbed(made, () => this.position) : made);
  }

  #draw(curtain: Curtain): void {
    this.#curtain = curtain(this.#app.scenes.active as Scene, {
      duration: this.duration,
      onClosed: () => this.#change(),
      position: this.state === "held" ? () => this.position : undefined,
    });
  }

  #change(transition?: Transition): void {
    this.#app.scenes.loadAndActivate(this.#destination, {
      args: this.state === "held" ? undefined : this.exhibit.loadTime?.value,
      behaviour: this.unloadsFirst ? "unload-first" : "unload-after",
      transition,
    });
  }
}

/** The same transition, with an easing that ignores the clock and asks `position` instead. */
function scrubbed(transition: Transition, position: () => number): Transition {
  const { covers, easing = (time) => time } = transition;
  const byHalves = (time: number): number => (time < 0.5 ? easing(2 * time) : 1 + easing(2 * time - 1)) / 2;
  const curve = covers ? byHalves : easing;
  return { ...transition, duration: YEAR, covers: false, easing: () => curve(position()) };
}
