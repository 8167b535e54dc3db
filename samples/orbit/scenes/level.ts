import { crossfade, type Graphics, type Hasher, iris, keepPresses, Scene, type Sound, Sounds } from "greenroom-engine";
import { ScreenControls } from "../../shared/controls.js";
import type { Game, Match } from "../game.js";
import { PLANETS } from "../planets.js";
import { pilot } from "../rules/pilot.js";
import { type Happening, Race } from "../rules/race.js";
import { makeChimes } from "../view/chimes.js";
import { Hud } from "../view/hud.js";
import { MapMarkers } from "../view/map.js";
import { Seat } from "../view/seat.js";
import { BEACON_COLOR, STAR_COLOR, World } from "../view/world.js";

const ALONE = { label: "Boost", radius: 60 };
/** With two players each has a stick, and a button above it. */
const ABOVE_STICK = { label: "Boost", radius: 52, anchor: "bottom-left", y: -160 } as const;

/** One planet of a match. Its args say which, so each level hands over to another instance of this class. */
export class Level extends Scene<Game, Match> {
  race!: Race;
  private world!: World;
  private markers!: MapMarkers;
  private seats!: Seat[];
  private hud!: Hud;
  private chimes!: Record<Happening, Sound>;

  override async load(): Promise<void> {
    const bands = await this.assets.texture("assets/giant.svg");
    this.race = new Race(PLANETS[this.args.scores.length], this.random);
    this.race.onEvent = (what, ship, amount) => this.show(what, ship, amount);
    this.world = new World(this, this.race, bands);
    this.world.stage.pipeline.enabled = false;
    this.markers = new MapMarkers(this.world, this.race);
    this.seats = this.race.ships.map((ship, index) => new Seat(this, this.world, ship, index));
    this.hud = new Hud(this.race, this.args, this.seats);
    this.chimes = makeChimes(this.use(Sounds));
    // Pipelines with a target are drawn first, so only one of those can place the nodes in time for the maps.
    this.createPipeline({
      name: "pose",
      target: this.seats[0].map,
      priority: -1,
      draw: ({ blend }) => this.pose(blend),
    });
  }

  override activate(): void {
    const isAlone = this.args.players === 1;
    this.touchActions = ["steer0", "boost0", "pause", ...(isAlone ? [] : ["steer1", "boost1"])];
    this.app.use(ScreenControls).touch.set("boost0", isAlone ? ALONE : ABOVE_STICK);
    keepPresses(this.input, ["pause"]);
  }

  override fixedUpdate(step: number): void {
    const { race, input } = this;
    const [left, right] = race.ships;
    const isAlone = this.args.players === 1;
    left.controls.steer = input.axis("steer0") || (isAlone ? input.axis("steer1") : 0);
    left.controls.boost = input.down("boost0") || (isAlone && input.down("boost1"));
    right.controls.steer = input.axis("steer1");
    right.controls.boost = input.down("boost1");
    if (isAlone) pilot(race, 1, race.planet.skill, right.controls);

    const wasOver = race.isOver;
    race.step(step);
    if (race.isOver && !wasOver) this.moveOn();
    if (input.pressed("pause") && !this.scenes.isChanging) this.offerMenu();
  }

  override update(dt: number): void {
    this.world.sparks.update(dt);
    this.hud.update(dt);
    for (const seat of this.seats) seat.update(dt, this.age);
  }

  override drawUi(g: Graphics): void {
    this.hud.draw(g, this.app.display, this.app.use(ScreenControls).isShown);
  }

  override hashState(hasher: Hasher): void {
    const { ships, stars, mines, beacon, time, isOver } = this.race;
    hasher.add(time, isOver, beacon, mines, this.random.state);
    hasher.section("ships").add(ships);
    hasher.section("stars");
    for (const { place, wait } of stars) hasher.number(place.x).number(place.y).number(place.z).number(wait);
  }

  private async offerMenu(): Promise<void> {
    const choice = await this.scenes.push("pause");
    if (choice === "quit") this.scenes.loadAndActivate("main", { transition: crossfade({ duration: 0.4 }) });
  }

  private pose(blend: number): void {
    for (const seat of this.seats) seat.place(this.app.display.visible);
    this.world.pose(blend, this.age);
    this.markers.pose();
  }

  /** The next scene loads behind the winner's banner. Both stages are then drawn live through the iris. */
  private moveOn(): void {
    const args = { ...this.args, scores: [...this.args.scores, this.race.ships.map((ship) => ship.score)] };
    const name = args.scores.length < PLANETS.length ? "level" : "result";
    this.scenes.preload(name, { args });
    this.timers.after(2, () => this.scenes.loadAndActivate(name, { args, transition: iris({ duration: 1.4 }) }));
  }

  private show(what: Happening, ship: number, amount: number): void {
    const { root, glow } = this.world.ships[ship];
    const rate = what === "star" ? 1 + Math.min(amount, 16) / 12 : 1;
    const volume = ship && this.args.players === 1 ? 0.3 : 1;
    this.use(Sounds).play(this.chimes[what], { rate, volume, pan: ship - 0.5 });
    this.world.sparks.burst(root.position, what === "star" || what === "bump" ? 4 : 20, glow);
    if (what === "bank") this.hud.announce(ship, `+${amount}`, BEACON_COLOR);
    else if (what === "crash") {
      this.hud.announce(ship, amount ? `DROPPED ${amount}` : "OUCH", "#ff6a5a");
      this.seats[ship].shake = 0.09;
    } else if (what === "steal") {
      this.hud.announce(ship, `STOLE ${amount}`, STAR_COLOR);
      this.hud.announce(1 - ship, "ROBBED", "#ff6a5a");
      this.seats[1 - ship].shake = 0.05;
    }
  }
}
