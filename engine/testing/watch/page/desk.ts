import type { Application } from "../../../app/application.js";
import { gapsIn } from "../../recording/findings.js";
import type { Recording } from "../../recording/recording.js";
import { unpackTimes } from "../../recording/times.js";
import type { Mark } from "./marks.js";
import type { Projector } from "./projector.js";

/** A scene that has less of the timeline than this shows its name only in the tooltip. */
const NARROW = 0.035;
/** An error is told of for this many frames, and then leaves the game in view. */
const ERROR_FRAMES = 180;
/** Degrees. Hues this far apart never come close to one another. */
const GOLDEN_ANGLE = 137.5;

/** Shows the state of a projector on the controls of `markup`. */
export class Desk {
  readonly #root: ShadowRoot;
  readonly #projector: Projector;
  readonly #length: string;
  #marks: readonly Mark[] | undefined;
  #held = "";

  constructor(root: ShadowRoot, projector: Projector, recording: Recording, title: string) {
    let seconds = 0;
    for (const time of unpackTimes(recording.times)) seconds += time;
    this.#root = root;
    this.#projector = projector;
    this.#length = clockOf(seconds);
    this.#write("title", title);
    this.#write("gaps", gapsIn(recording).join(" "));
    this.part<HTMLInputElement>("slider").max = `${projector.last}`;
  }

  part<Part = HTMLElement>(id: string): Part {
    return this.#root.getElementById(id) as Part;
  }

  /** Holds the picture until the present seek is over, since a new application begins with none. */
  freeze(canvas: HTMLCanvasElement): void {
    const still = this.part<HTMLCanvasElement>("still");
    if (!still.hidden || canvas.width * canvas.height === 0) return;
    Object.assign(still, { width: canvas.width, height: canvas.height, hidden: false });
    still.getContext("2d")?.drawImage(canvas, 0, 0);
  }

  update(): void {
    const { frame, reached, last, isPlaying, isSeeking, speed, showing, marks } = this.#projector;
    if (marks.all !== this.#marks) this.#showMarks(marks.all);
    this.part("head").style.left = this.part("ahead").style.left = this.#placeOf(frame);
    this.part<HTMLInputElement>("slider").value = `${frame}`;
    this.part("play").classList.toggle("playing", isPlaying);
    this.part("still").hidden ||= !isSeeking;
    this.#write("speed", `${speed}×`);
    this.#write("frame", `Frame ${frame} of ${last}`);
    this.#write("seeking", isSeeking ? `Seeking ${Math.min(Math.floor((100 * reached) / (frame || 1)), 99)}%` : "");
    if (isSeeking) return;
    this.#write("clock", `${clockOf(showing?.player.seconds ?? 0)} / ${this.#length}`);
    this.#showFinding();
    if (showing?.app) this.#showInput(showing.app);
  }

  #showFinding(): void {
    const { failure, findings, reached } = this.#projector;
    const finding = findings.findLast(({ frame, kind }) => kind === "mismatch" || reached - frame < ERROR_FRAMES);
    Object.assign(this.part("finding"), { hidden: !failure && !finding, className: finding?.kind ?? "" });
    this.#write("verdict", failure ? "The game cannot be shown" : (finding?.verdict ?? ""));
    this.#write("message", failure ?? (finding ? `${finding.label}: ${finding.message}` : ""));
  }

  /** What the player was holding down, and where they were pointing. */
  #showInput({ input, display, disposed }: Application): void {
    const { holds, lastPointer } = input.state;
    const codes = holds.filter((hold) => hold.down).map((hold) => hold.code);
    if (`${codes}` !== this.#held) this.part("held").replaceChildren(...codes.map((code) => make("kbd", code)));
    this.#held = `${codes}`;
    const pointer = this.part("pointer");
    pointer.hidden = !lastPointer || disposed;
    if (pointer.hidden) return;
    const { x, y } = display.toClient(lastPointer?.x ?? 0, lastPointer?.y ?? 0);
    pointer.classList.toggle("down", codes.includes("Pointer"));
    Object.assign(pointer.style, { left: `${x}px`, top: `${y}px` });
  }

  #showMarks(marks: readonly Mark[]): void {
    const { last } = this.#projector;
    const scenes = marks.filter(({ kind }) => kind === "scene");
    const names = [...new Set(scenes.map(({ label }) => label))];
    const bands = this.part("scenes");
    const flags = this.part("flags");
    this.#marks = marks;
    bands.replaceChildren();
    flags.replaceChildren();
    scenes.forEach(({ frame, label }, i) => {
      const band = bands.appendChild(make("div", label));
      const frames = (scenes[i + 1]?.frame ?? last) - frame;
      const background = `oklch(48% 0.09 ${250 + GOLDEN_ANGLE * names.indexOf(label)})`;
      band.classList.toggle("narrow", frames < NARROW * last);
      Object.assign(band.style, { left: this.#placeOf(frame), width: this.#placeOf(frames), background });
    });
    for (const { frame, kind, label } of marks.filter(({ kind }) => kind !== "scene")) {
      const flag = flags.appendChild(make("button", kind === "error" ? "!" : "≠"));
      const title = `${label} at frame ${frame}`;
      Object.assign(flag, { className: kind, title, ariaLabel: title, value: frame });
      flag.style.left = this.#placeOf(frame);
    }
  }

  #placeOf(frame: number): string {
    return `${100 * Math.min(frame / (this.#projector.last || 1), 1)}%`;
  }

  /** Leaves a text that is the same alone, so that it can be selected. Hides a part that has none. */
  #write(id: string, text: string): void {
    const part = this.part(id);
    if (part.textContent !== text) part.textContent = text;
    part.hidden = text === "";
  }
}

function make(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

function clockOf(seconds: number): string {
  const tenths = Math.round(seconds * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
