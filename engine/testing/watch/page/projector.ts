import { messageOf } from "../../../core/error.js";
import { type Finding, findingsOf, Marks } from "./marks.js";
import { type Reel, Showing } from "./showing.js";

/** Frames that a seek plays before it looks at where it is to go again. */
const SLICE = 120;
/** The most seconds of the recording that playing ever catches up with. */
const LONGEST_LAG = 0.25;

/** Puts any frame of a recording on the canvas. To go back it disposes of the game, and plays a new one up to there. */
export class Projector {
  readonly marks: Marks;
  /** The number of the last frame. */
  readonly last: number;
  isPlaying = false;
  speed = 1;
  /** Why the game cannot be shown, if it cannot. */
  failure: string | undefined;
  /** Is called while the canvas still has the picture of a game that is about to be disposed of. */
  onRewind: (() => void) | undefined;

  readonly #reel: Reel;
  #showing: Showing | undefined;
  /** The frame that is being sought. */
  #goal: number | undefined;
  /** Seconds of the recording that are due to be played. */
  #due = 0;
  #work: Promise<void> | undefined;

  constructor(reel: Reel) {
    this.#reel = reel;
    this.marks = new Marks(reel.recording);
    this.last = Math.max(reel.recording.frames - 1, 0);
  }

  get showing(): Showing | undefined {
    return this.#showing;
  }

  /** The frame that the game has come to. */
  get reached(): number {
    return Math.max((this.#showing?.played ?? 0) - 1, 0);
  }

  /** The frame that shows, or that will. */
  get frame(): number {
    return this.#goal ?? this.reached;
  }

  get isSeeking(): boolean {
    return this.#goal !== undefined;
  }

  get findings(): Finding[] {
    const showing = this.#showing;
    return showing ? findingsOf(showing.player, showing.isOver ? Infinity : this.reached) : [];
  }

  /** Resolves once the frame that was last asked for shows. */
  seek(frame: number): Promise<void> {
    this.#goal = Math.max(0, Math.min(frame, this.last));
    this.#due = 0;
    return this.#catchUp();
  }

  /** Real seconds have passed. */
  tick(seconds: number): Promise<void> | undefined {
    if (!this.isPlaying || this.isSeeking) return undefined;
    this.#due = Math.min(this.#due + seconds * this.speed, LONGEST_LAG * this.speed);
    return this.#catchUp();
  }

  /** At the end, playing begins again. */
  toggle(): void {
    this.isPlaying = !this.isPlaying;
    if (this.isPlaying && this.frame >= this.last) this.seek(0);
  }

  /** There is one such run at a time, and it follows whatever is asked for meanwhile. */
  #catchUp(): Promise<void> {
    this.#work ??= this.#run()
      .catch((thrown) => {
        this.failure = messageOf(thrown);
        this.isPlaying = false;
        this.#goal = undefined;
      })
      .then(() => {
        this.#work = undefined;
        return this.isSeeking ? this.#catchUp() : undefined;
      });
    return this.#work;
  }

  async #run(): Promise<void> {
    let showing = this.#showing ?? this.#rewind();
    for (let goal = this.#goal; goal !== undefined; goal = this.#goal) {
      if (goal < this.reached) showing = this.#rewind();
      await showing.play(Math.min(goal + 1 - showing.played, SLICE));
      // Frames that were stepped in one go are played in one, and may lead past the goal.
      if (goal === this.#goal && (showing.played > goal || showing.isOver)) this.#goal = undefined;
    }
    const errors = this.findings.length;
    while (this.isPlaying && this.#due > 0 && !this.isSeeking) {
      const { seconds } = showing.player;
      await showing.play(1);
      this.#due -= Math.min(showing.player.seconds - seconds, LONGEST_LAG);
      if (showing.isOver || this.findings.length > errors) this.isPlaying = false;
    }
    showing.draw();
    this.marks.add(this.findings);
  }

  #rewind(): Showing {
    if (this.#showing) this.onRewind?.();
    this.#showing?.dispose();
    this.failure = undefined;
    this.#showing = new Showing(this.#reel, (frame, label) => this.marks.add([{ frame, kind: "scene", label }]));
    return this.#showing;
  }
}
