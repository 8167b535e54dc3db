import { GreenroomError, messageOf } from "../../core/error.js";
import { Random } from "../../core/random.js";
import { checkFrames } from "../driver.js";
import { checkRecordingFile, writeRecording } from "../node.js";
import type { Settings } from "../protocol.js";
import { Arena, type Ground } from "./arena.js";
import { type Case, type Evidence, isSameFault, reduce } from "./case.js";
import { describeMove } from "./move.js";
import { Search } from "./search.js";
import type { Exploration, ExploreOptions, Finding } from "./types.js";

/** Twenty minutes at 60 steps a second. */
export const DEFAULT_FRAMES = 72_000;
/** The most moves that a message lists, counted from the end. */
const MOST_LISTED = 30;
/** How often a replay that has differed is recorded and tried anew before the game's modules are blamed. */
const MISMATCH_TRIES = 4;

/** Explores the game of `ground`, and closes what it has opened there. */
export async function exploreIn(
  ground: Ground,
  options: ExploreOptions & Omit<Settings, "record">,
): Promise<Exploration> {
  const { frames = DEFAULT_FRAMES, seed = 1, record: file, scene, args, stack, onProgress } = options;
  checkFrames(frames);
  const arena = new Arena(ground, { scene, args, stack });
  const search = new Search(arena, new Random(seed), frames);
  if (file !== undefined) await checkRecordingFile(file);

  const sumUp = (): Exploration => {
    const reached = [...arena.reached];
    const unreached = [...search.scenes].filter((name) => !arena.reached.has(name));
    const { seconds, runs } = search;
    return { seed, frames: search.frames, seconds, runs, reached, unreached, warnings: arena.warnings ?? [] };
  };
  try {
    while (!search.isOver) {
      const found = await search.next();
      const sofar = sumUp();
      onProgress?.(sofar);
      if (!found) continue;
      // A wrong name to start with is no finding, and must not replace the recording of one.
      if (found.first.message.startsWith("UNKNOWN_SCENE: start()"))
        throw new GreenroomError("GAME_FAILED", found.first.message);
      const onBest = ({ frames: shortest }: Evidence): void => onProgress?.({ ...sofar, shortest });
      let evidence: Evidence | undefined;
      for (let tries = found.kind === "mismatch" ? MISMATCH_TRIES : 1; tries > 0; tries--) {
        evidence ??= await reduce(arena, found, onBest);
      }
      if (!evidence && (await isOfSharedModules(arena, found))) arena.isolates = true;
      else throw await report(ground, found.kind, evidence ?? found.first, sofar, file);
    }
    return sumUp();
  } finally {
    await arena.close();
  }
}

/** Whether a fault that no fresh load shows comes from what earlier runs left in the modules, and not from chance. */
async function isOfSharedModules(arena: Arena, { kind, first, trial }: Case): Promise<boolean> {
  return arena.ground.reloads && !arena.isolates && (kind === "mismatch" || !!(await trial(first.moves)));
}

async function report(
  ground: Ground,
  kind: Finding["kind"],
  { message, moves, stacks, recording, thrown }: Evidence,
  exploration: Exploration,
  file: string | URL | undefined,
): Promise<GreenroomError> {
  // A wrong name for the first scene is no fault of the game, and must not replace the recording of one.
  if (!recording || message.startsWith("UNKNOWN_SCENE: start()"))
    return new GreenroomError("GAME_FAILED", message, thrown);
  // A replay takes the time to find where a leak was made, and what a mismatch comes from.
  const replayed = await ground.replay(recording).then(() => undefined, messageOf);
  const repeats = replayed !== undefined && (kind === "leak" || kind === "mismatch" || isSameFault(replayed, message));
  const fault = repeats ? replayed : message;
  const steps = moves.map((move, at) => `${stacks[at] || "(no scene)"}: ${describeMove(move)}`);
  const path = file === undefined ? undefined : await writeRecording(file, recording).then(() => `${file}`);
  const finding: Finding = { ...exploration, kind, fault, moves: steps, recording, repeats, path };
  const lines = [
    fault,
    "",
    `It shows after ${recording.frames} frames${steps.length > 0 ? ", with these moves:" : ", with no input."}`,
    ...(steps.length > MOST_LISTED ? [`  (${steps.length - MOST_LISTED} moves before these)`] : []),
    ...steps.slice(-MOST_LISTED).map((step) => `  ${step}`),
    ...(kind === "stuck" ? ["  and then nothing helps"] : []),
    ...(repeats
      ? []
      : ["A replay did not show it again. It depends on what no recording holds, such as Math.random or real time."]),
    ...(path ? [`Wrote ${path}`] : []),
  ];
  return new GreenroomError("FAULT_FOUND", lines.join("\n"), finding);
}
