import type { Application } from "../../app/application.js";
import type { Beginning } from "../../app/beginning.js";
import { GreenroomError, messageOf } from "../../core/error.js";
import { memoryStorage } from "../../saves/memory-storage.js";
import { SaveStore } from "../../saves/save-store.js";
import type { EntityData } from "../entities.js";
import { Agent, scratchStorage } from "../explore/agent/agent.js";
import { Lookout } from "../explore/agent/lookout.js";
import type { Move } from "../explore/move.js";
import type { Glance, Sight } from "../explore/sight.js";
import { deepenStacks, stackOf } from "../places/stacks.js";
import type { Fault, Link, Origin, Reply, Settings, Venue, Verbs } from "../protocol.js";
import type { Recording } from "../recording/recording.js";
import type { Census, CreateGame, ReplayResult } from "../types.js";
import { isCutLoad } from "./cut-load.js";
import { Faults } from "./faults.js";
import { HashLog } from "./hash-log.js";
import { describeScene, listEntities, takeCensus, typeText } from "./inspect.js";
import { drawLazily } from "./lazy-drawing.js";
import { OriginWatch } from "./origins.js";
import { LoadPacer } from "./pace-loads.js";
import { Player } from "./player.js";
import { Recorder, storable } from "./recorder.js";
import { Rig } from "./rig.js";

/** The frames that the first scene's `load()` may wait for. */
const LONGEST_START = 1200;
/** Real seconds that code given to `evaluate` may wait while no frame passes. */
const LONGEST_STANDSTILL = 30;

/** Makes the runner of one game, and returns the way to it. */
export function linkTo(createGame: CreateGame, venue: Venue): Link {
  let runner = new Runner(createGame, venue);
  return async (verb, args) => {
    if (verb === "renew") {
      runner = new Runner(createGame, venue);
      return { activated: [], faults: [] };
    }
    const verbs: Verbs = runner;
    const outcome: Partial<Reply> = {};
    const restoreStacks = deepenStacks();
    try {
      outcome.answer = await Reflect.apply(verbs[verb], verbs, args);
    } catch (thrown) {
      outcome.thrown = thrown ?? new Error(`${thrown} was thrown`);
      outcome.stack = stackOf(thrown);
    }
    await venue.afterVerb?.();
    restoreStacks();
    return { ...outcome, activated: runner.activated.splice(0), ...runner.faults.take() };
  };
}

/** The one implementation of the verbs, for Node and for a page. */
class Runner implements Verbs {
  readonly activated: string[] = [];
  readonly faults = new Faults();
  readonly #createGame: CreateGame;
  readonly #venue: Venue;
  readonly #rig = new Rig();
  readonly #loads: LoadPacer;
  #recorder: Recorder | undefined;
  #player: Player | undefined;
  #origins: OriginWatch | undefined;
  #marked: Origin[] = [];
  #agent: Agent | undefined;
  /** Gives the faults that the recording being replayed is suspected of. */
  #verdict: (() => Fault[]) | undefined;
  #stopStrays: (() => void) | undefined;
  #draw: ((again?: boolean) => void) | undefined;

  constructor(createGame: CreateGame, venue: Venue) {
    this.#createGame = createGame;
    this.#venue = venue;
    this.#loads = new LoadPacer(this.#rig, venue.nextTask);
    this.#rig.onError = (error): void => this.faults.hear(error);
  }

  async boot(settings: Settings): Promise<void> {
    const { seed = 1, scene, args, stack, record, loadFrames = 0, expectErrors = [], drawEvery } = settings;
    const rig = this.#rig;
    for (const code of expectErrors) this.faults.expect(code);
    if (record) this.#recorder = new Recorder(rig, new HashLog(settings.hashEvery ?? 1, Infinity));
    const beginning = record && storable({ scene, args, stack });
    if (settings.explores) this.#hearStrays();
    this.#loads.patience = settings.patience ?? this.#loads.patience;
    this.#loads.keepUp();
    await this.#create(seed, drawEvery, settings.explores);
    await this.#loads.finish();
    if (settings.explores) {
      const helm = { frame: (seconds: number) => this.#frame(seconds), hasFailed: () => this.faults.any };
      this.#agent = new Agent(rig, new Lookout(rig, this.#venue.countLive), helm);
    }

    let hasStarted = false;
    if (beginning) this.#recorder?.markStart(beginning);
    this.#start(settings).then(() => (hasStarted = true));
    if (!(await this.stepUntil(() => hasStarted, LONGEST_START)) && !this.faults.any) {
      throw new GreenroomError("WAIT_TIMED_OUT", `The first scene had not loaded after ${LONGEST_START} frames.`);
    }
    this.#loads.loadFrames = loadFrames;
  }

  async stepFrames(count: number, seconds: number | undefined): Promise<void> {
    await this.#loads.finish();
    for (let frame = 0; frame < count && !this.faults.any; frame++) await this.#frame(seconds);
  }

  async stepUntil(test: (app: Application, name?: string) => unknown, count: number, name?: string): Promise<boolean> {
    await this.#loads.finish();
    for (let frame = 0; !(await test(this.#rig.app, name)); frame++) {
      if (frame >= count || this.faults.any) return false;
      await this.#frame(undefined);
    }
    return true;
  }

  async runCode(code: (app: Application, ...args: never[]) => unknown, ...args: unknown[]): Promise<unknown> {
    await this.#loads.finish();
    const answer = await this.#unlessStuck(code(this.#rig.app, ...(args as never[])));
    await this.#loads.finish();
    return answer;
  }

  async describeScene(name: string | undefined): Promise<string> {
    await this.#loads.finish();
    return describeScene(this.#rig.app, name);
  }

  async listEntities(): Promise<EntityData[]> {
    await this.#loads.finish();
    return listEntities(this.#rig.parts);
  }

  async takeCensus(): Promise<Census> {
    await this.#loads.finish();
    await this.#loads.readAhead();
    // Drawing makes GPU objects, so two counts compare only if both follow a picture.
    this.drawLatest();
    return { ...takeCensus(this.#rig), ...this.#venue.countLive?.() };
  }

  watchOrigins(isOn: boolean): void {
    this.#origins?.stop();
    this.#marked = [];
    this.#origins = isOn ? new OriginWatch() : undefined;
  }

  markOrigins(): void {
    this.#marked = this.#liveOrigins();
  }

  listOrigins(atMark?: boolean): Origin[] {
    return (atMark ? this.#marked : this.#liveOrigins()).map(({ kind, stack }) => ({ kind, stack }));
  }

  async takeHashes(): Promise<Record<string, string>> {
    await this.#loads.finish();
    return this.#rig.hashes();
  }

  takeRecording(): Recording {
    if (this.#recorder) return this.#recorder.take();
    throw new GreenroomError("NOT_RECORDING", "This game is not being recorded. Start it with { record: true }.");
  }

  typeText(text: string): void {
    typeText(this.#rig.parts, text);
  }

  allowError(code: string): void {
    this.faults.expect(code);
  }

  drawLatest(again?: boolean): void {
    this.#draw?.(again);
  }

  async showLatest(): Promise<void> {
    this.drawLatest();
    await this.#venue.confirmPicture?.(() => this.drawLatest(true));
  }

  makeMove(move: Move): Promise<Glance> {
    return (this.#agent as Agent).make(move);
  }

  lookAround(): Sight {
    return (this.#agent as Agent).look();
  }

  cueReplay(recording: Recording, timeout: number, drawEvery: number | undefined): void {
    const { suspect } = recording;
    const start = async (): Promise<void> => {
      await created;
      if (suspect === "leak" || suspect === "stuck") {
        const lookout = new Lookout(this.#rig, this.#venue.countLive);
        this.watchOrigins(suspect === "leak");
        this.#verdict = (): Fault[] => lookout.verdict(suspect, this.listOrigins());
      }
      this.#start(recording);
    };
    const hand = { nextTask: this.#venue.nextTask, start, hasFailed: () => this.faults.any };
    if (suspect) this.#hearStrays();
    else this.faults.tolerated = recording.errors;
    this.#player = new Player(this.#rig, recording, hand, timeout);
    const created = this.#create(recording.seed, drawEvery);
    created.catch(() => {});
  }

  async playFrames(count: number): Promise<Omit<ReplayResult, "visited"> | undefined> {
    const player = this.#player;
    if (!(await player?.play(count)) || !player) return undefined;
    for (const fault of this.#verdict?.() ?? []) this.faults.add(fault);
    const { seconds, verifier, errors } = player;
    const hashes = this.#rig.hashes();
    const { steps, warnings } = verifier;
    return { frames: this.#rig.wakes.frame, steps, seconds, hashes, errors: errors.all, warnings };
  }

  async shutDown(): Promise<void> {
    this.watchOrigins(false);
    try {
      if (!this.#rig.made) return;
      await this.showLatest();
      this.#rig.app.dispose();
      this.faults.close(await this.takeCensus(), this.listOrigins());
    } finally {
      this.#stopStrays?.();
    }
  }

  /** Makes a fault of what would otherwise end the process. */
  #hearStrays(): void {
    this.#stopStrays = this.#venue.hearStrays?.((thrown) => {
      if (!isCutLoad(thrown)) this.faults.add({ text: `Uncaught: ${messageOf(thrown)}`, stack: stackOf(thrown) });
    });
  }

  #liveOrigins(): Origin[] {
    return [...(this.#origins?.list() ?? []), ...(this.#venue.listOrigins?.() ?? [])];
  }

  #create(seed: number | string, drawEvery: number | undefined, sparesSaves = false): Promise<void> {
    this.#rig.onParts = (parts): void => {
      parts.director.context.seams.hasEarlyTiming = this.#player?.version === 1;
      parts.app.scenes.on("activate", ({ name }) => this.activated.push(name));
      const saves = parts.app.use(SaveStore);
      if (!saves.isGiven) saves.storage = memoryStorage();
      else if (sparesSaves) saves.storage = scratchStorage(saves.storage);
      if (drawEvery !== undefined) this.#draw = drawLazily(parts, drawEvery);
      this.faults.traceAssets(parts.systems.assets);
      this.#venue.onMade?.(this.#rig, (fault) => this.faults.add(fault));
    };
    return this.#rig.create(this.#createGame, { ...this.#venue.appOptions, seed, loop: "manual" });
  }

  /** A failure to start is an error event too. */
  #start({ scene, args, stack }: Beginning): Promise<unknown> {
    return this.#rig.app.start({ scene, args, stack } as never).catch(() => {});
  }

  #frame(seconds: number | undefined): Promise<void> {
    this.#rig.app.step(seconds);
    return this.#loads.finish();
  }

  /** A promise of a scene change or a timer would otherwise hang the test, since nobody steps the game meanwhile. */
  #unlessStuck(work: unknown): Promise<unknown> {
    const { wakes } = this.#rig;
    let timer: ReturnType<typeof setTimeout>;
    const watchdog = new Promise((_, reject) => {
      const watch = (frame: number): void => {
        timer = setTimeout(
          () => (wakes.frame > frame ? watch(wakes.frame) : reject(stuck())),
          LONGEST_STANDSTILL * 1000,
        );
      };
      watch(wakes.frame);
    });
    return Promise.race([work, watchdog]).finally(() => clearTimeout(timer));
  }
}

function stuck(): GreenroomError {
  const cause = `The code given to evaluate() has waited ${LONGEST_STANDSTILL} s, and no frame passes meanwhile.`;
  const fix = "If it returns a promise of the engine's, put `void` before that and step the game.";
  return new GreenroomError("WAIT_TIMED_OUT", `${cause} ${fix}`);
}
