import { GreenroomError } from "../core/error.js";
import { exp } from "../core/math.js";
import { EntityState } from "./entity-state.js";

/** @internal Advances every entity by one step, and carries those that stand on another along with it. */
export function move(states: readonly EntityState[], step: number): void {
  let hasRiders = false;
  for (let i = 0; i < states.length; i++) {
    const state = states[i];
    if (!state.isAlive) continue;
    const { velocity, acceleration, bounds } = state;
    if (state.isPlaced) state.place();
    state.isPlaced = false;

    // A change by hand since the last collisions is part of the move, unless it is so large that it must be a jump.
    const byHand = Math.max(Math.abs(state.x - state.startX), Math.abs(state.y - state.startY));
    const size = Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY);
    const isJump = byHand > 0 && byHand > size && byHand < Infinity;
    if (isJump) {
      state.startX = state.x;
      state.startY = state.y;
    }
    state.isRiding = !isJump && state.ground instanceof EntityState;
    state.formerGroundFinder = isJump ? undefined : state.groundFinder;
    state.groundFinder = undefined;
    if (state.isRiding) hasRiders = true;
    else state.ground = undefined;
    state.touching = 0;
    if (state.dropping > 0) state.dropping--;

    // Exact under a constant acceleration, so a jump is as high at any step.
    state.x += (velocity.x + (acceleration.x * step) / 2) * step;
    state.y += (velocity.y + (acceleration.y * step) / 2) * step;
    state.rotation += state.angularVelocity * step;
    if (state.decay !== state.drag * step) {
      state.decay = state.drag * step;
      state.damping = exp(-state.decay);
    }
    velocity.x = (velocity.x + acceleration.x * step) * state.damping;
    velocity.y = (velocity.y + acceleration.y * step) * state.damping;
    mend(state);
  }
  for (let i = 0; hasRiders && i < states.length; i++) ride(states[i]);
}

/** The platform first takes its own ride, if it stands on another. */
function ride(state: EntityState): void {
  if (!state.isRiding) return;
  const platform = state.ground as EntityState;
  state.isRiding = false;
  state.ground = undefined;
  if (!platform.isAlive) return;
  ride(platform);
  state.x += platform.x - platform.startX;
  state.y += platform.y - platform.startY;
}

/** @internal Puts an entity whose numbers are no longer finite back where it last was, at rest, and reports it once. */
export function mend(state: EntityState): void {
  const { velocity } = state;
  if (!Number.isFinite(state.x + state.y + state.rotation + velocity.x + velocity.y)) repair(state);
}

function repair(state: EntityState): void {
  const { x, y, rotation, velocity, acceleration } = state;
  if (!state.isReported) {
    const owner = state.home?.owner;
    const error = new GreenroomError(
      "NOT_FINITE",
      `${state.label} of ${owner?.label} is at (${x}, ${y}) with velocity (${velocity.x}, ${velocity.y}), acceleration (${acceleration.x}, ${acceleration.y}) and rotation ${rotation}. It was stopped where it last was. Look for a division by zero or an undefined value.`,
    );
    owner?.reportOnce(`The motion of ${state.item.constructor.name}`, error);
  }
  state.isReported = true;
  state.x = Number.isFinite(state.startX) ? state.startX : 0;
  state.y = Number.isFinite(state.startY) ? state.startY : 0;
  if (!Number.isFinite(rotation)) state.rotation = Number.isFinite(state.seenRotation) ? state.seenRotation : 0;
  velocity.x = velocity.y = 0;
  state.place();
}
