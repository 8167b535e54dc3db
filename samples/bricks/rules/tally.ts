/** Seconds in which the next brick must break to keep a combo going. */
export const COMBO_TIME = 1.8;

/** Score, lives and the combo. */
export class Tally {
  score: number;
  lives: number;
  /** Bricks broken in a row. */
  combo = 0;
  comboSecondsLeft = 0;

  constructor(score: number, lives: number) {
    this.score = score;
    this.lives = lives;
  }

  get multiplier(): number {
    return Math.min(1 + Math.floor(this.combo / 4), 9);
  }

  /** Returns the points that it was worth. */
  addBrick(): number {
    this.combo++;
    this.comboSecondsLeft = COMBO_TIME;
    const points = 10 * this.multiplier;
    this.score += points;
    return points;
  }

  advance(step: number): void {
    this.comboSecondsLeft = Math.max(0, this.comboSecondsLeft - step);
    if (this.comboSecondsLeft === 0) this.combo = 0;
  }
}
