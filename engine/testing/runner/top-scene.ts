import type { Internals } from "../../app/application.js";

/** Hears the name of each scene that comes to the top of the stack, new or uncovered. Returns the way to stop. */
export function onTopScene({ director }: Internals, listener: (name: string) => void): () => void {
  const { events } = director.context;
  const stops = (["activate", "resume"] as const).map((hook) => events.on(hook, ({ name }) => listener(name)));
  return () => {
    for (const stop of stops) stop();
  };
}
