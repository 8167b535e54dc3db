import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Entity } from "./entity.js";

/** The names of the axes and the action that steer a movement. What is left out is yours to set. */
export interface MovementControls {
  readonly x?: string;
  /** Positive is up on the screen. */
  readonly y?: string;
  readonly jump?: string;
}

/** How fast something gets going and stops. Speeds are in units a second, and their rates in units a second squared. */
export interface Traction {
  readonly speed: number;
  /** By default the speed is reached at once. */
  readonly acceleration?: number;
  /** `acceleration` by default. */
  readonly deceleration?: number;
  /** While it is faster than `speed`, as after a dash. `deceleration` by default. */
  readonly overspeedDeceleration?: number;
}

/** What the kinds of movement share: an entity, and the pull of a player or of a game's own code. */
export abstract class Movement extends Opaque {
  /** From -1 to 1, where 1 is right. */
  x = 0;
  /** From -1 to 1, where 1 is up on the screen. */
  y = 0;
  /** Read from the scene's input at the start of each `step`. */
  controls: MovementControls | undefined;
  protected readonly entity: Entity;

  constructor(entity: Entity, controls: MovementControls | undefined) {
    super();
    this.entity = entity;
    this.controls = controls;
  }

  /** Call it from the entity's `fixedUpdate`. */
  abstract step(step: number): void;

  /** Copies the input that `controls` names into `x` and `y`. */
  protected readControls(): void {
    const { controls } = this;
    if (controls?.x !== undefined) this.x = this.entity.scene.input.axis(controls.x);
    if (controls?.y !== undefined) this.y = this.entity.scene.input.axis(controls.y);
  }
}

/** Gives the values back, unless one that is required is missing or any is not a number. */
export function checkValues<T extends Traction>(values: T, ...required: (keyof T & string)[]): T {
  for (const key of required)
    if (!Number.isFinite(values?.[key])) refuse(`A movement's ${key}`, values?.[key], "finite");
  for (const key in values) if (Number.isNaN(values[key])) refuse(`A movement's ${key}`, NaN, "a number");
  return values;
}
