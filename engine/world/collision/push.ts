import type { BodyField } from "./body-field.js";
import type { Collider } from "./collider.js";
import { type Probe, SKIN } from "./probe.js";
import type { Physics } from "./responses.js";
import { ALIVE, CORE, DISC, FLAGS, isFast, MASS, STALE, VELOCITY_X, VELOCITY_Y, X, Y } from "./row.js";

/** @internal Parts the body from each one that it overlaps, the lighter moving further, and bounces them if asked. */
export function pushApart(probe: Probe, physics: Physics): void {
  const { body, hit } = probe;
  const { numbers, row } = body;
  if (isFast(numbers, row)) probe.rewind();
  else probe.finish();
  const count = probe.gather();
  catchFast(probe, physics);
  for (let i = 0; i < count; i++) {
    const obstacle = probe.search.obstacles[i];
    const other = obstacle.body.row;
    obstacle.x = numbers[other + X];
    obstacle.y = numbers[other + Y];
    hit.depth = SKIN / 2;
    probe.finish();
    if (!probe.overlapsDeeper(obstacle)) continue;
    probe.record();
    part(numbers, row, other, probe, physics);
  }
}

/** Where the step leaves them says too little if either is fast, so the first that it meets is found on the way. */
function catchFast(probe: Probe, physics: Physics): void {
  const { search, hit } = probe;
  const { numbers, row } = probe.body;
  let hasFast = isFast(numbers, row);
  for (let i = 0; i < search.count && !hasFast; i++) hasFast = isFast(numbers, search.obstacles[i].body.row);
  if (!hasFast) return;
  probe.rewind();
  if (!probe.cast()) return;
  probe.record();
  const { obstacle } = probe;
  // As deep as the rest of the move has taken it behind the surface.
  const closing = (obstacle.moveX - probe.moveX) * hit.normalX + (obstacle.moveY - probe.moveY) * hit.normalY;
  hit.depth = closing * (1 - hit.time);
  part(numbers, row, obstacle.body.row, probe, physics);
}

/**
 * @internal The same as `pushApart` against the `count` bodies that the field has just found, from rows alone: crowds
 * are mostly slow circles. Returns false, having done nothing, if one of them is anything else.
 */
export function pushDiscs(
  numbers: number[],
  row: number,
  field: BodyField,
  count: number,
  probe: Probe,
  physics: Physics,
): boolean {
  const { found, rows, bodies } = field;
  const { hit } = probe;
  if (!isSlowDisc(numbers, row)) return false;
  for (let i = 0; i < count; i++) if (!isSlowDisc(numbers, rows[found[i]])) return false;
  for (let i = 0; i < count; i++) {
    const other = rows[found[i]];
    const x = numbers[row + X] - numbers[other + X];
    const y = numbers[row + Y] - numbers[other + Y];
    const distance = Math.sqrt(x * x + y * y);
    hit.depth = numbers[row + CORE] + numbers[other + CORE] - distance;
    if (!(hit.depth > SKIN / 2) || other === row) continue;
    hit.normalX = distance > 0 ? x / distance : 1;
    hit.normalY = distance > 0 ? y / distance : 0;
    const contact = probe.addContact(bodies[found[i]]);
    contact.firstCollider = probe.body.disc as Collider;
    contact.secondCollider = contact.other.disc as Collider;
    contact.speed =
      (numbers[other + VELOCITY_X] - numbers[row + VELOCITY_X]) * hit.normalX +
      (numbers[other + VELOCITY_Y] - numbers[row + VELOCITY_Y]) * hit.normalY;
    part(numbers, row, other, probe, physics);
  }
  return true;
}

function isSlowDisc(numbers: readonly number[], row: number): boolean {
  return (numbers[row + FLAGS] & (ALIVE | DISC | STALE)) === (ALIVE | DISC) && !isFast(numbers, row);
}

/** Shares the hit's depth, and for "bounce" its impulse, between two rows. */
function part(numbers: number[], row: number, other: number, probe: Probe, physics: Physics): void {
  numbers[row + FLAGS] |= probe.sideOf(1);
  numbers[other + FLAGS] |= probe.sideOf(-1);
  const mass = Number.isNaN(physics.firstMass) ? numbers[row + MASS] : physics.firstMass;
  const otherMass = Number.isNaN(physics.secondMass) ? numbers[other + MASS] : physics.secondMass;
  if (mass === Infinity && otherMass === Infinity) return;
  const share = mass === otherMass ? 0.5 : 1 / (1 + mass / otherMass);
  const { normalX, normalY, depth } = probe.hit;
  numbers[row + X] += normalX * depth * share;
  numbers[row + Y] += normalY * depth * share;
  numbers[other + X] -= normalX * depth * (1 - share);
  numbers[other + Y] -= normalY * depth * (1 - share);

  const speed =
    (numbers[other + VELOCITY_X] - numbers[row + VELOCITY_X]) * normalX +
    (numbers[other + VELOCITY_Y] - numbers[row + VELOCITY_Y]) * normalY;
  if (physics.response !== "bounce" || !(speed > 0)) return;
  const change = speed * (1 + physics.elasticity);
  numbers[row + VELOCITY_X] += normalX * change * share;
  numbers[row + VELOCITY_Y] += normalY * change * share;
  numbers[other + VELOCITY_X] -= normalX * change * (1 - share);
  numbers[other + VELOCITY_Y] -= normalY * change * (1 - share);
}
