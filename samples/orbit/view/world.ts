import {
  cone,
  cylinder,
  Group3D,
  type Material,
  Mesh3D,
  type Point3,
  PointLight,
  Random,
  type Scene,
  Stage3D,
  type Texture,
  torus,
  Vector3,
} from "greenroom-engine";
import { SHIP_COLORS } from "../game.js";
import { BEACON_REACH, type Race } from "../rules/race.js";
import { type Body, type Flyer, nudge, RADIUS } from "../rules/sphere.js";
import { gem, hull, mine } from "./models.js";
import { crystals, terrain } from "./scenery.js";
import { buildSky } from "./sky.js";
import { Sparks } from "./sparks.js";

export const STAR_COLOR = "#ffe45c";
export const BEACON_COLOR = "#8dff9a";

const BEAM = `
void main() {
  float core = abs(dot(surfaceNormal(), towardsCamera()));
  finish(materialColor * vUv.y * vUv.y * core * (0.85 + 0.15 * sin(vUv.y * 50.0 + time * 8.0)));
}`;

interface ShipModel {
  root: Group3D;
  body: Mesh3D;
  flame: Mesh3D;
  /** Of the stars in its tail. */
  glow: Material;
}

/** Shows a race in 3D. It only reads the race, and has random numbers of its own. */
export class World {
  readonly stage: Stage3D;
  readonly sparks: Sparks;
  readonly ships: ShipModel[];
  readonly #race: Race;
  readonly #stars: Mesh3D[];
  readonly #mines: Mesh3D[];
  readonly #gold: Material;
  readonly #beacon = new Group3D();
  readonly #rings: Mesh3D[];
  readonly #up = new Vector3();
  readonly #ahead = new Vector3();

  constructor(scene: Scene, race: Race, bands: Texture) {
    const stage = scene.use(Stage3D);
    const { planet } = race;
    const random = new Random(planet.name);
    const root = stage.add(new Group3D({ layers: 1 }));
    const glowing = (color: string): Material => stage.material({ lit: false, color });
    this.stage = stage;
    this.#race = race;
    root.add(buildSky(stage, planet, bands, random));
    root.add(new Mesh3D(stage.geometry(terrain(planet.ground, random)), stage.material()));
    root.add(
      new Mesh3D(
        stage.geometry(crystals(race.crystals, planet.crystal, random)),
        stage.material({ emissive: 0x181020 }),
      ),
    );

    const star = stage.geometry(gem());
    this.#gold = glowing(STAR_COLOR);
    this.#stars = race.stars.map(() => root.add(new Mesh3D(star, this.#gold)));
    const spiked = stage.geometry(mine());
    const hot = glowing("#fff");
    this.#mines = race.mines.map(() => root.add(new Mesh3D(spiked, hot)));
    this.sparks = new Sparks(root, star, hot, random);

    const metal = stage.material({ doubleSided: true, specular: "#444", emissive: "#181818" });
    const jet = stage.geometry(cone({ radius: 0.15, segments: 8 }));
    this.ships = SHIP_COLORS.map((color) => {
      const ship = root.add(new Group3D());
      const body = ship.add(
        new Mesh3D(stage.geometry(hull(Number.parseInt(color.slice(1), 16))), metal, { scale: 1.25 }),
      );
      const flame = body.add(new Mesh3D(jet, hot, { rotation: [Math.PI / 2, 0, 0] }));
      ship.add(new PointLight({ color, range: 4.5, intensity: 0.6, position: [0, 0.3, 0.6] }));
      return { root: ship, body, flame, glow: glowing(color) };
    });

    // The beacon's -z axis points at the sky.
    const upright = root.add(this.#beacon).add(new Group3D({ rotation: [-Math.PI / 2, 0, 0] }));
    const beam = stage.material({ name: "beam", fragment: BEAM, color: BEACON_COLOR, blend: "add", opacity: 0.8 });
    upright.add(
      new Mesh3D(stage.geometry(cylinder({ radius: 0.8, height: 22, segments: 12, caps: false })), beam, {
        position: [0, 9.5, 0],
      }),
    );
    const ring = stage.geometry(torus({ radius: BEACON_REACH - 0.3, tube: 0.07, segments: 28, sides: 4 }));
    const green = glowing(BEACON_COLOR);
    this.#rings = [0, 1, 2].map(() => upright.add(new Mesh3D(ring, green)));
  }

  /** Places everything `blend` of the way from the step before to the latest. `time` only turns and pulses things. */
  pose(blend: number, time: number): void {
    const race = this.#race;
    for (let i = 0; i < race.stars.length; i++) {
      const star = race.stars[i];
      const mesh = this.#stars[i];
      this.#place(mesh, star, blend);
      mesh.material = star.carrier ? this.ships[race.ships.indexOf(star.carrier)].glow : this.#gold;
      mesh.rotation.set(time * 1.3 + i, time * 2.1 + i, 0);
      mesh.scale.set(star.carrier ? 0.36 : 0.52 * (1 - star.wait));
    }
    for (let i = 0; i < race.mines.length; i++) {
      this.#place(this.#mines[i], race.mines[i], blend);
      this.#mines[i].rotation.set(time * 2, time * 3, 0);
    }
    for (let i = 0; i < race.ships.length; i++) {
      const ship = race.ships[i];
      const { root, body, flame } = this.ships[i];
      this.#place(root, ship, blend);
      root.lookAt(this.#pointAhead(root.position, ship, blend), this.#up);
      body.rotation.z = -ship.lean * 0.7;
      body.position.y = Math.sin(time * 4 + i) * 0.05;
      flame.scale.y = (ship.isBoosting ? 1.7 : 0.25 + ship.speed * 0.05) * (1 + Math.sin(time * 50) * 0.15);
      flame.position.set(0, 0.06, 0.5 + flame.scale.y / 2);
    }
    const { x, y, z } = race.beacon;
    this.#beacon.position.set(x * RADIUS, y * RADIUS, z * RADIUS);
    this.#beacon.lookAt(this.#ahead.set(x * 99, y * 99, z * 99));
    for (let i = 0; i < this.#rings.length; i++) {
      const rise = i ? (time * 0.5 + i / 2) % 1 : 0;
      this.#rings[i].position.y = rise * 4 - 0.4;
      this.#rings[i].scale.set(1 - rise * rise);
    }
  }

  #place(node: Group3D, body: Body, blend: number): void {
    const { x, y, z } = between(this.#up, body.lastPlace, body.place, blend);
    node.position.set(x * RADIUS, y * RADIUS, z * RADIUS);
  }

  #pointAhead(from: Point3, flyer: Flyer, blend: number): Vector3 {
    const ahead = between(this.#ahead, flyer.lastHeading, flyer.heading, blend);
    return ahead.set(from.x + ahead.x, from.y + ahead.y, from.z + ahead.z);
  }
}

function between(out: Vector3, from: Point3, to: Point3, blend: number): Vector3 {
  return nudge(out.set(from.x * (1 - blend), from.y * (1 - blend), from.z * (1 - blend)), to, blend);
}
