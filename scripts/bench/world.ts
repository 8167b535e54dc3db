/** Times a fixed step of moving, colliding circles at two counts and one density: `npm run bench:world`. */
import { cpus } from "node:os";
import { Application, Entity, Scene, StaticShapes, World } from "../../engine/index.js";

const COUNTS = [1000, 10_000];
const MOST_RATIO = 12;
const ROUNDS = 60;
/** Circles times steps in one turn. */
const CIRCLE_STEPS = 100_000;
const RADIUS = 4;
/** Square units for each circle, of which it covers a fifth. */
const ROOM = 256;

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

/** Unlike the clock, it leaves out the time that other programs take. */
function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const runs: { count: number; app: Application<{ main: Arena }> }[] = [];
for (const count of COUNTS) {
  const app = new Application<{ main: Arena }>({ loop: "manual", seed: 1 });
  app.scenes.register("main", Arena);
  await app.start({ args: count });
  runs.push({ count, app });
}

// Each count runs many steps in a row, as a game does. They take turns, so that both meet the same load, and the least
// time is that of an undisturbed turn.
const least = runs.map(() => Infinity);
for (let round = 0; round < ROUNDS; round++) {
  for (const [i, { count, app }] of runs.entries()) {
    const steps = CIRCLE_STEPS / count;
    const start = cpuMilliseconds();
    for (let step = 0; step < steps; step++) app.step(1 / 60);
    least[i] = Math.min(least[i], (cpuMilliseconds() - start) / steps);
  }
}
const ratio = least[1] / least[0];
const times = runs.map(({ count }, i) => `${count} circles ${least[i].toFixed(3)} ms`).join(", ");
console.log(`Node ${process.versions.node}, ${cpus()[0].model}`);
console.log(`${times}, ratio ${ratio.toFixed(1)} (${ratio > MOST_RATIO ? "over" : "within"} ${MOST_RATIO})`);
if (ratio > MOST_RATIO) process.exitCode = 1;
for (const { count, app } of runs) {
  console.log(
    `${count} circles: ${Math.round((app.scenes.get("main")?.contacts ?? 0) / app.stats.steps)} contacts a step`,
  );
  app.dispose();
}
