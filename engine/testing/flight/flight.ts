import type { Application, Internals } from "../../app/application.js";
import type { Beginning } from "../../app/beginning.js";
import { GreenroomError, messageOf } from "../../core/error.js";
import type { Recording } from "../recording/recording.js";
import { HashLog } from "../runner/hash-log.js";
import { taskQueue } from "../runner/next-task.js";
import { passLoadsOn } from "../runner/pace-loads.js";
import { Recorder, storable } from "../runner/recorder.js";
import { Rig } from "../runner/rig.js";
import type { Initial } from "./mask.js";
import { TypingWatch } from "./typing-watch.js";

/** Bytes. */
const USUAL_LIMIT = 32 * 2 ** 20;
/** The share of the limit that hashes may take before they are thinned. */
const HASH_SHARE = 1 / 16;
/** A game's `hashState` may be slow and may allocate, so most steps go without. */
const USUAL_HASH_EVERY = 30;

/** A service of the application, by which its flight is found. */
class FlightSlot {
  flight: Flight | undefined;
}

/** Records an application while a person plays it under its own loop, until its memory limit. */
export class Flight {
  readonly typing: TypingWatch;
  /** Of the slots that were read, by their names. */
  readonly initials = new Map<string, Initial>();
  /** Hears each error of the game, also once the recording has ended. */
  onError: ((error: GreenroomError) => void) | undefined;

  readonly #rig = new Rig();
  readonly #recorder: Recorder;
  readonly #nextTask = taskQueue();
  #isStarted = false;
  #obstacle: string | undefined = "A recording begins with start(), which has not been called.";

  /** Begins one on an application that no game code has reached, unless the development page has just done so. */
  static begin(parts: Internals, limit = USUAL_LIMIT): Flight {
    const slot = parts.app.use(FlightSlot);
    slot.flight ??= new Flight(parts, limit);
    return slot.flight;
  }

  static of(app: Application): Flight | undefined {
    return app.use(FlightSlot).flight;
  }

  private constructor(parts: Internals, limit: number) {
    const rig = this.#rig;
    const recorder = new Recorder(rig, new HashLog(USUAL_HASH_EVERY, limit * HASH_SHARE));
    this.#recorder = recorder;
    this.typing = new TypingWatch(parts);
    rig.reportsHashFailure = false;
    rig.instrument(parts);
    passLoadsOn(rig, this.#nextTask);

    recorder.onGap = (): void => {
      this.typing.look(rig.wakes.frame);
      if (this.bytes > limit) recorder.end("limit");
    };
    recorder.onInitial = (key, value): void => void this.initials.set(key, { value, frame: rig.wakes.frame });
    // Not through `app.own`, which a hot reload undoes.
    parts.handles.owner.scope.own(() => recorder.end("disposed"));
    const { mayStart, onError } = parts;
    parts.onError = (error): void => {
      onError?.(error);
      this.onError?.(error);
    };
    parts.mayStart = (beginning): boolean => {
      if (mayStart?.(beginning) === false) return false;
      if (!this.#isStarted && !recorder.ended) this.#start(beginning);
      return true;
    };
  }

  /** The memory that it takes. */
  get bytes(): number {
    return this.#recorder.bytes + this.typing.bytes;
  }

  /** Why it has stopped, if it has. */
  get ended(): Recording["ended"] {
    return this.#recorder.ended;
  }

  /** Why there is no recording to take, if there is none. */
  get obstacle(): string | undefined {
    return this.#obstacle;
  }

  /** Checks the game as a test's recording does. Call it before the first step. */
  hashEveryStep(): void {
    this.#recorder.hashes.every = 1;
    this.#rig.reportsHashFailure = true;
  }

  /** Call it before code or files are changed under the running game: no replay could follow that. */
  endForHotReload(): void {
    this.#recorder.end("hot-reload");
  }

  /** The run so far, once the present frame and the code that it woke are through. */
  async take(): Promise<Recording> {
    await this.#nextTask();
    if (this.#obstacle) throw new GreenroomError("NOT_RECORDING", this.#obstacle);
    return this.#recorder.take();
  }

  #start(beginning: Beginning): void {
    this.#isStarted = true;
    try {
      this.#recorder.markStart(storable(beginning));
      this.#obstacle = undefined;
    } catch (thrown) {
      // The game itself may start with any args.
      this.#obstacle = messageOf(thrown);
    }
  }
}
