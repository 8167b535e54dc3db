import { isOutage } from "../assets/requests.js";
import { GreenroomError } from "../core/error.js";
import { onRejection } from "../core/rejection.js";
import type { GlueDiagnostic } from "./model.js";

const MOST_DIAGNOSTICS = 2000;

/** What becomes of diagnostics, beyond being listed. */
export interface DiagnosticOptions {
  /** Throws `GLUE_STRICT` at the first diagnostic, or with `"errors"` at the first that is no warning. */
  strict?: boolean | "errors";
  /** Hears each once. Default: `console.warn`. False is silent. */
  log?: false | ((diagnostic: GlueDiagnostic) => void);
}

/** What a diagnostic is about: an element, or with no name, the project. */
export interface Subject {
  readonly file: string;
  readonly name?: string;
}

/** One line: `warning Screens/Menu.glsj (Screens\Menu): …`. */
export function formatDiagnostic({ severity, file, element, cause }: GlueDiagnostic): string {
  return `${severity} ${file}${element ? ` (${element})` : ""}: ${cause}`.replace(/\p{Cc}/gu, " ");
}

/** The diagnostics of one reading of a project. A repeated one is listed once. */
export class Diagnostics {
  /** Seam: a development page hears each error of any reading as a line, and may throw as strict mode does. */
  static onError: ((line: string) => void) | undefined;

  readonly all: GlueDiagnostic[] = [];
  hasErrors = false;
  readonly #options: DiagnosticOptions;
  readonly #seen = new Set<string>();

  constructor(options: DiagnosticOptions) {
    this.#options = options;
  }

  warn(subject: Subject, cause: string): void {
    this.#add({ severity: "warning", file: subject.file, element: subject.name ?? null, cause });
  }

  error(subject: Subject, cause: string): void {
    this.hasErrors = true;
    this.#add({ severity: "error", file: subject.file, element: subject.name ?? null, cause });
  }

  #add(diagnostic: GlueDiagnostic): void {
    const { strict, log = (it): void => console.warn(`Glue ${formatDiagnostic(it)}`) } = this.#options;
    const line = formatDiagnostic(diagnostic);
    if (diagnostic.severity === "error") Diagnostics.onError?.(line);
    if (!this.#seen.has(line) && this.all.length <= MOST_DIAGNOSTICS) {
      const cause = `There are over ${MOST_DIAGNOSTICS} diagnostics. The rest are not listed.`;
      const listed = this.all.length < MOST_DIAGNOSTICS ? diagnostic : { ...diagnostic, cause };
      this.#seen.add(line);
      this.all.push(listed);
      // A project belongs to no application, so there is no error event to send.
      if (log) onRejection(log(listed), console.error);
    }
    if (strict === true || (strict === "errors" && diagnostic.severity === "error")) {
      throw new GreenroomError("GLUE_STRICT", `Glue, in strict mode, stopped at: ${line}`, diagnostic);
    }
  }
}

/** Lets the failures pass that must not become diagnostics. */
export function rethrowIfFatal(thrown: unknown): void {
  if (thrown instanceof GreenroomError && /^(GLUE_STRICT|CANCELLED)$/.test(thrown.code)) throw thrown;
  if (isOutage(thrown)) throw thrown;
}
