import type { Application, InstrumentedOptions } from "../../app/application.js";
import type { Beginning } from "../../app/beginning.js";
import type { AppOptions } from "../../app/options.js";
import { Flight } from "../flight/flight.js";
import type { Recording } from "../recording/recording.js";
import type { CreateGame } from "../types.js";
import { storable } from "./recorder.js";
import { invalidGame } from "./rig.js";

export async function startLive(
  createGame: CreateGame,
  { scene, args, stack, ...options }: AppOptions & Beginning,
): Promise<{ app: Application; recording(): Promise<Recording> }> {
  const beginning = storable({ scene, args, stack });
  const instrumented: InstrumentedOptions = {
    ...options,
    instrument: (parts) => Flight.begin(parts).hashEveryStep(),
  };
  const app = typeof createGame === "function" ? await createGame(instrumented) : undefined;
  // After a hot reload this is the running application, with the flight that it had.
  const flight = typeof app?.use === "function" ? Flight.of(app) : undefined;
  if (!app || !flight) throw invalidGame();
  app.start(beginning as never);
  return { app, recording: () => flight.take() };
}
