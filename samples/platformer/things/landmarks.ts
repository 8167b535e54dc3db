import { AnimatedSprite, Entity } from "greenroom-engine";
import type { MapObject } from "greenroom-engine/tiled";
import { flame } from "../view/art.js";
import type { Setting } from "./setting.js";

/** Something that stays where the map put it, and keeps that object for its id and its properties. */
export class Landmark extends Entity<Setting> {
  object!: MapObject;

  override onCreate(object: MapObject): void {
    this.object = object;
    this.name = object.class;
    this.build();
  }

  protected build(): void {
    this.attach(this.object.sprite());
  }
}

export class Coin extends Landmark {
  protected override build(): void {
    super.build();
    this.addCollider({ radius: 7 });
  }
}

/** A checkpoint. Its collider is tall, so it cannot be missed by jumping. */
export class Lamp extends Landmark {
  protected override build(): void {
    super.build();
    this.addCollider({ width: 12, height: 160 });
  }

  light(): void {
    this.colliders[0].enabled = false;
    this.attach(flame(this.scene.art, -9, this.scene.glow));
  }
}

/** Coming within its "approach" starts loading what lies behind it, and touching its "threshold" goes there. */
export class Door extends Landmark {
  protected override build(): void {
    super.build();
    this.addCollider({ name: "approach", radius: 320 });
    this.addCollider({ name: "threshold", y: this.object.height / 2 - 12, width: 4, height: 24 });
  }
}

export class Frog extends Landmark {
  protected override build(): void {
    this.attach(new AnimatedSprite(this.scene.art.cast, { clip: "frog" }));
    this.addCollider({ width: 44, height: 60 });
  }
}

/** The cloud that bars the way, from the ground to the sky, until it is beaten. */
export class Drizzle extends Landmark {
  #sprite!: AnimatedSprite;

  protected override build(): void {
    this.#sprite = this.attach(new AnimatedSprite(this.scene.art.cast, { clip: "sulk" }));
    this.addCollider({ width: 64, height: 600 });
  }

  makeWay(): void {
    this.colliders[0].enabled = false;
    this.#sprite.play("smile");
    this.velocity.y = -70;
    this.drag = 1.5;
  }
}
