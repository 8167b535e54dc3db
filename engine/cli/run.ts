import { constants } from "node:os";
import yoctoSpinner from "yocto-spinner";
import { GreenroomError, messageOf } from "../core/error.js";
import { locateInNode } from "../testing/places/locate.js";
import { deepenStacks, stackOf } from "../testing/places/stacks.js";
import { lineOf, tellingFrames } from "../testing/places/trace.js";
import { ownPackage } from "../tooling/own-package.js";
import { type Command, columns, commandHelp, misuse, type Result, readInvocation } from "./command.js";
import { buildCommand } from "./commands/build.js";
import { devCommand } from "./commands/dev.js";
import { exploreCommand } from "./commands/explore.js";
import { inspectCommand } from "./commands/inspect.js";
import { newCommand } from "./commands/new.js";
import { playCommand } from "./commands/play.js";
import { replayCommand } from "./commands/replay.js";

const COMMANDS: Record<string, Command> = {
  new: newCommand,
  dev: devCommand,
  play: playCommand,
  replay: replayCommand,
  explore: exploreCommand,
  build: buildCommand,
  inspect: inspectCommand,
};

/** 128 plus the number of SIGPIPE, which Windows lacks. */
const BROKEN_PIPE = 141;

/** Runs the command line as the whole work of this process, which ends with it unless the command serves a page. */
export async function runCommandLine(args: string[]): Promise<void> {
  // A browser and its files are cleared away when the process exits, which a signal alone would skip.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  process.setSourceMapsEnabled(true);
  deepenStacks();
  // A reader such as `head` may leave early.
  process.stdout.on("error", ({ code }) => process.exit(code === "EPIPE" ? BROKEN_PIPE : 1));
  // What a game or a script logs must not spoil the JSON.
  if (args.includes("--json")) globalThis.console = new console.Console(process.stderr);
  const print = (text: string): void => void process.stdout.write(`${text}\n`);
  // What a script, or a game in Node, throws outside any call fails the command like the rest.
  const stray = new Promise((resolve) =>
    // Unless `explore` is listening too, which makes a fault of it and goes on to shrink that.
    process.on("uncaughtException", (thrown) => process.listenerCount("uncaughtException") > 1 || resolve(thrown)),
  );
  const failed = stray.then((thrown) => report(thrown, args, print, console.error));
  const code = await Promise.race([run(args, print, console.error), failed]);
  const exitCode = code === 0 && serves(args) ? await failed : code;
  // A game or a script may have left a timer running.
  process.stderr.write("", () => process.stdout.write("", () => process.exit(exitCode)));
}

/** Whether the command goes on after it has printed its result. */
function serves([name, ...rest]: string[]): boolean {
  return (name === "dev" || (name === "replay" && rest.includes("--watch"))) && !wantsHelp(rest);
}

function wantsHelp(options: string[]): boolean {
  return options.includes("--help") || options.includes("-h");
}

/** Returns the exit code. */
export async function run(
  args: string[],
  print: (text: string) => void,
  complain: (what: unknown) => void,
): Promise<number> {
  const [name, ...rest] = args;
  const wantsJson = rest.includes("--json");
  const spinner = process.stderr.isTTY ? yoctoSpinner({ handleSignals: false }) : undefined;
  // It hides the cursor while it turns.
  if (spinner) process.once("exit", () => spinner.stop());
  try {
    if (name === "--version" || name === "-v") print(ownPackage().manifest.version);
    else if (name === "--help" || name === "-h" || name === "help") print(overview());
    else if (!Object.hasOwn(COMMANDS, name)) misuse(name ? `There is no command "${name}".` : overview());
    else if (wantsHelp(rest)) print(commandHelp(name, COMMANDS[name]));
    else {
      const result = await COMMANDS[name].run(readInvocation(COMMANDS[name], rest), (status) => {
        if (spinner) spinner.start().text = status;
      });
      spinner?.stop();
      print(format(result, wantsJson));
    }
    return 0;
  } catch (thrown) {
    spinner?.stop();
    return report(thrown, args, print, complain);
  }
}

/** Tells of a failure, and returns the exit code. */
function report(
  thrown: unknown,
  [name, ...rest]: string[],
  print: (text: string) => void,
  complain: (what: unknown) => void,
): number {
  const { code = "FAILED", syscall } = Object(thrown) as { code?: string; syscall?: string };
  const message = messageOf(thrown);
  // A driver's error has the game's frames in its message. Any other, such as a script's, has its own in its stack.
  const told = locateInNode(message);
  const frames = told.length > 0 ? told : tellingFrames(stackOf(thrown), locateInNode);
  const trace = told.length > 0 ? "" : frames.map(lineOf).join("");
  if (rest.includes("--json")) {
    const place = frames[0] && { file: frames[0].file, line: frames[0].line, column: frames[0].column };
    print(JSON.stringify({ ok: false, error: { code, message: message + trace, ...place, ...detailsOf(thrown) } }));
  }
  if (code === "BAD_USAGE") {
    complain(name ? `${message} See "greenroom ${Object.hasOwn(COMMANDS, name) ? `${name} ` : ""}--help".` : message);
    return 2;
  }
  // Ours and the system's say all there is to say. Any other with no line of the user's is shown whole.
  if (thrown instanceof GreenroomError) complain(`${code}: ${message}${trace}`);
  else complain(syscall ? message + trace : trace ? `${thrown}${trace}` : thrown);
  return 1;
}

function format({ json, isDocument, text, diagnostics }: Result, wantsJson: boolean): string {
  if (!wantsJson) return [...(diagnostics ?? []).map((it) => it.text), text].join("\n");
  return JSON.stringify(isDocument ? json : { ok: true, ...json, diagnostics: diagnostics?.map((it) => it.json) });
}

function overview(): string {
  const rows = Object.entries(COMMANDS).map(([name, { operands, summary }]) => [`${name} ${operands}`, summary]);
  return `Usage: greenroom <command> [options]

${columns(rows)}

The entry is a module that default-exports createGame(options), or a .gluj. By default it is main.ts or src/main.ts.
"greenroom <command> --help" lists a command's options. Exit codes: 0 success, 1 failure, 2 wrong usage.`;
}

/** Where a replay went wrong, or what exploring found. */
function detailsOf(thrown: unknown): object {
  if (!(thrown instanceof GreenroomError && /^(REPLAY_MISMATCH|FAULT_FOUND)$/.test(thrown.code))) return {};
  const { recording, ...details } = Object(thrown.cause);
  return { ...details, recordedFrames: recording?.frames };
}
