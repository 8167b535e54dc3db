import type { Untyped } from "../../app/host.js";
import { type GameSource, replay } from "../boot.js";
import { linkerInNode } from "../node.js";
import { Remote } from "../remote.js";
import type { FirstScene, NodeOptions } from "../types.js";
import { exploreIn } from "./explore-in.js";
import type { Exploration, ExploreOptions } from "./types.js";

/**
 * Plays a game by itself in this process, and resolves to what it reached. At an error, a leak, a dead end or a replay
 * that differs it rejects with `FAULT_FOUND`, whose `cause` is a {@link Finding} with the shortest run that shows it.
 */
export async function explore<Game = Untyped>(
  game: GameSource<Game>,
  options?: ExploreOptions & NodeOptions & FirstScene<NoInfer<Game>>,
): Promise<Exploration> {
  const given = (options ?? {}) as ExploreOptions & NodeOptions;
  const place = { assets: given.assets, options: given.options };
  const link = await linkerInNode(game, place);
  let loads = 0;
  const open = async (): Promise<Remote> => {
    const remote = new Remote(await link(), async () => {});
    // Only the first load of an entry has a source map, and without one a stack would be blamed on the caller.
    return loads++ === 0 ? remote : Object.assign(remote, { locate: () => [] });
  };
  return exploreIn(
    {
      open,
      replay: (recording) => replay(game, recording, place),
      reloads: typeof game !== "function",
    },
    given,
  );
}
