import { GreenroomError } from "../../core/error.js";
import { gapsIn } from "../recording/findings.js";
import type { Recording } from "../recording/recording.js";
import { ABSENT, shorten, TrackReader } from "../recording/track.js";
import type { ReplayMismatch } from "../types.js";
import type { Rig } from "./rig.js";
import type { Section } from "./state-hasher.js";

/** The sections that the engine fills for any game, whatever its state. */
const BOOKKEEPING = /^app\.scenes$|\.(age|timers|coroutines|tweens)$/;
const UNHASHED =
  "None of the game's own state is hashed, so this checked only the order of its scenes and their timers. " +
  "Give the scenes a hashState(), and record it again.";

/** Compares a game's hashes with a recording's, and keeps the first difference. */
export class Verifier {
  steps = 0;
  mismatch: GreenroomError | undefined;

  readonly #rig: Rig;
  readonly #recording: Recording;
  /** One for each section that either side has. */
  readonly #tracks: { title: string; expected: TrackReader; actual?: Section }[];
  #paired = 0;

  constructor(rig: Rig, recording: Recording) {
    this.#rig = rig;
    this.#recording = recording;
    this.#tracks = Object.entries(recording.hashes).map(([title, text]) => ({
      title,
      expected: new TrackReader(text),
    }));
  }

  /** What a match does not prove. */
  get warnings(): string[] {
    const { hashes, final, masked } = this.#recording;
    const isUnhashed = !masked && Object.keys({ ...hashes, ...final }).every((name) => BOOKKEEPING.test(name));
    return [...gapsIn(this.#recording), ...(isUnhashed ? [UNHASHED] : [])];
  }

  checkStep(): void {
    if (this.mismatch) return;
    const { steps, ended, hashEvery = 1 } = this.#recording;
    if (++this.steps % hashEvery > 0 || (ended && this.steps > steps)) return;
    const { sections, pass } = this.#rig.hash();
    for (; this.#paired < sections.length; this.#paired++) {
      const actual = sections[this.#paired];
      const track = this.#tracks.find(({ title }) => title === actual.name);
      if (track) track.actual = actual;
      else if (!this.#recording.masked)
        this.#tracks.push({ title: actual.name, expected: new TrackReader(""), actual });
    }
    let differing: string[] | undefined;
    for (let i = 0; i < this.#tracks.length; i++) {
      const { title, expected, actual } = this.#tracks[i];
      const hash = actual?.pass === pass ? shorten(actual.hash) : ABSENT;
      if (expected.next() !== hash) differing = [...(differing ?? []), title];
    }
    // With another stack every section differs, and the stack is the news.
    if (differing) this.fail(differing.includes("app.scenes") ? [...new Set(["app.scenes", ...differing])] : differing);
  }

  checkEnd(): void {
    const { steps, final, ended, masked } = this.#recording;
    if (ended) return;
    const hashes = this.#rig.hashes();
    const differing = Object.keys({ ...final, ...(!masked && hashes) }).filter((name) => final[name] !== hashes[name]);
    if (this.steps !== steps) this.fail(["app.steps"], `The recording has ${steps} steps. Is fixedRate the same?`);
    else if (differing.length > 0) this.fail(differing, "The difference arose after that step, which was the last.");
  }

  fail(sections: string[], hint = "The game has changed, or reads something that a recording does not hold."): void {
    const [section, ...others] = sections;
    const cause: ReplayMismatch = { step: this.steps, frame: this.#rig.wakes.frame, section, sections };
    const where = `at step ${cause.step} (frame ${cause.frame}), in the section "${section}"`;
    const also = others.length > 0 ? `, and in "${others.join('", "')}"` : "";
    const { hashEvery } = this.#recording;
    const thinned = hashEvery && `One step in ${hashEvery} is checked, so it may have begun that much sooner.`;
    const why = [hint, thinned, ...gapsIn(this.#recording)].filter(Boolean).join(" ");
    this.mismatch ??= new GreenroomError("REPLAY_MISMATCH", `The replay first differs ${where}${also}. ${why}`, cause);
  }
}
