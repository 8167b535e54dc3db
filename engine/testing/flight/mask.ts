import { crossOut } from "../recording/crossed-out.js";
import {
  eventsOf,
  type PackedInput,
  type RecordedEvent,
  type Recording,
  type StorageAnswer,
} from "../recording/recording.js";
import { mapStrings } from "./map-strings.js";
import { Secrets } from "./secrets.js";

/** The value that a slot had before it was read from storage, and the frame in which that was. */
export interface Initial {
  readonly value: unknown;
  readonly frame: number;
}

/** What the masking of a recording has to know of its game. */
export interface Privacy {
  /** In turn, a frame that began with the focus in a text field, and the next that did not. */
  readonly typingEdges: readonly number[];
  readonly scenes: readonly string[];
  /** By the names of their slots. */
  readonly initials: ReadonlyMap<string, Initial>;
  /** The slots that hold nothing typed. */
  readonly publicSaves: readonly string[];
}

/** The keys that work a text field, and put nothing into it. */
const CONTROL_KEY = /^(Enter|NumpadEnter|Escape|Tab|Arrow\w+|Cancel)$/;
/** The id that a widget is given when the game gives it none. */
const MADE_ID = /^[a-z][A-Za-z]*#\d+$/;

/** A recording without what its player typed, now or into an earlier save. One that holds none is given back as it is. */
export function maskTyping(recording: Recording, privacy: Privacy): Recording {
  const mask = new Mask(recording, privacy);
  const storage = recording.storage?.map((answer) => mask.save(answer));
  const events = mask.events(recording.events);
  if (!mask.hasHidden) return recording;

  const { seed, args, stack, hashes, final } = recording;
  // Whoever has the game could try texts until the hashes agree. The names on the stack depend on none.
  const stackOnly = (sections: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(sections).filter(([name]) => name === "app.scenes"));
  return {
    ...recording,
    seed: typeof seed === "string" ? mask.name(seed) : seed,
    ...(args !== undefined && { args: mask.names(args) }),
    ...(stack && { stack: mask.names(stack) as Recording["stack"] }),
    ...(storage && { storage: storage.map(([key, ...rest]): StorageAnswer => [mask.name(key), ...rest]) }),
    events,
    masked: true,
    hashes: stackOnly(hashes),
    final: stackOnly(final),
  };
}

/** Hides texts, and remembers their words, to hide those wherever else they turn up. */
class Mask {
  hasHidden = false;
  readonly #privacy: Privacy;
  readonly #secrets = new Secrets();
  /** The names of scenes, and what the game gave before any secret that it holds was known. */
  readonly #ownStrings: Set<string>;
  /** Each text that a field had. */
  readonly #typed: { frame: number; text: string; isDraft: boolean }[];
  /** What each key that is down is written as. */
  readonly #held = new Map<string, string>();

  constructor(recording: Recording, privacy: Privacy) {
    this.#privacy = privacy;
    this.#ownStrings = new Set(privacy.scenes);
    this.#typed = eventsOf(recording, "widgets")
      .flatMap(([frame, , , changes]) => changes.flatMap((it) => (it.type === "text" ? { frame, text: it.text } : [])))
      .map((it, i, all) => ({ ...it, isDraft: all[i + 1]?.text.slice(0, -1) === it.text }));
  }

  /** Nothing tells which strings of a save were once typed, so all go but the game's own. */
  save(answer: StorageAnswer): StorageAnswer {
    const [key, turn, text] = answer;
    const { initials, publicSaves } = this.#privacy;
    const initial = initials.get(key);
    if (initial && turn === 1) this.#adopt(initial);
    if (typeof text !== "string" || publicSaves.includes(key)) return answer;
    try {
      const { format, formatVersion, version, data } = JSON.parse(text);
      if (format !== "greenroom-save") throw new Error("It is no save");
      const shown = mapStrings(data, (string) => (this.#ownStrings.has(string) ? string : this.#hide(string)));
      if (JSON.stringify(shown) === JSON.stringify(data)) return answer;
      return [key, turn, JSON.stringify({ format, formatVersion, version, data: shown })];
    } catch {
      // It is as damaged as before.
      return [key, turn, this.#hide("damaged")];
    }
  }

  /** Hides what was put into text fields, which keys went down meanwhile, and what the game made of it afterwards. */
  events(events: readonly RecordedEvent[]): RecordedEvent[] {
    const { typingEdges } = this.#privacy;
    const focusing = new Set(
      events.flatMap((event) =>
        event[1] === "widgets" && event[3].some(({ type }) => type === "focus") ? event[0] : [],
      ),
    );
    let typed = 0;
    let passed = 0;
    return events.map((event): RecordedEvent => {
      const [frame] = event;
      while (typingEdges[passed] <= frame) passed++;
      if (event[1] === "input" || event[1] === "early-input") {
        // A key that makes the game open a field is play. One that follows a click on a field in its frame is not.
        const isTyping = passed % 2 === 1 || (typingEdges[passed] === frame + 1 && focusing.has(frame));
        return [frame, event[1], event[2].map((input) => this.#key(input, isTyping))];
      }
      if (event[1] !== "widgets") return this.#echoes(event);
      const changes = event[3].map((it) => {
        const named = !it.id || MADE_ID.test(it.id) ? it : { ...it, id: this.name(it.id) };
        return it.type === "text" ? { ...named, text: this.#hide(it.text, this.#typed[typed++].isDraft) } : named;
      });
      return [frame, "widgets", event[2], changes, event[4], event[5]];
    });
  }

  name(name: string): string {
    if (this.#ownStrings.has(name)) return name;
    const shown = this.#secrets.crossOutIn(name);
    if (shown === name) this.#ownStrings.add(name);
    return shown;
  }

  names(value: unknown): unknown {
    return mapStrings(value, (string) => this.name(string));
  }

  /** An initial value is the game's own, but for what it has taken from a field or from an earlier save. */
  #adopt({ value, frame }: Initial): void {
    const typed = new Secrets();
    for (const it of this.#typed) if (it.frame <= frame && !it.isDraft) typed.add(it.text, false);
    mapStrings(value, (string) => {
      if (!typed.hasWordOf(string) && !this.#secrets.hasWordOf(string)) this.#ownStrings.add(string);
      return string;
    });
  }

  /** Hides what the game may have made of the hidden texts. A message can hold them in any form, so it goes whole. */
  #echoes(event: RecordedEvent): RecordedEvent {
    switch (event[1]) {
      case "error":
        return [event[0], "error", event[2], "", event[4]];
      case "failed":
        return [event[0], "failed", this.#loadKey(event[2]), event[3], "so it was in the recording."];
      case "done":
      case "progress":
        return event.with(2, this.#loadKey(event[2])) as RecordedEvent;
      default:
        return event;
    }
  }

  #hide(text: string, isDraft = false): string {
    this.#secrets.add(text, isDraft);
    this.hasHidden ||= text !== "";
    return crossOut(text);
  }

  /** A key keeps the name that it went down under, so that each release still ends its press. */
  #key(input: PackedInput, isTyping: boolean): PackedInput {
    const [device, id, code, value] = input;
    const held = this.#held;
    if (device !== "keyboard") return input;
    if (code === "Cancel") held.clear();
    let shown = held.get(code);
    if (!shown && isTyping && !CONTROL_KEY.test(code)) {
      const taken = [...held.values()];
      for (let i = 1; !shown || taken.includes(shown); i++) shown = `Masked${i}`;
      this.hasHidden = true;
    }
    shown ??= code;
    if (value) held.set(code, shown);
    else held.delete(code);
    return [device, id, shown, value];
  }

  /** Between the kind of a load and its turn is its name. */
  #loadKey(key: string): string {
    return key.replace(/(?<= ).*(?= #\d+$)/s, (name) => this.name(name));
  }
}
