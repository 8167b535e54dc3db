import { cos, Entity, lerp, type Point } from "greenroom-engine";
import type { MapObject } from "greenroom-engine/tiled";
import type { Setting } from "./setting.js";

/** Goes to and fro between two points, easing at each. A round trip takes the object's property "seconds". */
class Mover extends Entity<Setting> {
  #from!: Point;
  #to!: Point;
  #seconds = 1;
  #time = 0;

  protected travel(object: MapObject, from: Point, to: Point): void {
    this.attach(object.sprite());
    this.teleport(from.x, from.y);
    this.#from = from;
    this.#to = to;
    this.#seconds = object.number("seconds");
  }

  // It moves by velocity, aiming at where it is due after the next step, so the world can carry a rider along.
  override fixedUpdate(step: number): void {
    this.#time += step;
    const along = (1 - cos((2 * Math.PI * this.#time) / this.#seconds)) / 2;
    this.velocity.x = (lerp(this.#from.x, this.#to.x, along) - this.x) / step;
    this.velocity.y = (lerp(this.#from.y, this.#to.y, along) - this.y) / step;
  }
}

/** A moving platform. Its property "to" refers to the point where it turns back. */
export class Raft extends Mover {
  override name = "raft";

  override onCreate({ object, to }: { object: MapObject; to: Point }): void {
    this.travel(object, object, to);
    this.addCollider({ width: object.width, height: object.height });
  }
}

/** A drip, which walks, or a moth, which rises and sinks, by "reach" to each side of its place in the map. */
export class Foe extends Mover {
  override onCreate(object: MapObject): void {
    const { x, y } = object;
    const reach = object.number("reach");
    const [dx, dy] = object.class === "moth" ? [0, reach] : [reach, 0];
    this.name = object.class;
    this.travel(object, { x: x + dx, y: y + dy }, { x: x - dx, y: y - dy });
    this.addCollider({ y: 2, width: 11, height: 10 });
  }

  override fixedUpdate(step: number): void {
    super.fixedUpdate(step);
    this.node.flipX = this.velocity.x > 0;
  }
}
