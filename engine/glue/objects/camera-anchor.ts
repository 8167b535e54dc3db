import type { Scene } from "../../app/scene.js";
import { VIEW_CENTRE } from "../../world/view-centre.js";
import { World } from "../../world/world.js";
import { type Anchor, Pose } from "./pose.js";

/** The view's centre. */
export class CameraAnchor implements Anchor {
  readonly rotation = 0;
  readonly drawn = new Pose();
  readonly #scene: Scene;
  readonly #world: World;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#world = scene.use(World);
  }

  get x(): number {
    return this.#world[VIEW_CENTRE].x;
  }

  get y(): number {
    return this.#world[VIEW_CENTRE].y;
  }

  pose(): void {
    const { camera } = this.#scene;
    this.drawn.x = camera.x;
    this.drawn.y = camera.y;
  }
}
