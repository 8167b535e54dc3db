import { type Probe, SKIN } from "./probe.js";

/** What a relationship does about a collision. */
export type CollisionResponse = "report" | "move-first" | "move-both" | "bounce" | "solid" | "one-way";

/** @internal The settings that the responses read. */
export class Physics {
  response: CollisionResponse = "report";
  elasticity = 1;
  /** NaN where each entity's own mass counts. */
  firstMass = NaN;
  secondMass = NaN;
  /** Seconds. */
  step = 0;
}

/** @internal Finds what the body ran into first on its way, then all that it overlaps now. Moves nothing. */
export function sense(probe: Probe): void {
  probe.rewind();
  const count = probe.gather();
  if (count === 0) return;
  const { hit } = probe;
  if (probe.cast()) {
    // If it is still inside, the depth is worth knowing.
    const { normalX, normalY } = hit;
    probe.finish();
    probe.overlapsDeeper(probe.obstacle);
    hit.normalX = normalX;
    hit.normalY = normalY;
    probe.record();
  }
  probe.finish();
  for (let i = 0; i < count; i++) {
    hit.depth = SKIN / 2;
    if (probe.overlapsDeeper(probe.search.obstacles[i])) probe.record();
  }
}

/** @internal Parts the body from each one that it overlaps, the lighter moving further, and bounces them if asked. */
export function pushApart(probe: Probe, physics: Physics): void {
  const { body, hit } = probe;
  probe.finish();
  const count = probe.gather();
  for (let i = 0; i < count; i++) {
    const obstacle = probe.search.obstacles[i];
    const other = obstacle.body;
    obstacle.x = other.x;
    obstacle.y = other.y;
    hit.depth = SKIN / 2;
    if (!probe.overlapsDeeper(obstacle)) continue;
    probe.record();
    probe.markSide(body, 1);
    probe.markSide(other, -1);

    const mass = Number.isNaN(physics.firstMass) ? body.mass : physics.firstMass;
    const otherMass = Number.isNaN(physics.secondMass) ? other.mass : physics.secondMass;
    if (mass === Infinity && otherMass === Infinity) continue;
    const share = mass === otherMass ? 0.5 : 1 / (1 + mass / otherMass);
    const { normalX, normalY, depth } = hit;
    probe.x = body.x += normalX * depth * share;
    probe.y = body.y += normalY * depth * share;
    other.x -= normalX * depth * (1 - share);
    other.y -= normalY * depth * (1 - share);

    const speed = (other.velocity.x - body.velocity.x) * normalX + (other.velocity.y - body.velocity.y) * normalY;
    if (physics.response !== "bounce" || !(speed > 0)) continue;
    const change = speed * (1 + physics.elasticity);
    body.velocity.x += normalX * change * share;
    body.velocity.y += normalY * change * share;
    other.velocity.x -= normalX * change * (1 - share);
    other.velocity.y -= normalY * change * (1 - share);
  }
}
