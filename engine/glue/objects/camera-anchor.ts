import type { Scene } from "../../app/scene.js";
import { type Anchor, Pose } from "./pose.js";

/** The view's centre. */
export class CameraAnchor implements Anchor {
  readonly rotation = 0;
  readonly drawn = new Pose();
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  get x(): number {
    return this.#scene.camera.x;
  }

  get y(): number {
    return this.#scene.camera.y;
  }

  pose(): void {
    const { camera } = this.#scene;
    this.drawn.x = camera.x;
    this.drawn.y = camera.y;
  }
}
