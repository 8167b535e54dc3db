// A display gives the same few frame times over and over, each with many digits. So a recording writes one out once,
// and from then on as -n, where n counts the times that are written out, from 1.
import type { Recording } from "./recording.js";

/** The `times` of a recording whose frames took these seconds. */
export function packTimes(frames: Iterable<number>): Recording["times"] {
  const places = new Map<number, number>();
  const times: Recording["times"] = [];
  let previous = NaN;
  for (const seconds of frames) {
    const last = times[times.length - 1];
    if (seconds !== previous) {
      times.push(places.get(seconds) ?? seconds);
      if (!places.has(seconds)) places.set(seconds, -places.size - 1);
    } else if (Array.isArray(last)) last[1]++;
    else times[times.length - 1] = [last, 2];
    previous = seconds;
  }
  return times;
}

/** The seconds of each frame in turn. */
export function* unpackTimes(times: Recording["times"]): Generator<number, undefined> {
  const written: number[] = [];
  for (const entry of times) {
    const [time, count] = Array.isArray(entry) ? entry : [entry, 1];
    if (time >= 0) written.push(time);
    for (let i = 0; i < count; i++) yield time < 0 ? written[-time - 1] : time;
  }
}

/** How many frames `times` covers, or NaN if one of them refers to a time that has not been written out. */
export function countFrames(times: Recording["times"]): number {
  let written = 0;
  let frames = 0;
  for (const entry of times) {
    const [time, count] = Array.isArray(entry) ? entry : [entry, 1];
    if (time >= 0) written++;
    else if (!Number.isInteger(time) || -time > written) return NaN;
    frames += count;
  }
  return frames;
}
