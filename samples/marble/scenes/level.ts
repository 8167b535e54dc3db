import { crossfade, type Graphics, type Hasher, iris, keepPresses, Scene, Sounds } from "greenroom-engine";
import { PixiStage } from "greenroom-engine/pixi";
import { Vector3 } from "three";
import { COURSES, type Game, type Journey } from "../game.js";
import { progressOf } from "../progress.js";
import type { Run } from "../rules/run.js";
import { makeBlips } from "../view/blips.js";
import { Hud } from "../view/hud.js";
import { Islands } from "../view/islands.js";

/** One course. Its args say which, so each hands over to another instance of this class. */
export class Level extends Scene<Game, Journey> {
  override touchActions = ["moveX", "moveY", "jump", "pause"];
  run!: Run;
  private islands!: Islands;
  private hud!: Hud;
  private readonly controls = { x: 0, z: 0, jump: false };
  private readonly ahead = new Vector3();

  override async load(): Promise<void> {
    // The stages draw in the order in which they are first used.
    this.islands = await Islands.load(this, this.args.index);
    this.run = this.islands.run;
    const stage = this.use(PixiStage);
    await stage.ready;
    this.hud = stage.root.addChild(new Hud(this.run.score, this.islands.gemColor));

    const sounds = this.use(Sounds);
    const blips = makeBlips(sounds);
    this.run.onEvent = (what, node): void => {
      this.islands.show(what, node);
      sounds.play(blips[what], { rate: what === "gem" ? 1 + this.run.score.gems / 24 : 1 });
      if (what === "goal") this.moveOn();
    };
  }

  override activate(): void {
    const index = this.args.index + 1;
    keepPresses(this.input, ["pause"]);
    if (index < COURSES.length) this.scenes.preload("level", { args: { index, scores: [] } });
  }

  override fixedUpdate(step: number): void {
    const { controls, input } = this;
    controls.x = input.axis("moveX");
    controls.z = input.axis("moveY");
    controls.jump = input.pressed("jump");
    this.run.step(step, controls);
  }

  override update(dt: number): void {
    const { position, velocity } = this.run.marble;
    const ahead = this.ahead.set(velocity.x * 0.2, 0.6, velocity.z * 0.2 - 2.2).add(position);
    this.islands.focus.lerp(ahead.setY(Math.max(ahead.y, 0)), 1 - Math.exp(-4.5 * dt));
    this.islands.update(dt);
    this.hud.update(dt, this.age);
    if (this.input.pressed("pause") && !this.run.isOver) this.offerMenu();
  }

  /** The camera swoops in as the course begins. */
  override draw(_g: Graphics, blend: number): void {
    this.hud.place(this.app.display.safeArea);
    const far = Math.max(1 - this.age / 1.6, 0) ** 3;
    this.islands.pose(blend, far * 14, 8 + far * 9, 12.5 + far * 8);
  }

  override hashState(hasher: Hasher): void {
    const { marble, score, clock } = this.run;
    hasher.add(marble.position.toArray(), marble.velocity.toArray(), score, clock);
  }

  override describe(): string {
    const { title, gems, allGems, falls } = this.run.score;
    return `${title}: ${gems} of ${allGems} gems, ${falls} falls`;
  }

  private async offerMenu(): Promise<void> {
    const choice = await this.scenes.push("pause", { transition: crossfade({ duration: 0.15 }) });
    if (choice === "retry") this.restart({ transition: crossfade({ duration: 0.4 }) });
    if (choice === "quit") this.scenes.loadAndActivate("main", { transition: crossfade() });
  }

  /** The next course is loaded by now, and both are drawn live through the iris. */
  private moveOn(): void {
    const args = { index: this.args.index + 1, scores: [...this.args.scores, this.run.score] };
    const name = args.index < COURSES.length ? "level" : "finish";
    progressOf(this.app).update((progress) => {
      progress.journey = name === "level" ? args : undefined;
    });
    this.hud.celebrate(this.tweens);
    this.scenes.preload(name, { args });
    this.timers.after(2, () => this.scenes.loadAndActivate(name, { args, transition: iris({ duration: 1.1 }) }));
  }
}
