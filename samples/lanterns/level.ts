import {
  bloom,
  fade,
  type Graphics,
  type Hasher,
  keepPresses,
  Saves,
  Scene,
  type Slot,
  toneMap,
} from "greenroom-engine";
import { type Hint, hintFor } from "../shared/hints.js";
import type { Pause } from "../shared/pause.js";
import { drawHint, drawHud, FLAMES } from "./hud.js";
import { deferredRenderer, INSTANCE } from "./renderer.js";
import { type Lantern, Ruin } from "./ruin.js";
import { stonesOf } from "./scenery.js";

export interface Game {
  main: Level;
  pause: Pause;
}

/** The least that shows is a square. A wide screen sees more to the sides, and an upright phone above and below. */
export const SIDE = 540;

const NIGHTS = [
  { name: "The Moon Court", moon: [0.16, 0.26, 0.58], mist: [0.008, 0.015, 0.045] },
  { name: "The Ember Steps", moon: [0.6, 0.22, 0.12], mist: [0.022, 0.01, 0.04] },
  { name: "The Drowned Hall", moon: [0.12, 0.34, 0.36], mist: [0.004, 0.02, 0.03] },
];
const HOW_TO_STEER: Hint = {
  keyboard: "Steer the wisp with the arrow keys.",
  gamepad: "Steer the wisp with the stick.",
  touch: "Steer the wisp with the on-screen stick.",
  mouse: "Hold the button to one side of the middle to steer.",
};
const SWARM = 10; // Lights to a lantern or to the wisp: itself, and its sparks.

export class Level extends Scene<Game, { night: number } | undefined> {
  override touchActions = ["moveX", "moveY", "pause"];
  ruin!: Ruin;
  night = 0;
  private progress!: Slot<{ night: number }>;
  private renderer!: ReturnType<typeof deferredRenderer>;
  private lights!: Float32Array;
  /** The wisp as a lantern, between its last two places. */
  private readonly glow: Lantern = { x: 0, z: 0, fuel: 0.36 };

  override load(): void {
    this.progress = this.use(Saves).slot("lanterns/progress", { initial: { night: 0 } });
    this.night = this.args?.night ?? this.progress.value.night;
    this.ruin = new Ruin(this.random, Math.min(7 + 2 * this.night, 17));
    this.lights = new Float32Array((this.ruin.lanterns.length + 1) * SWARM * INSTANCE);
    const { moon, mist } = NIGHTS[this.night % NIGHTS.length];
    const meshes = { ...stonesOf(this.ruin, this.random.fork("stones")), lights: this.lights };
    this.renderer = deferredRenderer(this.gpu, meshes, moon, mist);
    const { effects } = this.createPipeline({ priority: 1, draw: this.renderer.draw });
    effects.add(bloom({ threshold: 0.9, intensity: 0.8, radius: 12 }));
    effects.add(toneMap({ curve: "filmic", linear: true }));
  }

  override activate(): void {
    keepPresses(this.input, ["pause"]);
    // After starting over, a night that was preloaded will not be played.
    this.scenes.unload("main");
    this.progress.update((progress) => Object.assign(progress, { night: this.night }));
  }

  override fixedUpdate(step: number): void {
    const { input, ruin } = this;
    const { down, x, y } = input.pointer;
    const { isWon } = ruin;
    if (input.pressed("pause") && !this.scenes.isChanging) this.offerMenu();
    if (down) ruin.step(step, (x - SIDE / 2) / 120, (y - SIDE / 2) / 120);
    else ruin.step(step, input.axis("moveX"), input.axis("moveY"));
    if (ruin.isWon && !isWon) this.moveOn();
  }

  private async offerMenu(): Promise<void> {
    const choice = await this.scenes.push("pause", { args: { quit: "Start over" } });
    if (choice === "quit") this.restart({ args: { night: 0 }, transition: fade() });
  }

  private moveOn(): void {
    const { ruin } = this;
    const args = { night: this.night + 1 };
    this.scenes.preload("main", { args });
    this.timers.after(1, () => {
      this.scenes.loadAndActivate("main", { args, transition: this.renderer.ripple([ruin.wisp.x, 0, ruin.wisp.z]) });
    });
  }

  override draw(_: Graphics, blend: number): void {
    const { wisp, lanterns } = this.ruin;
    const { focus } = this.renderer;
    const { glow } = this;
    glow.x = wisp.x + (wisp.vx * (blend - 1)) / 60;
    glow.z = wisp.z + (wisp.vz * (blend - 1)) / 60;
    focus[0] = glow.x * 0.2 + 1.2;
    focus[2] = glow.z * 0.2 + 1.6;
    this.placeSwarm(0, glow, 0xc8f0ff, 0.4);
    for (let i = 0; i < lanterns.length; i++) this.placeSwarm(i + 1, lanterns[i], FLAMES[i % FLAMES.length], 1.6);
  }

  override drawUi(g: Graphics): void {
    drawHud(g, this.app.display.safeArea, NIGHTS[this.night % NIGHTS.length].name, this.ruin);
    if (!this.night) drawHint(g, hintFor(this.input, HOW_TO_STEER), SIDE / 2, SIDE - 60, this.ruin);
  }

  override hashState(hasher: Hasher): void {
    hasher.add(this.ruin);
  }

  /** A lantern that is out keeps an ember, so that it can be found. */
  private placeSwarm(index: number, { x, z, fuel }: Lantern, rgb: number, radius: number): void {
    const { lights, age } = this;
    const life = Math.sqrt(fuel);
    for (let i = 0; i < SWARM; i++) {
      const at = (index * SWARM + i) * INSTANCE;
      const angle = age * (0.5 + (i % 4) * 0.3) * (i % 2 ? 1 : -1) + i * 2.4 + index;
      const reach = i ? radius * (0.5 + i / SWARM) : 0;
      lights[at] = x + Math.cos(angle) * reach;
      lights[at + 1] = 0.9 + Math.sin(angle * 1.7) * (i ? 0.5 : 0.08);
      lights[at + 2] = z + Math.sin(angle) * reach;
      for (let part = 0; part < 3; part++) {
        lights[at + 4 + part] = i ? 0.11 * life : 0.22 + 0.22 * life;
        lights[at + 7 + part] = (((rgb >> (16 - 8 * part)) & 255) / 255) ** 1.6;
      }
      lights[at + 10] = 1.6 + 10 * life;
    }
  }
}
