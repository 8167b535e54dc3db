/** Times a fixed step of moving, colliding circles at two counts and one density: `npm run bench:world`. */
import { cpus } from "node:os";
import { Application, Entity, Scene, StaticShapes, World } from "../../engine/index.js";

const COUNTS = [1000, 10_000];
const MOST_RATIO = 12;
const RADIUS = 4;
/** Square units for each circle, of which it covers a fifth. */
const ROOM = 256;
const ROUNDS = 60;
/** Each sample does the same work, so that an interruption is as likely for either count. */
const CIRCLE_STEPS = 40_000;

class Ball extends Entity {
  override onCreate(): void {
    this.addCollider({ radius: RADIUS });
    this.velocity.x = this.scene.random.range(-100, 100);
    this.velocity.y = this.scene.random.range(-100, 100);
  }
}

class Arena extends Scene<{ main: Arena }, number> {
  contacts = 0;

  override load(): void {
    const world = this.use(World);
    const balls = world.factory(Ball);
    const side = Math.sqrt(this.args * ROOM);
    const place = (): number => this.random.range(RADIUS, side - RADIUS);
    for (let i = 0; i < this.args; i++) balls.spawn(place(), place());
    const walls = [-10, side + 10].flatMap((at) => [
      { x: at, y: side / 2, width: 20, height: side + 40 },
      { x: side / 2, y: at, width: side + 40, height: 20 },
    ]);
    world.collide(balls, balls, { response: "bounce", onCollide: () => void this.contacts++ });
    world.collide(balls, new StaticShapes(walls), { response: "bounce" });
  }
}

const runs = [];
for (const count of COUNTS) {
  const app = new Application<{ main: Arena }>({ loop: "manual", seed: 1 });
  app.scenes.register("main", Arena);
  await app.start({ args: count });
  runs.push({ count, app, times: [] as number[] });
}

// Interleaved, so that both counts meet the same load; the least time is that of an undisturbed sample.
for (let round = 0; round < ROUNDS; round++) {
  for (const { count, app, times } of runs) {
    const steps = CIRCLE_STEPS / count;
    const start = performance.now();
    for (let i = 0; i < steps; i++) app.step(1 / 60);
    times.push((performance.now() - start) / steps);
  }
}

console.log(`Node ${process.versions.node}, ${cpus()[0].model}`);
const [small, large] = runs.map(({ count, app, times }) => {
  const least = Math.min(...times);
  const contacts = Math.round((app.scenes.get("main")?.contacts ?? 0) / app.stats.steps);
  console.log(`${String(count).padStart(6)} circles: ${least.toFixed(3)} ms a step, ${contacts} contacts a step`);
  app.dispose();
  return least;
});
console.log(`Ratio ${(large / small).toFixed(1)}, of at most ${MOST_RATIO}`);
if (large / small > MOST_RATIO) process.exitCode = 1;
