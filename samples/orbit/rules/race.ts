import { type Point3, type Random, Vector3 } from "greenroom-engine";
import type { Planet } from "../planets.js";
import { Ship, Star, worthOf } from "./ship.js";
import { Flyer, gap, nudge, randomPlace } from "./sphere.js";

export const GOAL = 60;
export const SECONDS = 75;
const COUNTDOWN = 3;
export const BEACON_REACH = 2.3;
const STARS = 52;
const STAR_REACH = 1.35;
const CRASH_REACH = 1.15;

export type Happening = "star" | "bank" | "steal" | "crash" | "bump";

/** The rules of one planet. It knows nothing of drawing, and tells what happens through `onEvent`. */
export class Race {
  readonly planet: Planet;
  readonly ships = [-0.09, 0.09].map(
    (x) => new Ship(nudge(new Vector3(0, 1, 0), { x, y: 0, z: 0 }, 1), { x: 0, y: 0, z: -1 }),
  );
  readonly stars: Star[] = [];
  readonly crystals: Vector3[] = [];
  readonly mines: Flyer[] = [];
  readonly beacon = new Vector3(0, 0.28, -0.96);
  /** Seconds since the start. It is negative in the countdown. */
  time = -COUNTDOWN;
  isOver = false;
  onEvent: ((what: Happening, ship: number, amount: number) => void) | undefined;

  readonly #random: Random;
  readonly #spot = new Vector3();

  constructor(planet: Planet, random: Random) {
    this.planet = planet;
    this.#random = random;
    while (this.crystals.length < planet.crystals) this.crystals.push(this.#findRoom(new Vector3(), 5.5));
    while (this.mines.length < planet.mines)
      this.mines.push(new Flyer(this.#findRoom(this.#spot, 5), randomPlace(random)));
    while (this.stars.length < STARS) {
      const star = new Star();
      this.#findRoom(star.place, 2.5);
      star.remember();
      this.stars.push(star);
    }
  }

  step(step: number): void {
    const { ships, stars, mines } = this;
    for (const star of stars) {
      star.remember();
      star.wait = Math.max(star.wait - step, 0);
    }
    for (const mine of mines) mine.remember();
    for (const ship of ships) ship.remember();
    if (!this.isOver) this.time += step;
    if (this.time < 0) return;
    for (const mine of mines) mine.advance(3.2 * step);
    for (const ship of ships) ship.fly(step, this.planet.speed);
    if (this.isOver) return;
    for (let i = 0; i < 2; i++) this.#meet(i);
    this.#bump();
    // At a tie the clock does not end it: the next to bank wins.
    const [first, second] = ships;
    this.isOver = first.score !== second.score && (Math.max(first.score, second.score) >= GOAL || this.time >= SECONDS);
  }

  #meet(index: number): void {
    const ship = this.ships[index];
    const rival = this.ships[1 - index];
    for (const star of this.stars) {
      if (star.carrier === ship || star.wait || gap(star.place, ship.place) > STAR_REACH) continue;
      if (!star.carrier) {
        ship.take(star);
        ship.fuel = Math.min(ship.fuel + 0.06, 1);
        this.onEvent?.("star", index, ship.tail.length);
      } else if (!rival.shield) {
        const loot = rival.tail.splice(rival.tail.indexOf(star));
        for (const stolen of loot) ship.take(stolen);
        ship.shield = rival.shield = 1.2;
        this.onEvent?.("steal", index, loot.length);
      }
    }
    for (const crystal of this.crystals) this.#hit(index, crystal);
    for (const mine of this.mines) this.#hit(index, mine.place);
    if (ship.tail.length && gap(ship.place, this.beacon) < BEACON_REACH) this.#bank(index);
  }

  /** Bounces the ship off, and unless it is shielded, scatters its tail. */
  #hit(index: number, obstacle: Point3): void {
    const ship = this.ships[index];
    if (gap(ship.place, obstacle) > CRASH_REACH) return;
    veer(ship, obstacle, 2.2);
    if (ship.shield) return;
    ship.speed = 1;
    ship.shield = 1.5;
    this.onEvent?.("crash", index, ship.tail.length);
    for (const star of ship.tail.splice(0)) {
      nudge(star.place, randomPlace(this.#random, this.#spot), 0.14);
      if (!this.#isClear(star.place, 2)) this.#findRoom(star.place, 2.5);
      star.remember();
      star.carrier = undefined;
      star.wait = 0.7;
    }
  }

  #bump(): void {
    const [first, second] = this.ships;
    if (gap(first.place, second.place) > 1) return;
    if (+veer(first, second.place, 1.9) + +veer(second, first.place, 1.9)) this.onEvent?.("bump", 0, 0);
  }

  #bank(index: number): void {
    const ship = this.ships[index];
    const points = worthOf(ship.tail.length);
    ship.score += points;
    ship.fuel = 1;
    this.onEvent?.("bank", index, points);
    for (const star of ship.tail.splice(0)) {
      this.#findRoom(star.place, 2.5);
      star.remember();
      star.carrier = undefined;
      star.wait = 1;
    }
    // The beacon moves on, so banking first also spoils the rival's approach.
    do this.#findRoom(this.#spot, 3.5);
    while (gap(this.#spot, this.beacon) < 14);
    this.beacon.copy(this.#spot);
  }

  #isClear(place: Point3, room: number): boolean {
    return this.crystals.every((crystal) => gap(place, crystal) > room);
  }

  #findRoom(out: Vector3, room: number): Vector3 {
    const isFree = (): boolean =>
      this.#isClear(out, room) &&
      gap(out, this.beacon) > room &&
      this.ships.every((ship) => gap(out, ship.place) > room * 1.5);
    do randomPlace(this.#random, out);
    while (!isFree());
    return out;
  }
}

/** If `from` lies ahead, turns the ship until it lies `angle` to one side. Returns whether it did. */
function veer(ship: Ship, from: Point3, angle: number): boolean {
  const bearing = ship.bearing(from);
  if (Math.abs(bearing) > Math.PI / 2) return false;
  ship.turn(bearing - (bearing < 0 ? -angle : angle));
  return true;
}
