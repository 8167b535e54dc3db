import type { Point } from "../../core/geometry.js";
import { refuse } from "../../core/validate.js";
import { Entity } from "../../world/entity.js";
import type { FollowCamera, FollowTarget } from "../../world/follow-camera.js";
import { World } from "../../world/world.js";
import { choose, plain } from "../members.js";
import { nameOf } from "../read/fields.js";
import { GlueList } from "./groups.js";
import { GlueMap } from "./map.js";
import { GlueObject } from "./object.js";
import { PlacedObject } from "./placed.js";
import { GlueRectangle } from "./shapes.js";
import { checkSize } from "./values.js";

/** A `CameraControllingEntity`: it moves the scene's camera. */
export class GlueCamera extends GlueObject {
  #follower: FollowCamera | undefined;
  #target: FollowTarget | undefined;
  #targets: unknown;
  #map: GlueMap | GlueRectangle | undefined;
  #isSmooth = true;
  #coefficient = 5;

  /** For its dead zone, offset and shake. */
  get follower(): FollowCamera {
    this.#follower ??= this.site.own(this.site.scene.use(World).follow(undefined));
    return this.#follower;
  }

  /** A list, an entity or another object with a position, or the name of one. */
  get Targets(): unknown {
    return this.#targets;
  }

  set Targets(value: unknown) {
    const target = this.#object(value);
    if (target instanceof GlueList) this.#target = target.entities;
    else if (target instanceof PlacedObject) this.#target = pointOf(target);
    else if (target === undefined || target instanceof Entity) this.#target = target;
    else refuse("Targets", plain(value), "a list, an entity or an object with a position");
    this.#targets = target;
    this.#update();
  }

  get Target(): unknown {
    return this.Targets;
  }

  set Target(value: unknown) {
    if (this.#object(value)) this.Targets = value;
  }

  /** What the view stays inside: a map or a rectangle, or the name of one. */
  get Map(): GlueMap | GlueRectangle | undefined {
    return this.#map;
  }

  set Map(value: GlueMap | GlueRectangle | string | undefined) {
    const map = this.#object(value);
    if (map && !(map instanceof GlueMap || map instanceof GlueRectangle))
      refuse("Map", plain(value), "a map or a rectangle");
    this.#map = map as GlueMap | GlueRectangle | undefined;
    this.#update();
  }

  get LerpSmooth(): boolean {
    return this.#isSmooth;
  }

  set LerpSmooth(value: boolean) {
    this.#isSmooth = value;
    this.#update();
  }

  /** The camera's speed, as a multiple of its distance from the target. */
  get LerpCoefficient(): number {
    return this.#coefficient;
  }

  set LerpCoefficient(value: number) {
    this.#coefficient = checkSize("LerpCoefficient", value);
    this.#update();
  }

  /** The newer name of `LerpSmooth`: `"Immediate"` or `"Smooth"`. */
  get TargetApproachStyle(): string {
    return this.#isSmooth ? "Smooth" : "Immediate";
  }

  set TargetApproachStyle(value: string) {
    this.LerpSmooth = choose("TargetApproachStyle", value, ["Immediate", "Smooth"]) === "Smooth";
  }

  /** The newer name of `LerpCoefficient`. */
  get TargetApproachCoefficient(): number {
    return this.LerpCoefficient;
  }

  set TargetApproachCoefficient(value: number) {
    this.LerpCoefficient = value;
  }

  override onBuilt(): void {
    const { follower } = this;
    this.#update();
    follower.snap();
    this.site.scene.camera.x = follower.x;
    this.site.scene.camera.y = follower.y;
  }

  #object(value: unknown): unknown {
    if (typeof value !== "string") return value ?? undefined;
    return nameOf(value) && (this.site.objects[value] ?? refuse("The object", value, "one that was built"));
  }

  #update(): void {
    const follower = this.#follower;
    const map = this.#map;
    if (!follower) return;
    follower.target = this.#target;
    follower.smoothing = this.#isSmooth ? Math.min(1 / this.#coefficient, 1e9) : 0;
    if (map instanceof GlueRectangle) {
      follower.bounds = { x: map.X - map.ScaleX, y: map.Y - map.ScaleY, width: map.Width, height: map.Height };
    } else follower.bounds = map?.bounds;
  }
}

function pointOf(object: PlacedObject): Readonly<Point> {
  return {
    get x() {
      return object.X;
    },
    get y() {
      return object.Y;
    },
  };
}
