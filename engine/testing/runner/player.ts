import type { Beginning } from "../../app/beginning.js";
import type { SceneActor } from "../../app/scene-actor.js";
import { equalArgs } from "../../core/args.js";
import { GreenroomError } from "../../core/error.js";
import type { RawInput } from "../../input/events.js";
import type { SaveStore } from "../../saves/save-store.js";
import type { WidgetChannel, WidgetEvent, WidgetFrame } from "../../widgets/events.js";
import { Widgets } from "../../widgets/widgets.js";
import { mayStandFor } from "../recording/crossed-out.js";
import { type EventOf, type RecordedEvent, type Recording, unpackInput } from "../recording/recording.js";
import { unpackTimes } from "../recording/times.js";
import { ErrorLedger } from "./error-ledger.js";
import { serviceOf } from "./inspect.js";
import { LoadFinder } from "./load-finder.js";
import type { Rig, Tape } from "./rig.js";
import { replayStorage } from "./taped-storage.js";
import { Verifier } from "./verifier.js";

type LoadEvent = EventOf<"done" | "cut" | "failed" | "progress">;

/** What a player needs from the runner. */
export interface Stagehand {
  nextTask(): Promise<unknown>;
  /** Starts the application, which `createGame` has returned by then. */
  start(): Promise<void>;
  hasFailed(): boolean;
  /** For someone who is watching: a mismatch does not end the replay. */
  readonly isLenient?: boolean;
}

/** Feeds a recording to a rig's game in the place of its input, its storage, its clock and the timing of its loads. */
export class Player implements Tape {
  readonly verifier: Verifier;
  readonly errors: ErrorLedger;
  seconds = 0;

  readonly #rig: Rig;
  readonly #recording: Recording;
  readonly #hand: Stagehand;
  readonly #loads: LoadFinder;
  readonly #timeout: number;
  /** The present frame's events that have not been used. */
  readonly #due: RecordedEvent[] = [];
  readonly #times: Iterator<number, undefined>;
  #saves: SaveStore | undefined;
  /** Resolves to true if the game makes the recorded call of `start()` itself, in its `createGame`. */
  readonly #ownStart: Promise<true>;
  #onOwnStart: ((hasStarted: true) => void) | undefined;
  #nextEvent = 0;
  #hasStarted = false;

  constructor(rig: Rig, recording: Recording, hand: Stagehand, timeout: number) {
    this.#rig = rig;
    this.#recording = recording;
    this.#hand = hand;
    this.#loads = new LoadFinder(recording.events);
    this.#timeout = timeout;
    this.verifier = new Verifier(rig, recording);
    this.errors = new ErrorLedger(recording);
    this.#times = unpackTimes(recording.times);
    // Only a flight recorder thins its hashes from the start.
    rig.reportsHashFailure = !recording.hashEvery;
    this.#ownStart = new Promise((resolve) => (this.#onOwnStart = resolve));
    rig.tape = this;
    this.#gather();
  }

  get version(): Recording["version"] {
    return this.#recording.version;
  }

  /** Plays up to `count` frames, and returns whether the end has been reached and checked. */
  async play(count: number): Promise<boolean> {
    const { verifier } = this;
    const { wakes } = this.#rig;
    const end = wakes.frame + count;
    for (;;) {
      const isYielding = !this.#take("unyielded");
      if (isYielding && wakes.frame >= end) return false;
      if (isYielding) await this.#hand.nextTask();
      for (let event = this.#takeAsync(); event && this.#goesOn; event = this.#takeAsync()) {
        if (event[1] === "start") await this.#start();
        else if (event[1] === "storage") this.#saves?.refresh();
        else await this.#passOn(event as LoadEvent);
        this.#hasStarted ||= event[1] === "start";
        await this.#hand.nextTask();
      }
      const isOver = wakes.frame >= this.#recording.frames || wakes.isOpen;
      if (this.#goesOn && isOver) verifier.checkEnd();
      else if (this.#goesOn) this.#step();
      if (this.#mismatch) throw this.#mismatch;
      if (isOver || !this.#goesOn) return true;
      this.#gather();
    }
  }

  attach(widgets: WidgetChannel, saves: SaveStore): void {
    this.#saves = saves;
    const { parts } = this.#rig;
    const { systems, frames } = parts;
    // A recording with no shape was made before the game took to "expand", and saw the logical size.
    systems.display.heldShape = [systems.display.width, systems.display.height, 0, 0, 0, 0];
    this.#holdShape();
    parts.mayStart = (beginning): boolean => {
      if (this.version > 2 && equalArgs(partsOf(beginning), partsOf(this.#recording))) this.#onOwnStart?.(true);
      return true;
    };
    const { wantsPicture } = frames;
    systems.compositor.reshape();
    if (wantsPicture)
      frames.wantsPicture = (): boolean => wantsPicture() || this.errors.needsPicture(this.#rig.wakes.frame);
    saves.storage = replayStorage(this.#recording);
    // Only the recording's news counts.
    saves.onNews = (): void => {};
    widgets.replay = (reader): WidgetFrame | undefined => {
      const event = this.#take("widgets", reader);
      if (event?.[1] !== "widgets") return undefined;
      const events = this.#recording.masked ? event[3].map((it) => this.#withRealId(it, reader)) : event[3];
      return { events, consumed: event[4], pointerOnWidget: event[5] };
    };
  }

  beforeFrame(seconds: number): void {
    this.seconds += seconds;
  }

  onInput(queue: RawInput[], isInFrame: boolean): void {
    const event = this.#take(isInFrame ? "input" : "early-input");
    queue.length = 0;
    if (event?.[1] === "input" || event?.[1] === "early-input") {
      for (const packed of event[2]) queue.push(unpackInput(packed));
    }
  }

  afterStep(): void {
    this.verifier.checkStep();
  }

  onError(error: GreenroomError, frame: number, whileDrawing: boolean): void {
    this.errors.hear(error, frame, whileDrawing);
  }

  get #mismatch(): GreenroomError | undefined {
    return this.#hand.isLenient ? undefined : this.verifier.mismatch;
  }

  get #goesOn(): boolean {
    return !this.#mismatch && !this.#hand.hasFailed();
  }

  /** Masking may have crossed out a part of the id. */
  #withRealId(event: WidgetEvent, reader: string): WidgetEvent {
    const { handles, director } = this.#rig.parts;
    const host = reader === "hud" ? handles : (director.stack.actors[Number.parseInt(reader, 10)] as SceneActor);
    const widgets = host && serviceOf(host, Widgets);
    const ids = widgets ? [...Widgets.treeOf(widgets).byId.keys()] : [];
    const { id } = event;
    return !id || ids.includes(id) ? event : { ...event, id: ids.find((other) => mayStandFor(id, other)) ?? id };
  }

  async #start(): Promise<void> {
    // A `createGame` that awaits its own start returns only after loads that are yet to be released.
    if (!(await Promise.race([this.#ownStart, this.#rig.created]))) await this.#hand.start();
  }

  #step(): void {
    // The frame was recorded, so whatever the game had been suspended for was over by then.
    this.#rig.parts.frames.suspensions.endAll();
    while (this.#holdShape());
    this.#rig.app.step(this.#times.next().value);
  }

  /** Under scale "expand" the game sees the shape that the recorded window had. */
  #holdShape(): boolean {
    const event = this.#take("shape");
    if (event?.[1] === "shape") this.#rig.parts.systems.display.heldShape = event[2];
    return !!event;
  }

  /** Waits, however long it takes, for the work that had come this far by now in the recording. */
  async #passOn(event: LoadEvent): Promise<void> {
    const [, type, key] = event;
    const { wakes } = this.#rig;
    for (;;) {
      const wake =
        this.#loads.find(key, wakes.pending) ??
        wakes.pending.find((other) => this.#recording.masked && mayStandFor(key, other.key));
      if (wake && event[1] === "progress") return wakes.advance(wake, { size: event[3], done: event[4] });
      if (wake?.isReady) {
        await this.#hand.nextTask();
        wake.isCut = type === "cut";
        if (event[1] === "failed") wake.failure = new GreenroomError(event[3], event[4]);
        this.#loads.end(key);
        return wakes.release(wake);
      }
      // Only code that is awaiting something else can still ask. If there is none, it was asked for while drawing.
      const mayCome = !this.#hasStarted || wakes.pending.some((other) => !other.isRead && !other.isReady);
      if (!wake && !mayCome) return;
      if (await wakes.change(wake?.isRead ? undefined : this.#timeout)) continue;
      return this.verifier.fail(["app.loads"], `"${key}" had finished by then, but not in ${this.#timeout} s now.`);
    }
  }

  #gather(): void {
    const { events } = this.#recording;
    this.#due.length = 0;
    while (events[this.#nextEvent]?.[0] === this.#rig.wakes.frame) this.#due.push(events[this.#nextEvent++]);
  }

  #take(type: RecordedEvent[1], reader?: string): RecordedEvent | undefined {
    const due = this.#due;
    for (let i = 0; i < due.length; i++) {
      if (due[i][1] === type && (reader === undefined || due[i][2] === reader)) return due.splice(i, 1)[0];
    }
    return undefined;
  }

  #takeAsync(): RecordedEvent | undefined {
    const next = this.#due.find(isAsync);
    return next && this.#take(next[1]);
  }
}

function partsOf({ scene, args, stack }: Beginning): Beginning {
  return { scene, args, stack };
}

function isAsync(event: RecordedEvent): boolean {
  return /^(done|cut|failed|progress|start|storage)$/.test(event[1]);
}
