import { hypot } from "greenroom-engine";
import { GlueCircle, GlueEntity } from "greenroom-engine/glue";
import { Voices } from "../voices.js";
import type { Duckling } from "./duckling.js";

/** Her wake is kept as points this many pixels apart, and a duckling swims at every `GAP`th. */
const STRIDE = 2;
const GAP = 5;
const WAKE_LENGTH = 256;
const RING_SECONDS = 0.25;

export class Duck extends GlueEntity {
  Thrust = 0;
  QuackRange = 0;
  QuackRest = 0;
  /** Those who follow her, the nearest first. */
  readonly line: Duckling[] = [];
  #sinceQuack = Infinity;
  readonly #wakeX = new Float64Array(WAKE_LENGTH);
  readonly #wakeY = new Float64Array(WAKE_LENGTH);
  #newest = 0;

  override onCreate(): void {
    this.#wakeX.fill(this.x);
    this.#wakeY.fill(this.y);
  }

  /** Each from -1 to 1, with y up. */
  swim(x: number, y: number): void {
    const thrust = this.Thrust / Math.max(hypot(x, y), 1);
    this.acceleration.x = x * thrust;
    this.acceleration.y = y * thrust;
    if (x !== 0) this.set("FacesLeft", x < 0);
  }

  /** Says whether she had the breath for it. */
  quack(): boolean {
    if (this.#sinceQuack < this.QuackRest) return false;
    this.#sinceQuack = 0;
    this.scene.app.use(Voices).play("quack");
    return true;
  }

  gather(duckling: Duckling): void {
    duckling.enterState("Following");
    this.line.push(duckling);
    this.#lead();
  }

  override fixedUpdate(step: number): void {
    this.#sinceQuack += step;
    const ring = this.object("Ring", GlueCircle);
    ring.Visible = this.#sinceQuack < RING_SECONDS;
    if (ring.Visible) ring.Radius = this.QuackRange * Math.sqrt(this.#sinceQuack / RING_SECONDS);
    this.set("Chain", ring.Visible ? "Quack" : "Swim");

    if (hypot(this.x - this.#wakeX[this.#newest], this.y - this.#wakeY[this.#newest]) >= STRIDE) {
      this.#newest = (this.#newest + 1) % WAKE_LENGTH;
      this.#wakeX[this.#newest] = this.x;
      this.#wakeY[this.#newest] = this.y;
      if (this.#newest % 8 === 0) this.glue.spawn("Entities\\Ripple", this.x, this.y - 3);
    }
    this.#lead();
  }

  /** In her wake nobody swims into a bank. */
  #lead(): void {
    for (let i = 0; i < this.line.length; i++) {
      const at = (this.#newest + WAKE_LENGTH - (((i + 1) * GAP) % WAKE_LENGTH)) % WAKE_LENGTH;
      this.line[i].place.x = this.#wakeX[at];
      this.line[i].place.y = this.#wakeY[at];
    }
  }
}
