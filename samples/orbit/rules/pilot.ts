import { clamp, type Point3 } from "greenroom-engine";
import { GOAL, type Race, SECONDS } from "./race.js";
import { type Controls, type Ship, worthOf } from "./ship.js";
import { gap } from "./sphere.js";

/** Decides for one ship from what any player can see. With more `skill` (0 to 1) it is greedier, and robs and boosts more. */
export function pilot(race: Race, index: number, skill: number, out: Controls): void {
  const ship = race.ships[index];
  const target = chooseTarget(race, ship, race.ships[1 - index], skill);
  const bearing = ship.bearing(target);
  const distance = gap(ship.place, target);
  // What lies inside its turning circle would be circled for ever, so it flies on and comes back.
  const isTooClose = distance < 3.6 && Math.abs(bearing) > 1.1;
  let steer = isTooClose ? 0 : clamp(bearing * (1.2 + skill * 2), -1, 1);
  for (const crystal of race.crystals) steer += dodge(ship, crystal, distance);
  for (const mine of race.mines) steer += dodge(ship, mine.place, distance + 2);
  out.steer = clamp(steer, -1, 1);
  out.boost =
    Math.abs(out.steer) < 0.3 && distance > 12 - skill * 7 && (ship.isBoosting || ship.fuel > 1.2 - skill * 0.8);
}

function chooseTarget(race: Race, ship: Ship, rival: Ship, skill: number): Point3 {
  const held = ship.tail.length;
  const enough = gap(ship.place, race.beacon) < 8 ? 3 + skill * 3 : 4 + skill * 5;
  if (held >= enough || (held && (ship.score + worthOf(held) >= GOAL || race.time > SECONDS - 6))) return race.beacon;
  let best: Point3 = race.beacon;
  let least = Infinity;
  for (const star of race.stars) {
    if (star.carrier === ship || star.wait || (star.carrier && rival.shield)) continue;
    const lure = star.carrier ? (rival.tail.length - rival.tail.indexOf(star)) * skill * 1.2 - 6 : 0;
    const cost = gap(ship.place, star.place) + Math.abs(ship.bearing(star.place)) * 4 - lure;
    if (cost < least) {
      least = cost;
      best = star.place;
    }
  }
  return best;
}

/** The steering that takes the ship past an obstacle which is nearer than its target. */
function dodge(ship: Ship, obstacle: Point3, targetDistance: number): number {
  const distance = gap(ship.place, obstacle);
  if (distance > Math.min(5, targetDistance + 2)) return 0;
  const bearing = ship.bearing(obstacle);
  return Math.abs(bearing) * distance < 1.9 ? (bearing < 0 ? 2 : -2) : 0;
}
