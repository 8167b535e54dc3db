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
import { ABSENT, shorten, TrackWriter } from "../recording/track.js";
import type { Rig, Tape } from "./rig.js";
import { recordStorage } from "./taped-storage.js";

/** The browser's frame times are rounded to this many a second, which keeps their text short. */
const TICKS = 1e5;

/** Writes down all that reaches a rig's game from outside, and the hashes after each step. */
export class Recorder implements Tape {
  readonly errors = new Set<string>();
  readonly #rig: Rig;
  readonly #opening: Beginning & Pick<Recording, "seed">;
  readonly #answers: StorageAnswer[] = [];
  readonly #roundsTimes: boolean;
  readonly #events: RecordedEvent[] = [];
  readonly #times: [seconds: number, count: number][] = [];
  /** In the order of the hasher's sections. */
  readonly #tracks: TrackWriter[] = [];
  #steps = 0;
  #hasYielded = true;

  constructor(rig: Rig, seed: number | string, beginning: Beginning, roundsTimes: boolean) {
    const stored: Beginning = JSON.parse(JSON.stringify(beginning));
    const argsOf = ({ args, stack }: Beginning): unknown[] => [args, ...(stack ?? []).map((entry) => entry.args)];
    if (!equalArgs(argsOf(stored), argsOf(beginning))) {
      refuse("The args of a recording's first scene", beginning.args ?? beginning.stack, "plain JSON");
    }
    this.#rig = rig;
    this.#opening = { seed, ...stored };
    this.#roundsTimes = roundsTimes;
    rig.tape = this;
    rig.wakes.onRelease = ({ key, isCut }): void => void this.#events.push([this.#frame, isCut ? "cut" : "done", key]);
  }

  get #frame(): number {
    return this.#rig.wakes.frame;
  }

  markStart(): void {
    this.#events.push([this.#frame, "start"]);
  }

  attach(widgets: WidgetChannel, saves: SaveStore): void {
    const { display } = this.#rig.parts.systems;
    display.onReshape = (): void => void this.#events.push([this.#frame, "shape", [...display.shape]]);
    if (display.scale === "expand") display.onReshape();
    saves.storage = recordStorage(saves.storage, this.#answers);
    saves.onNews = (): void => {
      this.#events.push([this.#frame, "storage"]);
      saves.refresh();
    };
    widgets.record = (reader, { events, consumed, pointerOnWidget }): void => {
      this.#events.push([this.#frame, "widgets", reader, events, consumed, pointerOnWidget]);
    };
  }

  beforeFrame(given: number): number {
    const seconds = this.#roundsTimes ? Math.round(given * TICKS) / TICKS : given;
    const last = this.#times.at(-1);
    if (last?.[0] === seconds) last[1]++;
    else this.#times.push([seconds, 1]);
    // Frames that are stepped in a plain loop give awaited code no turn between them.
    if (!this.#hasYielded) this.#events.push([this.#frame, "unyielded"]);
    this.#hasYielded = false;
    Promise.resolve().then(this.#onYield);
    return seconds;
  }

  onInput(queue: RawInput[], isInFrame: boolean): void {
    if (isInFrame && queue.length === 0) return;
    // JSON has no negative zero, so the game must not see one either.
    for (const event of queue) {
      event.value += 0;
      if (event.x !== undefined && event.y !== undefined) Object.assign(event, { x: event.x + 0, y: event.y + 0 });
    }
    this.#events.push([this.#frame, isInFrame ? "input" : "early-input", queue.map(packInput)]);
  }

  afterStep(): void {
    const { sections, pass } = this.#rig.hash();
    for (let i = 0; i < sections.length; i++) {
      this.#tracks[i] ??= new TrackWriter(this.#steps);
      this.#tracks[i].push(sections[i].pass === pass ? shorten(sections[i].hash) : ABSENT);
    }
    this.#steps++;
  }

  /** All so far. Recording goes on. */
  take(): Recording {
    if (this.#rig.app.disposed) {
      throw new GreenroomError("NOT_RECORDING", "The application is disposed. Take the recording before that.");
    }
    const { sections } = this.#rig.hash();
    return structuredClone({
      format: FORMAT,
      version: VERSION,
      ...this.#opening,
      ...(this.#answers.length > 0 && { storage: this.#answers }),
      frames: this.#frame,
      steps: this.#steps,
      times: this.#times.map((run) => (run[1] === 1 ? run[0] : run)),
      events: this.#events,
      errors: [...this.errors],
      hashes: Object.fromEntries(this.#tracks.map((track, i) => [sections[i].name, track.text])),
      final: this.#rig.hashes(),
    });
  }

  readonly #onYield = (): void => {
    this.#hasYielded = true;
  };
}
