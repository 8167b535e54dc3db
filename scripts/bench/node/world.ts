/** Times a fixed step of moving, colliding circles at two counts and one density. Prints CPU milliseconds. */
import { Application, Entity, Scene, StaticShapes, World } from "greenroom-engine";

const COUNTS = [10_000, 1000];
const ROUNDS = 40;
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

// Each count runs many steps in a row, as a game does. They take turns, so that both meet the same load.
const samples = Object.fromEntries(COUNTS.map((count) => [`${count.toLocaleString("en")}:`, [] as number[]]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [i, { count, app }] of runs.entries()) {
    const steps = CIRCLE_STEPS / count;
    const start = cpuMilliseconds();
    for (let step = 0; step < steps; step++) app.step(1 / 60);
    Object.values(samples)[i].push((cpuMilliseconds() - start) / steps);
  }
}
for (const { count, app } of runs) {
  if (!app.scenes.get("main")?.contacts) throw new Error(`None of ${count} circles met`);
  app.dispose();
}
console.log(JSON.stringify(samples));
