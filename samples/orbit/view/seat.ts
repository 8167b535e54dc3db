import {
  bloom,
  Group3D,
  OrthographicCamera,
  PerspectiveCamera,
  type Rect,
  type RenderTarget,
  type Scene,
} from "greenroom-engine";
import type { Ship } from "../rules/ship.js";
import { RADIUS } from "../rules/sphere.js";
import { MAP_LAYER } from "./map.js";
import type { World } from "./world.js";

export const MAP_SIZE = 116;

/** One player's half of the screen: a chase camera, and a map that is rendered to a texture. Both ride on the ship. */
export class Seat {
  readonly map: RenderTarget;
  readonly camera = new PerspectiveCamera({ position: [0, 10.5, 5], rotation: [-1.01, 0, 0], near: 0.5 });
  /** Its half of the screen. */
  readonly viewport: Rect = { x: 0, y: 0, width: 1, height: 1 };
  /** How hard the camera shakes. It dies down by itself. */
  shake = 0;
  readonly #arm: Group3D;
  readonly #ship: Ship;
  readonly #index: number;

  constructor(scene: Scene, world: World, ship: Ship, index: number) {
    const source = world.stage;
    const { root } = world.ships[index];
    this.#ship = ship;
    this.#index = index;
    this.#arm = root.add(new Group3D());
    this.#arm.add(this.camera);
    this.camera.fov = 1.05;
    scene.createPipeline({
      name: `view ${index}`,
      source,
      camera: this.camera,
      viewport: this.viewport,
      effects: [bloom({ threshold: 0.55, intensity: 2.2, radius: 10 })],
    });

    // About twice the pixels that it is shown at, which smooths its edges.
    const size = MAP_SIZE * (scene.app.display.pixelScale > 0.6 ? 2 : 1);
    this.map = scene.gpu.target({ width: size, height: size, depth: true, name: "map" });
    const above = new OrthographicCamera({
      position: [0, 9, 0],
      lookAt: [0, 0, 0],
      size: RADIUS * 2.3,
      sees: MAP_LAYER,
    });
    scene.createPipeline({ name: `map ${index}`, source, camera: root.add(above), target: this.map });
  }

  /** The seats are side by side, or on an upright screen one above the other. */
  place({ x, y, width, height }: Readonly<Rect>): void {
    const { viewport } = this;
    const isStacked = height > width;
    viewport.width = isStacked ? width : width / 2;
    viewport.height = isStacked ? height / 2 : height;
    viewport.x = x + this.#index * (width - viewport.width);
    viewport.y = y + this.#index * (height - viewport.height);
  }

  /** The camera swings wide in a turn, and opens up with speed. */
  update(dt: number, time: number): void {
    const { camera } = this;
    const ease = 1 - Math.exp(-5 * dt);
    const { rotation } = this.#arm;
    this.shake -= this.shake * ease;
    rotation.y += (this.#ship.lean * 0.3 - rotation.y) * ease;
    camera.fov += ((this.#ship.isBoosting ? 1.22 : 1.05) - camera.fov) * ease;
    camera.rotation.z = Math.sin(time * 45) * this.shake;
  }
}
