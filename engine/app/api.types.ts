// Compile-time tests: each line under @ts-expect-error must fail to compile, and every other line must compile.
import {
  Application,
  type AppOptions,
  type PipelineSource,
  Scene,
  type SceneManager,
  type ServiceHost,
} from "../index.js";

interface Game {
  main: Title;
  level: Level;
  confirm: Confirm;
  pair: Pair;
  maybe: Maybe;
  [name: `bonus-${string}`]: Level;
}

class Title extends Scene<Game> {
  override async activate(): Promise<void> {
    const answer: boolean | undefined = await this.scenes.push("confirm", { args: { question: "Sure?" } });
    // @ts-expect-error the result is no string
    const wrong: string | undefined = await this.scenes.push("confirm", { args: { question: `${answer}` } });
    // @ts-expect-error it has no result
    this.close(wrong ?? "");
    this.close();
    this.use(Score).points++;
    this.app.use(Score).points++;
    this.use(SceneOnly);
    // @ts-expect-error that service needs a scene
    this.app.use(SceneOnly);
  }
}

class Level extends Scene<Game, { index: number }> {
  lives = 3;

  override update(): void {
    const index: number = this.getLoadArg("index");
    this.scenes.preload("level", { args: { index: this.args.index + 1 } });
    this.restart({ args: { index } });
    // @ts-expect-error wrong args
    this.restart({ args: { index: "2" } });
    // @ts-expect-error no such key
    this.getLoadArg("size");
  }
}

class Confirm extends Scene<Game, { question: string }, boolean> {
  override update(): void {
    this.close(true);
    // @ts-expect-error wrong result
    this.close("yes");
    // @ts-expect-error missing result
    this.close();
  }
}

class Pair extends Scene<Game, [number, string]> {
  override load(): string {
    // @ts-expect-error the first is a number
    const first: string = this.getLoadArg(0);
    return first + this.getLoadArg(1).toUpperCase();
  }
}

class Maybe extends Scene<Game, { seed: number } | undefined> {}

class Score {
  points = 0;
  constructor(host: ServiceHost) {
    host.timers.every(1, () => host.app.width);
  }
}

class SceneOnly {
  constructor(scene: Scene) {
    scene.pause();
  }
}

export function typed(options: AppOptions, number: number): SceneManager<Game> {
  const app = new Application<Game>({ width: 640, ...options });
  const { scenes } = app;
  scenes
    .register("main", Title, { preload: true })
    .register("level", { create: () => new Level() }, { loadKey: (args) => args.index })
    .register("confirm", { import: async () => ({ default: Confirm }) })
    .register(`bonus-${number}`, Level);
  // @ts-expect-error unknown name
  scenes.register("shop", Title);
  // @ts-expect-error wrong class for the name
  scenes.register("level", Title);
  // @ts-expect-error wrong class for the name, although it has all that a Title has
  scenes.register("pair", Maybe);
  // @ts-expect-error a scene that needs args cannot be preloaded at start
  scenes.register("level", Level, { preload: true });

  scenes.loadAndActivate("main");
  scenes.loadAndActivate("maybe");
  scenes.loadAndActivate("maybe", { args: { seed: 1 }, loading: "main" });
  scenes.loadAndActivate(`bonus-${number}`, { args: { index: 1 }, behaviour: "unload-first" });
  scenes.replace("pair", { args: [1, "a"] });
  scenes.loadAndActivate("main", {
    transition: { duration: 1, prepare: (gpu) => gpu.pass({ fragment: "" }), draw: ({ prepared }) => prepared.draw() },
  });
  // @ts-expect-error unknown name
  scenes.loadAndActivate("shop");
  // @ts-expect-error missing options
  scenes.loadAndActivate("level");
  // @ts-expect-error missing args
  scenes.push("level", {});
  // @ts-expect-error wrong args
  scenes.preload("level", { args: { index: "1" } });
  // @ts-expect-error it takes no args
  scenes.loadAndActivate("main", { args: { index: 1 } });
  // @ts-expect-error unknown behaviour
  scenes.loadAndActivate("main", { behaviour: "unload-never" });
  // @ts-expect-error a push unloads nothing
  scenes.push("main", { behaviour: "unload-first" });
  // @ts-expect-error one of the two needs args
  scenes.loadAndActivate(number > 0 ? "main" : "level");

  scenes.get("level")?.lives.toFixed();
  // @ts-expect-error a Title has no lives
  scenes.get("main")?.lives;
  scenes.on("activate", ({ scene }) => scene.name);
  scenes.on("activate", ({ name, scene }) => name === "level" && scene.lives);
  // @ts-expect-error only a Level has lives
  scenes.on("activate", ({ scene }) => scene.lives);

  app.start();
  app.start({ scene: "maybe" });
  app.start({ scene: "level", args: { index: 1 } });
  // @ts-expect-error missing args
  app.start({ scene: "level" });
  // @ts-expect-error unknown name
  app.start({ scene: "shop" });
  return scenes;
}

export async function untyped(): Promise<number> {
  class Loose extends Scene {
    override update(): void {
      this.close(this.args.anything + this.getLoadArg(0));
      this.scenes.loadAndActivate("anywhere", { args: [1] });
    }
  }
  const app = new Application();
  app.scenes.register("any", Loose, { preload: true, loadKey: (args) => args.index }).register("typed", Level);
  await app.start();
  await app.start({ scene: "any", args: 1 });
  return app.scenes.push("any");
}

export const anyApplication: Application = new Application<Game>();
export const anyScene: Scene = new Level();

export const source: PipelineSource = {
  draw({ g }): void {
    g.rect(0, 0, 1, 1, "red");
    // @ts-expect-error it is Graphics, not any
    g.rectangle();
  },
};
