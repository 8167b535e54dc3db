import type { Point } from "../../core/geometry.js";

/** Names a control by its kind and words, which outlast a list that is built anew. */
export interface Target {
  name: string;
  /** Its place among those of that name. */
  nth: number;
}

/** One thing that a player, or the network, does. */
export type Act =
  | { type: "wait" }
  /** The window loses the focus. */
  | { type: "blur" }
  | { type: "press"; code: string }
  /** `code` is a button of the pointer, or `Move`. With `to` it is a drag. */
  | { type: "point"; code: string; at: Point; to?: Point; isTouch?: boolean }
  | { type: "wheel"; at: Point; delta: number }
  /** A click on a control, `along` its width from 0 to 1. Then a drag `onto` another, or `text` typed. */
  | { type: "widget"; target: Target; along: number; onto?: Target; text?: string }
  /** From now on a file takes up to `delay` frames, and the next of `cuts` fails, after `skip` that do not. */
  | { type: "network"; delay: number; cuts: string[]; skip: number };

/** An act and its timing. It is plain JSON, and still makes sense when the moves before it are taken out. */
export interface Move {
  act: Act;
  /** Frames with the key or button down, and frames after that. */
  hold: number;
  rest: number;
  /** Bindings that are down throughout. One that the next move holds too stays down. */
  with?: string[];
  /** It takes no notice of a scene change. Otherwise one cuts it short, and it waits for the end of that. */
  hurries?: boolean;
  /** The length of its frames, in fixed steps. Default 1. */
  pace?: number;
}

export function wait(frames: number): Move {
  return { act: { type: "wait" }, hold: 0, rest: frames };
}

/** Files come at once from now on. */
export function network(): Move {
  return { act: { type: "network", delay: 0, cuts: [], skip: 0 }, hold: 0, rest: 0, hurries: true };
}

/** In words, for a report. */
export function describeMove({ act, hold, rest, with: held, hurries, pace }: Move): string {
  const frames = (count: number): string => `${count} frame${count === 1 ? "" : "s"}`;
  const timing = act.type === "wait" ? [frames(hold + rest)] : [hold > 1 && `for ${frames(hold)}`];
  const notes = [
    act.type !== "wait" && rest > 1 && `then wait ${frames(rest)}`,
    held?.length && `holding ${held.join(" and ")}`,
    pace && `with frames of ${pace} fixed steps`,
    hurries && act.type !== "network" && "and go on at once",
  ];
  return [[describeAct(act), ...timing].filter(Boolean).join(" "), ...notes].filter(Boolean).join(", ");
}

function describeAct(act: Act): string {
  const place = ({ x, y }: Point): string => `(${x}, ${y})`;
  const control = ({ name, nth }: Target): string => (nth > 0 ? `${name} no. ${nth + 1}` : name);
  switch (act.type) {
    case "wait":
      return "wait";
    case "blur":
      return "leave the window";
    case "press":
      return `press ${act.code}`;
    case "wheel":
      return `turn the wheel by ${act.delta} at ${place(act.at)}`;
    case "point": {
      const how = act.isTouch ? " with a finger" : act.code.startsWith("Mouse") ? ` with ${act.code}` : "";
      if (act.code === "Move") return `point at ${place(act.at)}`;
      return (act.to ? `drag from ${place(act.at)} to ${place(act.to)}` : `click at ${place(act.at)}`) + how;
    }
    case "widget":
      if (act.onto) return `drag ${control(act.target)} onto ${control(act.onto)}`;
      if (act.text !== undefined) return `type ${JSON.stringify(act.text)} into ${control(act.target)}`;
      return `click ${control(act.target)}${act.along === 0.5 ? "" : ` at ${Math.round(act.along * 100)}%`}`;
    case "network": {
      const parts = [
        act.delay > 0 && `files take up to ${act.delay} frames`,
        act.cuts.length > 0 &&
          `${act.cuts.join(" or ")} fails once${act.skip > 0 ? `, after ${act.skip} that do not` : ""}`,
      ];
      return `from now on ${parts.filter(Boolean).join(", and ") || "files come at once"}`;
    }
  }
}
