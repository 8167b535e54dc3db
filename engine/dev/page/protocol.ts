import type { Evaluate } from "./class-members.js";

/** What the server tells a page, when it connects and after each save. */
export interface News {
  /** Changes whenever the code or a file does. */
  readonly stamp: string;
  /** Why the code does not build, if it does not. */
  readonly error: string | undefined;
  /** For each served file that has changed, by its path from the page's folder, a value that is new each time. */
  readonly files: Record<string, number>;
  /** The text of each imported shader, by its path. */
  readonly shaders: Record<string, string>;
  /** The CSS that the code imports. */
  readonly styles: string;
  /** The hosts and hosted libraries that the code takes from the page, by specifier. */
  readonly hosted: readonly string[];
}

/** What a build of the game is given. */
export interface Loan {
  /** The engine's entry points, by specifier. They are loaded once, and serve every build. */
  readonly modules: Record<string, object>;
  readonly isFirst: boolean;
  /** Set by the build. */
  evaluate?: Evaluate;
}

/** Evaluates one build of the game, and so calls `createGame` and `start`. */
export type GameScript = (loan: Loan) => Promise<void>;

/** The source of an {@link Evaluate} for the scope in which it is put. */
export const EVALUATE = "function () { return eval(arguments[0]); }";
/** The key under which the Vite plugin gives a class its {@link Evaluate}. */
export const SCOPE = "greenroom.scope";

/** What the two sides of the Vite plugin tell each other. */
export const VITE_EVENTS = {
  /** From a page that has a game. */
  connected: "greenroom:connected",
  /** From the server, with the path of a file that a page has fetched. */
  saved: "greenroom:saved",
} as const;
