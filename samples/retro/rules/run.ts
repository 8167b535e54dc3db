/** One game from the first mine to the last life. The scenes share it through `app.use(Run)`. */
export class Run {
  depth = 1;
  lives = 3;
  score = 0;
  best = 0;
  /** What the last mine paid for the light that was left. */
  bonus = 0;

  begin(): void {
    this.depth = 1;
    this.lives = 3;
    this.score = 0;
  }

  earn(points: number): void {
    this.score += points;
    this.best = Math.max(this.best, this.score);
  }
}
