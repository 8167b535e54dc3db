import { Body, Flyer, gap, nudge } from "./sphere.js";

/** Radians a second at full lock. */
const TURN_RATE = 2.9;
const BOOST = 1.7;
/** World units from one star of a tail to the next. */
const LINK = 0.85;

export interface Controls {
  /** From -1, left, to 1. */
  steer: number;
  boost: boolean;
}

export class Star extends Body {
  /** The ship whose tail it is in. */
  carrier: Ship | undefined;
  /** Seconds until it can be picked up. */
  wait = 0;
}

/** What a tail of this many stars pays: 1 each for the first three, 2 for the next three, and so on. */
export function worthOf(stars: number): number {
  let points = 0;
  for (let i = 0; i < stars; i++) points += 1 + Math.floor(i / 3);
  return points;
}

export class Ship extends Flyer {
  readonly tail: Star[] = [];
  readonly controls: Controls = { steer: 0, boost: false };
  score = 0;
  speed = 0;
  /** The steering, smoothed. */
  lean = 0;
  /** From 0 to 1. */
  fuel = 1;
  isBoosting = false;
  /** Seconds for which it can neither crash nor be robbed. */
  shield = 0;

  fly(step: number, cruise: number): void {
    const { controls } = this;
    // A dry tank has to refill a little, or holding the key would make the engine stutter.
    this.isBoosting = controls.boost && this.fuel > (this.isBoosting ? 0 : 0.25);
    this.fuel = Math.min(Math.max(this.fuel + step * (this.isBoosting ? -0.6 : 0.16), 0), 1);
    this.shield = Math.max(this.shield - step, 0);
    const wanted = (cruise * (this.isBoosting ? BOOST : 1)) / (1 + this.tail.length * 0.015);
    this.speed += (wanted - this.speed) * step * 3.5;
    this.lean += (controls.steer - this.lean) * step * 12;
    this.turn(this.lean * TURN_RATE * step);
    this.advance(this.speed * step);

    let ahead = this.place;
    for (let i = 0; i < this.tail.length; i++) {
      const { place } = this.tail[i];
      const distance = gap(place, ahead);
      const link = i ? LINK : LINK * 1.5;
      if (distance > link) nudge(place, ahead, Math.min((distance - link) / link, 0.5));
      ahead = place;
    }
  }

  take(star: Star): void {
    star.carrier = this;
    this.tail.push(star);
  }
}
