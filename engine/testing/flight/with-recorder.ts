import type { Application, InstrumentedOptions, Internals } from "../../app/application.js";
import type { AppOptions } from "../../app/options.js";
import type { GreenroomError } from "../../core/error.js";
import { checkPositive, refuse } from "../../core/validate.js";
import type { Recording } from "../recording/recording.js";
import { Flight } from "./flight.js";
import { maskTyping } from "./mask.js";

/** The options of `withRecorder`. */
export interface RecorderOptions {
  /** Is given the recording just after the first error of each code. */
  onError?: (recording: Recording, error: GreenroomError) => unknown;
  /** The bytes of memory at which recording stops. Default 32 MiB. */
  limit?: number;
  /** Keeps what players type into text fields, and all that saves hold. By default that is masked. */
  typedText?: boolean;
  /** The names of the slots that hold nothing typed, and so need no masking. */
  publicSaves?: readonly string[];
}

/** A service of the application: how its game takes a recording. */
class Outlet {
  take: (() => Promise<Recording>) | undefined;
}

/** Makes each application of `createGame` record itself as it is played. Under tests and replays it does nothing. */
export function withRecorder<Create extends (options: AppOptions) => unknown>(
  createGame: Create,
  options: RecorderOptions = {},
): Create {
  const { limit, publicSaves = [] } = options;
  if (typeof createGame !== "function") refuse("What withRecorder is given", createGame, "the function createGame");
  if (limit !== undefined) checkPositive("The limit of a recorder", limit);
  if (!Array.isArray(publicSaves)) refuse("The publicSaves", publicSaves, "a list of the names of slots");
  const instrument = (parts: Internals): void => begin(parts, options);
  // A driver's own `instrument` takes the place of this one.
  return ((given) => createGame({ instrument, ...given } as InstrumentedOptions)) as Create;
}

/** The recording so far of a game made by `withRecorder`, or undefined where there is none, as in a test or a replay. */
export async function takeRecording<Game>(app: Application<Game>): Promise<Recording | undefined> {
  return app.use(Outlet).take?.();
}

function begin(parts: Internals, { onError, limit, typedText, publicSaves = [] }: RecorderOptions): void {
  const flight = Flight.begin(parts, limit);
  const take = async (): Promise<Recording> => {
    const recording = await flight.take();
    if (typedText === true) return recording;
    const scenes = parts.director.registry.all.map(({ name }) => name);
    return maskTyping(recording, { typingEdges: flight.typing.edges, scenes, initials: flight.initials, publicSaves });
  };
  parts.app.use(Outlet).take = take;

  const told = new Set<string>();
  flight.onError = (error): void => {
    if (!onError || told.has(error.code)) return;
    told.add(error.code);
    // As an error of the game, a report that failed would ask for another.
    take()
      .then((recording) => onError(recording, error))
      .catch((thrown) => console.error(thrown));
  };
}
