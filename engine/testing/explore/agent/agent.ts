import type { SaveStorage } from "../../../app/options.js";
import { digestOf } from "../../../core/digest.js";
import { Random } from "../../../core/random.js";
import type { Input } from "../../../input/input.js";
import type { Rig } from "../../runner/rig.js";
import type { Wake } from "../../runner/wakes.js";
import type { Move } from "../move.js";
import { type Glance, type Sight, STUCK_FRAMES } from "../sight.js";
import { findControls } from "./controls.js";
import { Hands } from "./hands.js";
import type { Lookout } from "./lookout.js";
import { readState } from "./state.js";

/** The frames that a move waits for changes which follow one another without a gap. */
const LONGEST_SETTLING = 300;
const MENU_KEYS =
  "Enter Space Escape Tab ArrowUp ArrowDown ArrowLeft ArrowRight PageDown GamepadA GamepadB GamepadDown";

/** What an agent needs from the runner. */
export interface Helm {
  /** Runs one frame, and the loads that follow it. */
  frame(seconds: number): Promise<void>;
  hasFailed(): boolean;
}

/** The explorer's part beside the game, in Node or in the page: it makes moves, and tells what there is to see. */
export class Agent {
  readonly #rig: Rig;
  readonly #lookout: Lookout;
  readonly #helm: Helm;
  readonly #hands: Hands;
  /** The actions and axes that were read, and the files that were asked for, since the last look. */
  readonly #read = new Set<string>();
  readonly #loads = new Set<string>();
  #network = { delay: 0, cuts: [] as string[], skip: 0 };
  #seconds = 0;

  /** Make it before the game starts. */
  constructor(rig: Rig, lookout: Lookout, helm: Helm) {
    const { app } = rig;
    this.#rig = rig;
    this.#lookout = lookout;
    this.#helm = helm;
    this.#hands = new Hands(rig.parts);
    app.input.state.bindings.onRead = (name): void => void this.#read.add(name);
    for (const event of ["cover", "deactivate"] as const) app.scenes.on(event, () => this.#read.clear());
    rig.wakes.onHold = (wake, name): void => this.#hinder(wake, name);
  }

  async make({ act, hold, rest, with: held = [], hurries, pace = 1 }: Move): Promise<Glance> {
    const { app, director } = this.#rig.parts;
    if (act.type === "network") this.#network = { ...act };
    this.#hands.hold(held);
    const end = this.#hands.begin(act);
    // What was meant for one scene is not carried into the next, so the moves there stand however this one ends.
    const stopsAtChange = !hurries && !app.scenes.isChanging;
    const lasts = (): boolean => this.#goesOn && !(stopsAtChange && app.scenes.isChanging);
    for (let frame = 0; frame < hold && lasts(); frame++) await this.#frame(pace);
    if (this.#goesOn) end?.();
    for (let frame = 0; frame < rest && lasts(); frame++) await this.#frame(pace);
    for (let frame = 0; !hurries && app.scenes.isChanging && this.#goesOn; frame++) {
      if (frame > (director.queue.first ? LONGEST_SETTLING + STUCK_FRAMES : LONGEST_SETTLING)) break;
      await this.#frame(pace);
    }
    return {
      frames: this.#rig.wakes.frame,
      seconds: this.#seconds,
      stack: app.scenes.stack.map(({ name }) => name),
      arrivals: this.#lookout.arrivals,
      isChanging: app.scenes.isChanging,
      isOver: app.disposed,
      growths: this.#lookout.growths,
      trouble: this.#lookout.trouble,
    };
  }

  look(): Sight {
    const { parts } = this.#rig;
    const { stack, registry } = parts.director;
    const { state } = parts.app.input;
    const receivers = state.receivers as readonly Input[];
    const sight: Sight = {
      place: `${parts.app.scenes.stack.map(({ name }) => name)} ${digestOf(stack.top?.args)}`,
      readsAxis: state.bindings.groups.some(([code]) => code[0] === "+" && this.#read.has(code.slice(1))),
      buttons: this.#buttons(),
      menuKeys: MENU_KEYS.split(" ").filter((code) => receivers.some((input) => input.pageUser?.wants(code))),
      wantsAnyKey: receivers.some((input) => input.captor?.isWaiting),
      usesWheel: state.usesWheel,
      widgets: [...findControls(parts).values()],
      area: { ...parts.app.display.visible },
      ...readState(this.#rig),
      loads: [...this.#loads],
      scenes: registry.all.map(({ name }) => name),
    };
    this.#read.clear();
    this.#loads.clear();
    return sight;
  }

  get #goesOn(): boolean {
    return !this.#helm.hasFailed() && !this.#rig.app.disposed;
  }

  #frame(pace: number): Promise<void> {
    const { frames } = this.#rig.parts;
    // As in a replay, whatever the game was suspended for is over by the next frame.
    if (frames.suspensions.any) frames.suspensions.endAll();
    this.#seconds += frames.step * pace;
    return this.#helm.frame(frames.step * pace);
  }

  #buttons(): Sight["buttons"] {
    const { bindings } = this.#rig.app.input.state;
    const { groups } = bindings;
    const read = new Set(this.#read);
    // The first code of an action or of an axis's side is its virtual control, which serves if it has no other.
    return groups.flatMap(([virtual, ...bound]) => {
      const name = virtual.slice(1);
      if (!/^\W/.test(virtual)) return [];
      const side = virtual[0] === "@" ? undefined : bindings.axis("", name)[+(virtual[0] === "+")];
      const codes = side ? side.flatMap((group) => groups[group]).filter((code) => /^\w/.test(code)) : bound;
      return { codes: codes.length > 0 || side ? codes : [virtual], isRead: read.has(name) };
    });
  }

  /** The delay goes by the name, so that it stays the same when other moves are taken out. */
  #hinder(wake: Wake, name: string): void {
    if (!wake.isRead) return;
    const network = this.#network;
    this.#loads.add(name);
    wake.delay = network.delay && new Random(`${name}/${network.delay}`).int(1, network.delay);
    wake.isCut = network.cuts.includes(name) && network.skip-- === 0;
    if (wake.isCut) network.cuts = [];
  }
}

/** Reads what `base` holds, and keeps what is written to itself, so that every run finds the same saves. */
export function scratchStorage(base: SaveStorage): SaveStorage {
  const changes = new Map<string, string | null>();
  return {
    getItem: (key) => (changes.has(key) ? changes.get(key) : base.getItem(key)),
    setItem: (key, text) => void changes.set(key, text),
    removeItem: (key) => void changes.set(key, null),
  };
}
