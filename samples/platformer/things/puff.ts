import { AnimatedSprite, cos, Entity, type Point, sin, World } from "greenroom-engine";
import type { Setting } from "./setting.js";

type Kind = "dust" | "twinkle" | "splash";

/** A speck that plays its clip once and is gone. */
export class Puff extends Entity<Setting> {
  private life = 0.35;

  override onCreate(kind: Kind): void {
    this.attach(new AnimatedSprite(this.scene.art.sparks, { clip: kind }));
    this.node.z = 0.7;
    this.drag = 5;
    if (kind === "splash") this.acceleration.y = 500;
  }

  // Not the clip's `onEnd`: animations advance once a frame, and the world must be the same at any frame rate.
  override fixedUpdate(step: number): void {
    this.life -= step;
    if (this.life <= 0) this.destroy();
  }
}

/** Throws puffs out in a fan, from left over the top to right. */
export function burst(scene: Setting, kind: Kind, at: Point, count: number, speed: number): void {
  for (let i = 0; i < count; i++) {
    const angle = (Math.PI * (count > 1 ? i : 0.5)) / Math.max(count - 1, 1);
    const { velocity } = scene.use(World).spawn(Puff, at.x, at.y - 1, kind);
    const pace = speed * scene.random.range(0.7, 1.2);
    velocity.x = pace * cos(angle);
    velocity.y = -pace * sin(angle);
  }
}
