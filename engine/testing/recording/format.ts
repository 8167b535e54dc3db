import { isRaw } from "../../assets/fields.js";
import { GreenroomError } from "../../core/error.js";
import { FORMAT, type Recording, VERSION } from "./recording.js";
import { countFrames } from "./times.js";
import { trackLength } from "./track.js";

type Test = (value: unknown) => boolean;

/** The text of a recording's file: JSON with one event, one read of storage and one section a line, so that it diffs well. */
export function formatRecording(recording: Recording): string {
  const json = JSON.stringify;
  const block = (lines: string[]): string => lines.map((line) => `\n    ${line}`).join() + (lines.length ? "\n  " : "");
  const entries = Object.entries(recording).filter(([, value]) => value !== undefined);
  const lines = entries.map(([key, value]) => {
    if (key === "events" || key === "storage") return `"${key}": [${block(value.map((item: unknown) => json(item)))}]`;
    if (key !== "hashes") return `${json(key)}: ${json(value)}`;
    return `"hashes": {${block(Object.entries(recording.hashes).map(([name, track]) => `${json(name)}: "${track}"`))}}`;
  });
  return `{\n  ${lines.join(",\n  ")}\n}\n`;
}

/** Reads the text of a recording's file, and refuses anything that is not one. `name` goes into the message. */
export function parseRecording(text: string, name = "The recording"): Recording {
  const clean = text.trim();
  let value: unknown;
  try {
    value = JSON.parse(clean);
  } catch (error) {
    const begins = `{"format":"${FORMAT}"`.startsWith(clean.slice(0, 200).replace(/\s/g, "").slice(0, 31));
    if (!begins) throw notARecording(name);
    if (clean.endsWith("\n}")) throw invalid(name, "it is not valid JSON", error);
    throw new GreenroomError("RECORDING_TRUNCATED", `${name} is cut short. Copy it again, or record it anew.`, error);
  }
  return checkRecording(value, name);
}

export function checkRecording(value: unknown, name = "The recording"): Recording {
  if (!isRaw(value) || value.format !== FORMAT) throw notARecording(name);
  if (isCount(value.version) && value.version > VERSION) {
    const message = `${name} has format version ${value.version}, and this engine reads up to ${VERSION}.`;
    throw new GreenroomError("RECORDING_TOO_NEW", `${message} Update greenroom-engine.`);
  }
  const odd = Array.isArray(value.events) ? value.events.findIndex((event) => !isEvent(event)) : -1;
  if (odd >= 0) throw invalid(name, `number ${odd + 1} of its "events" is malformed`);
  const frames = value.frames as number;
  const checks = (): number => Math.floor((value.steps as number) / ((value.hashEvery as number) ?? 1));
  const tests: Record<string, Test> = {
    format: () => true,
    version: (version) => isCount(version) && version > 0,
    seed: (seed) => isText(seed) || isNumber(seed),
    scene: (scene) => scene === undefined || isText(scene),
    args: () => true,
    stack: (stack) => stack === undefined || (listOf(isEntry)(stack) && !("scene" in value || "args" in value)),
    storage: (answers) => answers === undefined || listOf(tuple(isText, isCount, isAnswer))(answers),
    frames: isCount,
    steps: isCount,
    times: (times) => listOf(isTime)(times) && countFrames(times as Recording["times"]) === frames,
    events: (events) => Array.isArray(events) && isInOrder(events as Recording["events"], frames),
    errors: listOf(isText),
    suspect: (suspect) => suspect === undefined || (isText(suspect) && /^(error|leak|stuck)$/.test(suspect)),
    ended: (why) => why === undefined || why === "limit" || why === "hot-reload" || why === "disposed",
    masked: (masked) => masked === undefined || masked === true,
    hashEvery: (every) => every === undefined || (isCount(every) && every > 0),
    hashes: mapOf((track) => isText(track) && trackLength(track) === checks()),
    final: mapOf((hash) => isText(hash) && /^[\da-f]{8}$/.test(hash)),
  };
  for (const key of new Set([...Object.keys(tests), ...Object.keys(value)])) {
    if (!Object.hasOwn(tests, key)) throw invalid(name, `it has the unknown field "${key.slice(0, 40)}"`);
    if (!tests[key](value[key])) throw invalid(name, `its "${key}" is missing, malformed or at odds with the rest`);
  }
  return value as unknown as Recording;
}

function notARecording(name: string): GreenroomError {
  return new GreenroomError("RECORDING_INVALID", `${name} is not a Greenroom recording. Check the path.`);
}

function invalid(name: string, why: string, cause?: unknown): GreenroomError {
  return new GreenroomError("RECORDING_INVALID", `${name} is damaged: ${why}. Restore it, or record it anew.`, cause);
}

function isInOrder(events: Recording["events"], frames: number): boolean {
  const isSorted = events.every(([frame], i) => frame >= (events[i - 1]?.[0] ?? 0) && frame <= frames);
  return isSorted && events.filter(([, type]) => type === "start").length === 1;
}

function isEntry(entry: unknown): boolean {
  return isRaw(entry) && isText(entry.scene) && Object.keys(entry).every((key) => key === "scene" || key === "args");
}

function isAnswer(answer: unknown): boolean {
  return isText(answer) || answer === null || answer === false;
}

function isTime(time: unknown): boolean {
  return isNumber(time) || tuple(isNumber, (count) => isCount(count) && count > 0)(time);
}

function isEvent(event: unknown): boolean {
  const type = Array.isArray(event) && event[1];
  const holds = (...rest: Test[]): boolean => tuple(isCount, isText, ...rest)(event);
  if (type === "start" || type === "unyielded" || type === "storage") return holds();
  if (type === "shape") return holds(isShape);
  if (type === "done" || type === "cut" || type === "scene") return holds(isText);
  if (type === "failed") return holds(isText, isText, isText);
  if (type === "progress") return holds(isText, isNumber, isNumber);
  if (type === "error") return holds(isText, isText, isFlag);
  if (type === "input" || type === "early-input") return holds(listOf(isInput));
  return type === "widgets" && holds(isText, listOf(isWidgetEvent), listOf(isCount), isFlag);
}

function isShape(shape: unknown): boolean {
  const isLength = (value: unknown): boolean => isNumber(value) && value >= 0;
  const isSide = (value: unknown): boolean => isNumber(value) && value > 0;
  return tuple(isSide, isSide, isLength, isLength, isLength, isLength)(shape);
}

function isInput(input: unknown): boolean {
  const isDevice = (device: unknown): boolean => isText(device) && /^(keyboard|gamepad|mouse|touch|pen)$/.test(device);
  const common = [isDevice, isNumber, isText, isNumber];
  return tuple(...common)(input) || tuple(...common, isNumber, isNumber)(input);
}

function isWidgetEvent(event: unknown): boolean {
  if (!isRaw(event)) return false;
  const { type, id, value, text } = event;
  const extras = type === "point" ? 2 : type === "value" || type === "text" ? 1 : 0;
  if (Object.keys(event).length !== 2 + extras) return false;
  if (type === "focus" || type === "lift" || type === "tooltip") return isText(id) || id === null;
  if (!isText(id)) return false;
  if (type === "point") return isNumber(event.x) && isNumber(event.y);
  if (type === "value") return isNumber(value) || isFlag(value);
  return type === "text" ? isText(text) : type === "activate" || type === "drop" || type === "cancel";
}

function tuple(...tests: Test[]): Test {
  return (value) => Array.isArray(value) && value.length === tests.length && tests.every((test, i) => test(value[i]));
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every((item) => test(item));
}

function mapOf(test: Test): Test {
  return (value) => isRaw(value) && Object.values(value).every((item) => test(item));
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

function isFlag(value: unknown): boolean {
  return typeof value === "boolean";
}

function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
