import { bloom, Group3D, OrthographicCamera, PerspectiveCamera, type RenderTarget, type Scene } from "greenroom-engine";
import { HEIGHT, WIDTH } from "../game.js";
import type { Ship } from "../rules/ship.js";
import { RADIUS } from "../rules/sphere.js";
import { MAP_LAYER } from "./map.js";
import type { World } from "./world.js";

export const MAP_SIZE = 116;

/** One player's half of the screen: a chase camera, and a map that is rendered to a texture. Both ride on the ship. */
export class Seat {
  readonly map: RenderTarget;
  readonly camera = new PerspectiveCamera({ position: [0, 10.5, 5], rotation: [-1.01, 0, 0], near: 0.5 });
  /** How hard the camera shakes. It dies down by itself. */
  shake = 0;
  readonly #arm: Group3D;
  readonly #ship: Ship;

  constructor(scene: Scene, world: World, ship: Ship, index: number) {
    const source = world.stage;
    const { root } = world.ships[index];
    this.#ship = ship;
    this.#arm = root.add(new Group3D());
    this.#arm.add(this.camera);
    this.camera.fov = 1.05;
    scene.createPipeline({
      name: `view ${index}`,
      source,
      camera: this.camera,
      viewport: { x: (index * WIDTH) / 2, y: 0, width: WIDTH / 2, height: HEIGHT },
      effects: [bloom({ threshold: 0.55, intensity: 2.2, radius: 10 })],
    });

    // About twice the pixels that it is shown at, which smooths its edges.
    const size = MAP_SIZE * ((scene.gpu.gl?.drawingBufferWidth ?? 0) > WIDTH / 2 ? 2 : 1);
    this.map = scene.gpu.target({ width: size, height: size, depth: true, name: "map" });
    const above = new OrthographicCamera({
      position: [0, 9, 0],
      lookAt: [0, 0, 0],
      size: RADIUS * 2.3,
      sees: MAP_LAYER,
    });
    scene.createPipeline({ name: `map ${index}`, source, camera: root.add(above), target: this.map });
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
