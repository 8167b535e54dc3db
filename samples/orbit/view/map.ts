import { cone, Group3D, Mesh3D, type Point3, sphere } from "greenroom-engine";
import { SHIP_COLORS } from "../game.js";
import type { Race } from "../rules/race.js";
import { RADIUS } from "../rules/sphere.js";
import { BEACON_COLOR, STAR_COLOR, type World } from "./world.js";

/** A bit of `layers`. The race itself is on 1, which is what a camera sees by default. */
export const MAP_LAYER = 2;

/** What only the maps' cameras see: a globe of dark glass, through which the far side's markers show dimly. */
export class MapMarkers {
  readonly #race: Race;
  readonly #world: World;
  readonly #ships: Group3D[];
  readonly #stars: Mesh3D[];
  readonly #mines: Mesh3D[];
  readonly #beacon: Mesh3D;

  constructor(world: World, race: Race) {
    const { stage } = world;
    const root = stage.add(new Group3D({ layers: MAP_LAYER }));
    const dot = stage.geometry(sphere({ radius: 1, segments: 6 }));
    const marks = (count: number, color: string, scale: number): Mesh3D[] => {
      const material = stage.material({ lit: false, color });
      return Array.from({ length: count }, () => root.add(new Mesh3D(dot, material, { scale })));
    };
    const glass = stage.material({ lit: false, color: "#0a1030", opacity: 0.72 });
    root.add(new Mesh3D(stage.geometry(sphere({ radius: RADIUS - 0.4, segments: 28 })), glass));
    const arrow = stage.geometry(cone({ radius: 1.5, height: 3.8, segments: 6 }));
    this.#race = race;
    this.#world = world;
    this.#stars = marks(race.stars.length, STAR_COLOR, 0.5);
    this.#mines = marks(race.mines.length, "#ff4040", 0.9);
    [this.#beacon] = marks(1, BEACON_COLOR, 1.8);
    this.#ships = SHIP_COLORS.map((color) => {
      const marker = root.add(new Group3D());
      marker.add(new Mesh3D(arrow, stage.material({ lit: false, color }), { rotation: [-Math.PI / 2, 0, 0] }));
      return marker;
    });
  }

  /** Call it after the world's `pose`. */
  pose(): void {
    const { stars, mines, beacon } = this.#race;
    for (let i = 0; i < stars.length; i++) put(this.#stars[i], stars[i].place);
    for (let i = 0; i < mines.length; i++) put(this.#mines[i], mines[i].place);
    put(this.#beacon, beacon);
    for (let i = 0; i < this.#ships.length; i++) {
      const { position, rotation } = this.#world.ships[i].root;
      this.#ships[i].position.copy(position);
      this.#ships[i].rotation.copy(rotation);
    }
  }
}

function put(marker: Mesh3D, { x, y, z }: Point3): void {
  marker.position.set(x * RADIUS, y * RADIUS, z * RADIUS);
}
