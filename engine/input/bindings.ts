import { GreenroomError } from "../core/error.js";
import { refuse } from "../core/validate.js";
import { checkCode, isCode } from "./codes.js";

/** The bindings of each action, such as `{ jump: ["Space", "GamepadA"] }`. */
export type ActionMap = Readonly<Record<string, readonly string[]>>;

/** What pulls an axis towards -1 and towards 1: bindings, or names of actions. Sticks and triggers pull gradually. */
export interface AxisBindings {
  readonly negative?: readonly string[];
  readonly positive?: readonly string[];
}

/** The bindings of each axis, such as `{ move: { negative: ["KeyA"], positive: ["KeyD"] } }`. */
export type AxisMap = Readonly<Record<string, AxisBindings>>;

/** The index of the group behind `input.pointer`. */
export const POINTER = 0;

/** Turns names into groups: lists of codes that act as one button. */
export class Bindings {
  /** The first code of an action or of a side of an axis is its virtual control. */
  readonly groups: string[][] = [["Pointer"]];
  /** Seam: hears the name of each action and axis that is read. */
  onRead: ((name: string) => void) | undefined;
  readonly #actions = new Map<string, number>();
  readonly #axes = new Map<string, number[][]>();
  readonly #defaults = new Map<string, readonly string[]>();

  constructor(actions: ActionMap = {}, axes: AxisMap = {}) {
    for (const [name, codes] of Object.entries(actions)) {
      this.#actions.set(name, this.groups.push([]) - 1);
      this.bind("the application", name, codes);
      this.#defaults.set(name, [...codes]);
    }
    for (const [name, axis] of Object.entries(axes)) {
      const where = `The axis "${name}"`;
      if (!(axis?.negative ?? axis?.positive)) refuse(where, axis, "{ negative, positive }");
      const side = (sign: string, entries: readonly string[] = []): number[] => [
        this.groups.push([sign + name]) - 1,
        ...checkList(where, entries).map(
          (entry) => this.#actions.get(entry) ?? this.groups.push([checkCode(where, entry)]) - 1,
        ),
      ];
      this.#axes.set(name, [side("-", axis.negative), side("+", axis.positive)]);
    }
  }

  action(label: string, name: string): number {
    this.onRead?.(name);
    return this.#actions.get(name) ?? unknown(label, "action", name, this.#actions);
  }

  /** The groups of the negative side, and those of the positive. */
  axis(label: string, name: string): number[][] {
    this.onRead?.(name);
    return this.#axes.get(name) ?? unknown(label, "axis", name, this.#axes);
  }

  bind(label: string, name: string, codes: readonly string[]): void {
    const where = `The action "${name}" of ${label}`;
    this.groups[this.action(label, name)] = [`@${name}`, ...checkList(where, codes).map((c) => checkCode(where, c))];
  }

  save(): Record<string, string[]> {
    const all = [...this.#actions].map(([name, group]) => [name, this.groups[group].slice(1)] as const);
    return Object.fromEntries(all.filter(([name, codes]) => `${codes}` !== `${this.#defaults.get(name)}`));
  }

  restore(label: string, saved: ActionMap): void {
    if (typeof saved !== "object" || !saved || Array.isArray(saved)) {
      refuse(`What ${label} restores its bindings from`, saved, "an object from saveBindings()");
    }
    for (const [name, defaults] of this.#defaults) {
      const codes = saved[name];
      const isValid = Array.isArray(codes) && codes.every((code) => typeof code === "string" && isCode(code));
      this.bind(label, name, isValid ? codes : defaults);
    }
  }
}

function checkList(where: string, list: readonly string[]): readonly string[] {
  return Array.isArray(list) ? list : refuse(where, list, "a list of bindings");
}

function unknown(label: string, kind: string, name: string, known: Map<string, unknown>): never {
  throw new GreenroomError(
    kind === "axis" ? "UNKNOWN_AXIS" : "UNKNOWN_ACTION",
    `The ${kind} "${name}" used by ${label} is not in the application's options. Known: ${[...known.keys()].join(", ") || "none"}.`,
  );
}
