import { type Probe, SKIN } from "./probe.js";
import { FRESH } from "./row.js";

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

/** @internal Finds all that the body met in this step, in the order met. Moves nothing. */
export function sense(probe: Probe): void {
  probe.rewind();
  const count = probe.gather();
  for (let from = 0, to = 0; from < count; from = to) {
    to = probe.search.endOfRun(from);
    if (!meets(probe, from, to)) continue;
    probe.record();
    const { contacts } = probe;
    let at = probe.contactCount - 1;
    const contact = contacts[at];
    for (; at > 0 && contacts[at - 1].order > contact.order; at--) contacts[at] = contacts[at - 1];
    contacts[at] = contact;
  }
}

/** Whether it met one of a run of obstacles. If so, that becomes the hit. */
function meets(probe: Probe, from: number, to: number): boolean {
  const { hit } = probe;
  probe.rewind();
  if (probe.cast(from, to)) {
    // If it is still inside, the depth is worth knowing.
    const { normalX, normalY, order } = hit;
    probe.finish();
    probe.overlapsDeeper(probe.obstacle);
    hit.normalX = normalX;
    hit.normalY = normalY;
    hit.order = order;
    return true;
  }
  probe.finish();
  if (overlapsAny(probe, from, to)) return true;
  // A bullet may be spawned inside its target, and be out of it by the end of its first step.
  if (!probe.body.has(FRESH) && !probe.search.obstacles[from].body.has(FRESH)) return false;
  probe.rewind();
  return overlapsAny(probe, from, to);
}

function overlapsAny(probe: Probe, from: number, to: number): boolean {
  const { hit, search } = probe;
  hit.depth = SKIN / 2;
  let overlaps = false;
  for (let i = from; i < to && !overlaps; i++) overlaps = probe.overlapsDeeper(search.obstacles[i]);
  hit.order = 0;
  return overlaps;
}
