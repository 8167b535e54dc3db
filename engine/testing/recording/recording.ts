import type { Beginning } from "../../app/beginning.js";
import type { InputDevice, RawInput } from "../../input/events.js";
import type { WidgetEvent } from "../../widgets/events.js";

export const FORMAT = "greenroom-recording";
export const VERSION = 3;

/** Device, id, code, value, and the position if it has one. */
export type PackedInput = [device: InputDevice, id: number, code: string, value: number, x?: number, y?: number];

/** Something from outside, or a scene or an error that came of it, and the frame in which or before which it came. */
export type RecordedEvent =
  | [frame: number, type: "start" | "unyielded" | "storage"]
  | [frame: number, type: "shape", sizeAndNotches: [number, number, number, number, number, number]]
  | [frame: number, type: "done" | "cut", key: string]
  | [frame: number, type: "failed", key: string, code: string, message: string]
  | [frame: number, type: "progress", key: string, size: number, done: number]
  | [frame: number, type: "scene", name: string]
  | [frame: number, type: "error", code: string, message: string, whileDrawing: boolean]
  | [frame: number, type: "input" | "early-input", events: PackedInput[]]
  | [frame: number, type: "widgets", reader: string, events: WidgetEvent[], consumed: number[], hover: boolean];

/** What storage gave at a call for a key, counted from 1, where the game itself had not put that there. False: it threw. */
export type StorageAnswer = [key: string, turn: number, text: string | null | false];

/** All that a run took from outside, and the hashes that it gave. Plain JSON, described in docs/replay-format.md. */
export interface Recording extends Beginning {
  format: typeof FORMAT;
  version: 1 | 2 | typeof VERSION;
  seed: number | string;
  storage?: StorageAnswer[];
  frames: number;
  steps: number;
  /** The frame times in seconds. A pair is a time and how many frames in a row took it. -n is the nth time again. */
  times: (number | [seconds: number, count: number])[];
  events: RecordedEvent[];
  /** The codes of the errors that the run reported. */
  errors: string[];
  /** Set by `explore`. Any error then fails a replay, which at its end also looks for a fault of the kind named. */
  suspect?: "error" | "leak" | "stuck";
  /** Why it stops before play did. It then has no `final`. */
  ended?: "limit" | "hot-reload" | "disposed";
  /** Typed text has been replaced by `x`s, and all hashes but those of the scene stack have been left out. */
  masked?: true;
  /** The hashes are of one fixed step in this many. Default 1. */
  hashEvery?: number;
  /** For each section, its hash after each of those steps. */
  hashes: Record<string, string>;
  /** For each section, its hash at the end. */
  final: Record<string, string>;
}

/** The events of one type. */
export function eventsOf<Type extends RecordedEvent[1]>({ events }: Recording, type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event[1] === type);
}

/** The form of the events of a type. */
export type EventOf<Type, Event = RecordedEvent> = Event extends RecordedEvent
  ? Type extends Event[1]
    ? Event
    : never
  : never;

export function packInput({ device, id, code, value, x, y }: RawInput): PackedInput {
  return x === undefined ? [device, id, code, value] : [device, id, code, value, x, y];
}

export function unpackInput([device, id, code, value, x, y]: PackedInput): RawInput {
  return x === undefined ? { device, id, code, value } : { device, id, code, value, x, y };
}
