import { cos, hypot, sin } from "greenroom-engine";
import { GlueEntity } from "greenroom-engine/glue";

/** How fast it closes on its place, as a multiple of the distance. */
const EAGERNESS = 12;

/** Its moods are Glue states, which set its animation and `MoodTime`. */
export class Duckling extends GlueEntity {
  TopSpeed = 0;
  MoodTime = 0;
  /** Where it belongs while it follows or is home. */
  readonly place = { x: 0, y: 0 };

  get mood(): string {
    return this.get("Mood");
  }

  startle(): void {
    this.enterState("Startled");
    this.#dart(this.TopSpeed);
  }

  override fixedUpdate(step: number): void {
    this.MoodTime -= step;
    if (this.mood === "Following" || this.mood === "Home") this.#seekPlace();
    else if (this.MoodTime <= 0) {
      this.enterState("Lost");
      this.MoodTime *= this.scene.random.range(0.6, 1.4);
      this.#dart(this.TopSpeed / 8);
    }
    if (Math.abs(this.velocity.x) > 8) this.set("FacesLeft", this.velocity.x < 0);
  }

  #seekPlace(): void {
    const dx = this.place.x - this.x;
    const dy = this.place.y - this.y;
    const rate = Math.min(EAGERNESS, this.TopSpeed / hypot(dx, dy));
    this.velocity.x = dx * rate;
    this.velocity.y = dy * rate;
  }

  #dart(speed: number): void {
    const heading = this.scene.random.range(0, 2 * Math.PI);
    this.velocity.x = speed * cos(heading);
    this.velocity.y = speed * sin(heading);
  }
}
