import {
  type Geometry,
  type Group3D,
  type Material,
  Mesh3D,
  type Point3,
  type Random,
  Vector3,
} from "greenroom-engine";
import { randomPlace } from "../rules/sphere.js";

/** A fixed pool of flying splinters. The oldest are reused. */
export class Sparks {
  readonly #pool: { mesh: Mesh3D; velocity: Vector3; life: number }[];
  readonly #random: Random;
  #next = 0;

  constructor(parent: Group3D, shape: Geometry, material: Material, random: Random) {
    this.#random = random;
    this.#pool = Array.from({ length: 48 }, () => ({
      mesh: parent.add(new Mesh3D(shape, material, { visible: false })),
      velocity: new Vector3(),
      life: 0,
    }));
  }

  burst(at: Point3, count: number, material: Material): void {
    for (let i = 0; i < count; i++) {
      const spark = this.#pool[this.#next++ % this.#pool.length];
      const { x, y, z } = randomPlace(this.#random, spark.velocity);
      // The place itself points away from the planet, which throws them upwards.
      spark.velocity.set(x * 6 + at.x * 0.2, y * 6 + at.y * 0.2, z * 6 + at.z * 0.2);
      spark.life = this.#random.range(0.4, 0.8);
      spark.mesh.position.copy(at);
      spark.mesh.material = material;
    }
  }

  update(dt: number): void {
    for (const spark of this.#pool) {
      const { mesh, velocity } = spark;
      const { position } = mesh;
      spark.life -= dt;
      mesh.visible = spark.life > 0;
      if (!mesh.visible) continue;
      position.set(position.x + velocity.x * dt, position.y + velocity.y * dt, position.z + velocity.z * dt);
      mesh.scale.set(spark.life * 0.28);
    }
  }
}
