import { parseArgs } from "node:util";
import { GreenroomError } from "../core/error.js";
import type { Diagnostic } from "../tooling/entries/kind.js";

/** A flag takes a value if it has a name for one. */
export interface Flag {
  readonly value?: string;
  /** The value may be left out, and is then empty. What follows the flag is its value only if it matches this. */
  readonly optional?: RegExp;
  readonly help: string;
}

/** What a command was given. */
export interface Invocation {
  readonly operands: (string | undefined)[];
  /** The last, if the flag is repeated. */
  text(flag: string): string | undefined;
  texts(flag: string): string[];
  wholeNumber(flag: string, most?: number): number | undefined;
  json(flag: string): unknown;
  has(flag: string): boolean;
}

/** What a command has to say, for programs and for people. */
export interface Result {
  readonly json: object;
  /** The JSON is printed as it is, with no `ok`. */
  readonly isDocument?: boolean;
  readonly text: string;
  /** They come before the text, and are the last key of the JSON. */
  readonly diagnostics?: readonly Diagnostic[];
}

export interface Command {
  /** `<required> [optional]` */
  readonly operands: string;
  readonly summary: string;
  readonly flags: Record<string, Flag>;
  /** `status` says what is taking the time. A failure throws. */
  run(given: Invocation, status: (text: string) => void): Promise<Result>;
}

const COMMON: Record<string, Flag> = {
  json: { help: "Print the result, or the error, as one line of JSON" },
  help: { help: "Show this help" },
};

/** The command line is wrong, as opposed to the game. */
export function misuse(message: string): never {
  throw new GreenroomError("BAD_USAGE", message);
}

export function readInvocation(command: Command, args: string[]): Invocation {
  const flags = Object.entries({ ...command.flags, ...COMMON });
  const options = Object.fromEntries(
    flags.map(([name, { value }]) => [name, { type: value ? "string" : "boolean", multiple: true } as const]),
  );
  const isBare = (arg: string, next = ""): boolean =>
    flags.some(([name, { optional }]) => arg === `--${name}` && optional && !optional.test(next));
  let parsed: { values: Record<string, unknown[] | undefined>; positionals: string[] };
  try {
    parsed = parseArgs({
      args: args.map((arg, i) => (isBare(arg, args[i + 1]) ? `${arg}=` : arg)),
      options,
      allowPositionals: true,
    });
  } catch (thrown) {
    misuse((thrown as Error).message.split(/\.\s/)[0].concat("."));
  }
  const { values, positionals } = parsed;
  const operands = command.operands.split(" ");
  const missing = operands.find((operand, i) => operand.startsWith("<") && !positionals[i]);
  if (missing) misuse(`${missing} is missing.`);
  if (positionals.length > operands.length) misuse(`"${positionals[operands.length]}" is one argument too many.`);
  const texts = (flag: string): string[] => (values[flag] ?? []) as string[];
  for (const [name, { optional }] of flags) if (!optional && texts(name).includes("")) misuse(`--${name} is empty.`);

  return {
    operands: positionals,
    text: (flag) => texts(flag).at(-1),
    texts,
    has: (flag) => flag in values,
    json(flag) {
      const text = texts(flag).at(-1);
      try {
        return text && JSON.parse(text);
      } catch {
        return misuse(`--${flag} is ${text}; it must be JSON.`);
      }
    },
    wholeNumber(flag, most = Number.MAX_SAFE_INTEGER) {
      const text = texts(flag).at(-1);
      if (text === undefined) return undefined;
      if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
      const range = most < Number.MAX_SAFE_INTEGER ? `from 0 to ${most}` : "from 0 up";
      return misuse(`--${flag} is "${text}"; it must be a whole number ${range}.`);
    },
  };
}

export function commandHelp(name: string, { operands, summary, flags }: Command): string {
  const rows = Object.entries({ ...flags, ...COMMON }).map(([flag, { value, optional, help }]) => [
    `--${flag}${optional ? ` [${value}]` : value ? ` <${value}>` : ""}`,
    help,
  ]);
  return `Usage: greenroom ${name} ${operands} [options]\n\n${summary}.\n\n${columns(rows)}`;
}

export function columns(rows: string[][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}
