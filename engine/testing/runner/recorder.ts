import type { Beginning } from "../../app/beginning.js";
import { equalArgs } from "../../core/args.js";
import { GreenroomError } from "../../core/error.js";
import { refuse } from "../../core/validate.js";
import type { RawInput } from "../../input/events.js";
import type { SaveStore } from "../../saves/save-store.js";
import type { WidgetChannel } from "../../widgets/events.js";
import {
  FORMAT,
  packInput,
  type RecordedEvent,
  type Recording,
  type StorageAnswer,
  VERSION,
} from "../recording/recording.js";
import { packTimes } from "../recording/times.js";
import { ValueLog } from "../recording/value-log.js";
import { HashLog } from "./hash-log.js";
import type { Rig, Tape } from "./rig.js";
import { recordStorage } from "./taped-storage.js";
import { onTopScene } from "./top-scene.js";

/** The characters of an error's message that are kept. */
const LONGEST_MESSAGE = 2000;

/** A copy of the options of `start()` for a recording. Refuses args that JSON would change. */
export function storable({ scene, args, stack }: Beginning): Beginning {
  const given = { scene, args, stack };
  const stored: Beginning = JSON.parse(JSON.stringify(given));
  const argsOf = ({ args, stack }: Beginning): unknown[] => [args, ...(stack ?? []).map((entry) => entry.args)];
  if (equalArgs(argsOf(stored), argsOf(given))) return stored;
  return refuse("The args of a recording's first scene", args ?? stack, "plain JSON");
}

/** Writes down all that reaches a rig's game from outside, and hashes of what the game makes of it. */
export class Recorder implements Tape {
  readonly hashes: HashLog;
  /** Is called after each frame, and after whatever may make it grow while no frame runs. It may `end` it. */
  onGap: (() => void) | undefined;
  /** Hears the value that a slot has before it is first read from storage, if something is stored. */
  onInitial: ((key: string, value: unknown) => void) | undefined;

  readonly #rig: Rig;
  readonly #times = new ValueLog();
  /** Each event as two values: the frames since the one before, and the rest of it. */
  readonly #events = new ValueLog();
  readonly #answers = new ValueLog();
  /** Filled anew for each reader's frame, of which there is one on every frame while the pointer rests on a widget. */
  readonly #widgetEvent: unknown[] = ["widgets", "", [], [], false];
  #beginning: Beginning | undefined;
  #ended: Recording["ended"];
  #detach: (() => void) | undefined;
  #lastEventFrame = 0;
  #frames = 0;
  #steps = 0;
  #hasYielded = true;

  constructor(rig: Rig, hashes = new HashLog(1, Infinity)) {
    this.hashes = hashes;
    this.#rig = rig;
    rig.tape = this;
    rig.wakes.onAdvance = ({ key }, { size, done }): void => this.#note(["progress", key, size, done]);
    rig.wakes.onRelease = ({ key, isCut, failure }): void => {
      this.#note(failure && !isCut ? ["failed", key, failure.code, failure.message] : [isCut ? "cut" : "done", key]);
    };
  }

  /** The memory that the recording takes. */
  get bytes(): number {
    return this.#times.bytes + this.#events.bytes + this.#answers.bytes + this.hashes.bytes;
  }

  get ended(): Recording["ended"] {
    return this.#ended;
  }

  markStart(beginning: Beginning): void {
    this.#beginning = beginning;
    this.#note(["start"]);
  }

  attach(widgets: WidgetChannel, saves: SaveStore): void {
    const { parts } = this.#rig;
    const { display } = parts.systems;
    const { storage } = saves;
    const stopMarking = onTopScene(parts, (name) => this.#note(["scene", name]));
    display.onReshape = (): void => this.#note(["shape", display.shape]);
    if (display.scale === "expand") display.onReshape();
    saves.storage = recordStorage(storage, (answer) => {
      const [key, turn] = answer;
      if (turn === 1) this.onInitial?.(key, saves.valueFor(key).value);
      this.#answers.add(answer);
    });
    saves.onNews = (): void => {
      this.#note(["storage"]);
      saves.refresh();
      this.onGap?.();
    };
    const record: WidgetChannel["record"] = (reader, { events, consumed, pointerOnWidget }) => {
      const event = this.#widgetEvent;
      event[1] = reader;
      event[2] = events;
      event[3] = consumed;
      event[4] = pointerOnWidget;
      this.#note(event);
    };
    widgets.record = record;
    this.#detach = (): void => {
      stopMarking();
      saves.storage = storage;
      display.onReshape = saves.onNews = undefined;
      if (widgets.record === record) widgets.record = undefined;
    };
  }

  beforeFrame(seconds: number, isPaced?: boolean): void {
    this.#times.add(seconds);
    this.#frames++;
    if (isPaced) return;
    // Frames that are stepped in a plain loop give awaited code no turn between them.
    if (!this.#hasYielded) this.#note(["unyielded"]);
    else Promise.resolve().then(this.#onYield);
    this.#hasYielded = false;
  }

  onInput(queue: RawInput[], isInFrame: boolean): void {
    if (isInFrame && queue.length === 0) return;
    // JSON has no negative zero, so the game must not see one either.
    for (const event of queue) {
      event.value += 0;
      if (event.x !== undefined && event.y !== undefined) Object.assign(event, { x: event.x + 0, y: event.y + 0 });
    }
    this.#note([isInFrame ? "input" : "early-input", queue.map(packInput)]);
  }

  afterStep(): void {
    if (++this.#steps % this.hashes.every === 0) this.hashes.add(this.#rig.hash());
  }

  afterFrame(): void {
    this.onGap?.();
  }

  onError(error: GreenroomError, frame: number, whileDrawing: boolean): void {
    if (this.#ended || this.#rig.app.disposed) return;
    const at = Math.max(frame, this.#lastEventFrame);
    this.#note(["error", error.code, error.message.slice(0, LONGEST_MESSAGE), whileDrawing], at);
  }

  /** Stops for good, and leaves the game to itself. What it has so far can still be taken. */
  end(why: NonNullable<Recording["ended"]>): void {
    if (this.#ended) return;
    this.#ended = why;
    this.#detach?.();
    this.#rig.letGo();
  }

  /** All so far. Recording goes on. */
  take(): Recording {
    const ended = this.#ended;
    const { app } = this.#rig;
    if (app.disposed && !ended) {
      throw new GreenroomError("NOT_RECORDING", "The application is disposed. Take the recording before that.");
    }
    const final = ended ? {} : this.#rig.hashes();
    const storage = [...this.#answers.values()] as StorageAnswer[];
    const events = this.#unpackEvents();
    const { every } = this.hashes;
    return {
      format: FORMAT,
      version: VERSION,
      seed: app.random.seed,
      ...structuredClone(this.#beginning),
      ...(storage.length > 0 && { storage }),
      frames: this.#frames,
      steps: this.#steps,
      times: packTimes(this.#times.values() as Iterable<number>),
      events,
      errors: [...new Set(events.flatMap((event) => (event[1] === "error" ? event[2] : [])))],
      ...(ended && { ended }),
      ...(every > 1 && { hashEvery: every }),
      hashes: this.hashes.texts(),
      final,
    };
  }

  #note(event: unknown[], frame = this.#rig.wakes.frame): void {
    this.#events.add(frame - this.#lastEventFrame);
    this.#events.add(event);
    this.#lastEventFrame = frame;
  }

  #unpackEvents(): RecordedEvent[] {
    const events: unknown[][] = [];
    let frame = 0;
    for (const value of this.#events.values()) {
      if (Array.isArray(value)) events.push([frame, ...value]);
      else frame += value as number;
    }
    return events as RecordedEvent[];
  }

  readonly #onYield = (): void => {
    this.#hasYielded = true;
  };
}
