import { verdictOn } from "../../recording/findings.js";
import { eventsOf, type Recording } from "../../recording/recording.js";
import { ErrorLedger } from "../../runner/error-ledger.js";
import type { Player } from "../../runner/player.js";
import type { ReplayedError, ReplayMismatch } from "../../types.js";

/** Something that came in a frame, or just before it. */
export interface Mark {
  readonly frame: number;
  readonly kind: "scene" | "error" | "mismatch";
  /** A scene's name, or an error's code. */
  readonly label: string;
}

/** An error or a mismatch that the replay has come to. */
export interface Finding extends Mark {
  readonly verdict: string;
  readonly message: string;
}

/** What is known to happen when: first from the recording, and then also from playing it. */
export class Marks {
  /** By frame. It is replaced when one is added. */
  all: readonly Mark[] = [];
  readonly #known = new Set<string>();

  constructor(recording: Recording) {
    const scenes = eventsOf(recording, "scene").map(([frame, kind, label]) => ({ frame, kind, label }));
    this.add([...scenes, ...new ErrorLedger(recording).all.map(findingOf)]);
  }

  add(marks: readonly Mark[]): void {
    const known = this.#known;
    const fresh = marks.filter(({ frame, kind, label }) => known.size < known.add(`${frame} ${kind} ${label}`).size);
    if (fresh.length > 0) this.all = [...this.all, ...fresh].sort((a, b) => a.frame - b.frame);
  }
}

/** What a player has met, or should have, up to and in that frame. The latest is last. */
export function findingsOf({ errors, verifier: { mismatch } }: Player, frame: number): Finding[] {
  const findings = errors.all.map(findingOf);
  if (mismatch) {
    const { code: label, message, cause } = mismatch;
    const verdict = "From here on this is not what was played";
    findings.push({ frame: (cause as ReplayMismatch).frame, kind: "mismatch", label, verdict, message });
  }
  return findings.filter((finding) => finding.frame <= frame).sort((a, b) => a.frame - b.frame);
}

function findingOf(error: ReplayedError): Finding {
  const { code: label, message, recordedAt = 0, replayedAt = recordedAt } = error;
  const verdict = error.recordedAt === undefined ? `An error came at frame ${replayedAt}` : verdictOn(error, true);
  return { frame: replayedAt, kind: "error", label, verdict, message };
}
