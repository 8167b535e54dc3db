import { atan2, cos, type Entity, hypot, type Point, sin } from "greenroom-engine";
import { GlueEntity, type GlueScreen } from "greenroom-engine/glue";
import { Voices } from "../voices.js";
import { Duck } from "./duck.js";

/** Radians a second. */
const WANDER = 1.2;

/** It lurks, rears and lunges. Its moods are Glue states, which set its animation, `Speed` and `MoodTime`. */
export class Pike extends GlueEntity<GlueScreen> {
  Speed = 0;
  MoodTime = 0;
  Sight = 0;
  Haste = 1;
  #prey: Entity | undefined;

  get mood(): string {
    return this.get("Mood");
  }

  override onCreate(): void {
    this.rotation = this.id;
  }

  flee(from: Point): void {
    this.enterState("Fleeing");
    this.#head(atan2(this.y - from.y, this.x - from.x));
  }

  override fixedUpdate(step: number): void {
    const { velocity } = this;
    this.MoodTime -= step * this.Haste;
    if (this.MoodTime <= 0) this.#changeMood();
    // A bank turns it by bouncing its velocity.
    const course = velocity.x || velocity.y ? atan2(velocity.y, velocity.x) : this.rotation;
    const prey = this.#prey;
    if (this.mood === "Rearing" && prey) this.#head(atan2(prey.y - this.y, prey.x - this.x));
    else this.#head(this.mood === "Lurking" ? course + WANDER * step * sin(this.scene.age * 0.7 + this.id) : course);
  }

  #changeMood(): void {
    if (this.mood === "Rearing") {
      this.enterState("Lunging");
      this.glue.spawn("Entities\\Splash", this.x, this.y);
    } else if (this.mood !== "Lurking") this.enterState("Lurking");
    else {
      this.#prey = this.#lastInSight();
      if (!this.#prey) return;
      this.enterState("Rearing");
      this.scene.app.use(Voices).play("growl");
    }
  }

  /** It goes for a straggler in the line, and leaves a duck alone who has none. */
  #lastInSight(): Entity | undefined {
    const { line } = this.scene.object("Duck", Duck);
    for (let i = line.length - 1; i >= 0; i--) {
      if (hypot(line[i].x - this.x, line[i].y - this.y) < this.Sight) return line[i];
    }
    return undefined;
  }

  #head(heading: number): void {
    this.rotation = heading;
    this.velocity.x = this.Speed * this.Haste * cos(heading);
    this.velocity.y = this.Speed * this.Haste * sin(heading);
  }
}
