import { type Graphics, pixelFont } from "greenroom-engine";
import { HEIGHT, type Match, nameOf, planetsWon, SHIP_COLORS, WIDTH } from "../game.js";
import { GOAL, type Race, SECONDS } from "../rules/race.js";
import { worthOf } from "../rules/ship.js";
import { MAP_SIZE, type Seat } from "./seat.js";
import { BEACON_COLOR, STAR_COLOR } from "./world.js";

export const PANEL = "#080c24d0";
export const DIM = "#a8b4dc";
const MIDDLE = WIDTH / 2;

/** Centred text with a shadow, so that it reads over any ground. */
export function caption(g: Graphics, text: string | number, x: number, y: number, size: number, color = "#fff"): void {
  g.text(pixelFont, text, x + size / 8, y + size / 8, { size, color: "#060818", align: "center", baseline: "middle" });
  g.text(pixelFont, text, x, y, { size, color, align: "center", baseline: "middle" });
}

export class Hud {
  readonly #race: Race;
  readonly #match: Match;
  readonly #seats: Seat[];
  readonly #wins: number[];
  readonly #news = [0, 1].map(() => ({ text: "", color: "", age: 9 }));

  constructor(race: Race, match: Match, seats: Seat[]) {
    this.#race = race;
    this.#match = match;
    this.#seats = seats;
    this.#wins = [planetsWon(match, 0), planetsWon(match, 1)];
  }

  announce(ship: number, text: string, color: string): void {
    this.#news[ship] = { text, color, age: 0 };
  }

  update(dt: number): void {
    for (const news of this.#news) news.age += dt;
  }

  draw(g: Graphics): void {
    const { time, planet, isOver, ships } = this.#race;
    g.rect(MIDDLE - 2, 0, 4, HEIGHT, "#060818");
    this.#drawSide(g, 0);
    this.#drawSide(g, 1);
    const left = Math.ceil(Math.min(SECONDS - time, SECONDS));
    g.rect(MIDDLE - 44, -10, 88, 62, "#080c24", { radius: 10 });
    caption(g, left > 0 || isOver ? Math.max(left, 0) : "TIE", MIDDLE, 22, 24, left > 10 ? "#fff" : "#ff6a5a");
    caption(g, planet.name, MIDDLE, 43, 8, DIM);

    if (time < 0 || isOver) g.rect(0, 188, WIDTH, 88, PANEL);
    if (isOver) {
      const winner = ships[0].score > ships[1].score ? 0 : 1;
      caption(g, planet.name, MIDDLE, 208, 16, DIM);
      caption(g, `WON BY ${nameOf(this.#match, winner)}`, MIDDLE, 246, 40, SHIP_COLORS[winner]);
    } else if (time < 0) {
      caption(g, Math.ceil(-time), MIDDLE, 218, 40, STAR_COLOR);
      caption(g, planet.hint, MIDDLE, 256, 16);
    } else if (time < 0.7) caption(g, "GO!", MIDDLE, 224, 56);
  }

  #drawSide(g: Graphics, index: number): void {
    const ship = this.#race.ships[index];
    const color = SHIP_COLORS[index];
    const centre = MIDDLE / 2 + index * MIDDLE;
    const held = ship.tail.length;
    const worth = worthOf(held);

    // The pale part of the bar is what banking now would add.
    const x = centre - 150 + (index ? 20 : -20);
    g.rect(x - 12, 10, 324, 54, PANEL, { radius: 10 });
    g.text(pixelFont, nameOf(this.#match, index), x, 20, { color });
    for (let i = 0; i < this.#wins[index]; i++) g.circle(x + 84 + i * 16, 28, 5, STAR_COLOR);
    g.text(pixelFont, ship.score, x + 300, 15, { size: 24, align: "right" });
    g.rect(x, 46, 300, 8, "#ffffff20", { radius: 4 });
    g.rect(x, 46, 300 * Math.min((ship.score + worth) / GOAL, 1), 8, color, { radius: 4, alpha: 0.35 });
    g.rect(x, 46, 300 * Math.min(ship.score / GOAL, 1), 8, color, { radius: 4 });

    const mapX = index ? WIDTH - 76 : 76;
    const mapY = HEIGHT - 76;
    g.circle(mapX, mapY, MAP_SIZE / 2, PANEL);
    g.sprite(this.#seats[index].map.texture, mapX, mapY, { width: MAP_SIZE, height: MAP_SIZE });
    g.circle(mapX, mapY, MAP_SIZE / 2 + 1, color, { stroke: 2 });

    g.rect(centre - 72, HEIGHT - 62, 144, 46, PANEL, { radius: 10 });
    g.text(pixelFont, "WORTH", centre - 60, HEIGHT - 53, { color: DIM });
    g.text(pixelFont, worth, centre + 60, HEIGHT - 53, { color: STAR_COLOR, align: "right" });
    g.rect(centre - 60, HEIGHT - 31, 120, 6, "#ffffff20", { radius: 3 });
    g.rect(centre - 60, HEIGHT - 31, 120 * ship.fuel, 6, ship.isBoosting ? "#fff" : "#ff9a3c", { radius: 3 });
    if (held && !this.#race.isOver) this.#pointAtBeacon(g, centre, ship.bearing(this.#race.beacon));

    const { text, color: ink, age } = this.#news[index];
    if (age > 1.2 || this.#race.isOver) return;
    g.alpha = Math.min((1.2 - age) * 3, 1);
    caption(g, text, centre, 240 - age * 30, 32, ink);
    g.alpha = 1;
  }

  /** A chevron that circles the ship. */
  #pointAtBeacon(g: Graphics, centre: number, bearing: number): void {
    const x = centre + Math.sin(bearing) * 96;
    const y = 326 - Math.cos(bearing) * 90;
    for (let side = -0.65; side < 1; side += 1.3) {
      g.line(x, y, x - Math.sin(bearing + side) * 15, y + Math.cos(bearing + side) * 15, BEACON_COLOR, {
        width: 5,
        cap: "round",
      });
    }
  }
}
