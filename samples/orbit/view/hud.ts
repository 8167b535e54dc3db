import { type Display, type Graphics, pixelFont, type Rect } from "greenroom-engine";
import { type Match, MIDDLE, nameOf, planetsWon, SHIP_COLORS } from "../game.js";
import { GOAL, type Race, SECONDS } from "../rules/race.js";
import { type Ship, worthOf } from "../rules/ship.js";
import { MAP_SIZE, type Seat } from "./seat.js";
import { BEACON_COLOR, STAR_COLOR } from "./world.js";

export const PANEL = "#080c24d0";
export const DIM = "#a8b4dc";
/** The top of the band that announces the start and the winner. */
const BANNER = 204;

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

  /** With `clearsCorners` it leaves the bottom of the screen to the touch controls. */
  draw(g: Graphics, { visible, safeArea }: Display, clearsCorners: boolean): void {
    const { time, planet, isOver, ships } = this.#race;
    const isStacked = this.#seats[1].viewport.y > visible.y;
    if (isStacked) g.rect(visible.x, MIDDLE - 2, visible.width, 4, "#060818");
    else g.rect(MIDDLE - 2, visible.y, 4, visible.height, "#060818");
    for (let index = 0; index < 2; index++) this.#drawSide(g, index, safeArea, clearsCorners);
    const left = Math.ceil(Math.min(SECONDS - time, SECONDS));
    const x = isStacked ? safeArea.x + safeArea.width - 60 : MIDDLE;
    const y = safeArea.y + 10;
    g.rect(x - 44, y, 88, 54, "#080c24", { radius: 10 });
    caption(g, left > 0 || isOver ? Math.max(left, 0) : "TIE", x, y + 22, 24, left > 10 ? "#fff" : "#ff6a5a");
    caption(g, planet.name, x, y + 43, 8, DIM);

    if (time < 0 || isOver) g.rect(visible.x, BANNER, visible.width, 88, PANEL);
    if (isOver) {
      const winner = ships[0].score > ships[1].score ? 0 : 1;
      caption(g, planet.name, MIDDLE, BANNER + 20, 16, DIM);
      caption(g, `WON BY ${nameOf(this.#match, winner)}`, MIDDLE, BANNER + 58, 40, SHIP_COLORS[winner]);
    } else if (time < 0) {
      caption(g, Math.ceil(-time), MIDDLE, BANNER + 30, 40, STAR_COLOR);
      caption(g, planet.hint, MIDDLE, BANNER + 68, 16);
    } else if (time < 0.7) caption(g, "GO!", MIDDLE, BANNER + 36, 56);
  }

  #drawSide(g: Graphics, index: number, safeArea: Readonly<Rect>, clearsCorners: boolean): void {
    const ship = this.#race.ships[index];
    const { viewport, map } = this.#seats[index];
    const left = Math.max(viewport.x, safeArea.x);
    const right = Math.min(viewport.x + viewport.width, safeArea.x + safeArea.width);
    const top = Math.max(viewport.y, safeArea.y);
    const bottom = Math.min(viewport.y + viewport.height, safeArea.y + safeArea.height);
    const centre = viewport.x + viewport.width / 2;
    const middle = viewport.y + viewport.height / 2;
    // The second of two seats that are side by side is laid out from the right, away from the clock.
    const isMirrored = viewport.x >= MIDDLE;
    const width = Math.min(right - left - 100, 300);
    this.#drawScore(g, index, isMirrored ? right - width - 28 : left + 28, top + 10, width);

    const mapX = isMirrored ? right - 76 : left + 76;
    const mapY = clearsCorners ? top + 136 : bottom - 76;
    g.circle(mapX, mapY, MAP_SIZE / 2, PANEL);
    g.sprite(map.texture, mapX, mapY, { width: MAP_SIZE, height: MAP_SIZE });
    g.circle(mapX, mapY, MAP_SIZE / 2 + 1, SHIP_COLORS[index], { stroke: 2 });
    drawCargo(g, ship, mapX + (isMirrored ? -144 : 144), clearsCorners ? top + 72 : bottom - 62);

    if (this.#race.isOver) return;
    if (ship.tail.length) pointAt(g, centre, middle + 0.104 * viewport.height, ship.bearing(this.#race.beacon));
    const { text, color, age } = this.#news[index];
    if (age > 1.2) return;
    g.alpha = Math.min((1.2 - age) * 3, 1);
    caption(g, text, centre, middle - 30 - age * 30, 32, color);
    g.alpha = 1;
  }

  /** The pale part of the bar is what banking now would add. */
  #drawScore(g: Graphics, index: number, x: number, y: number, width: number): void {
    const { score, tail } = this.#race.ships[index];
    const color = SHIP_COLORS[index];
    g.rect(x - 12, y, width + 24, 54, PANEL, { radius: 10 });
    g.text(pixelFont, nameOf(this.#match, index), x, y + 10, { color });
    for (let i = 0; i < this.#wins[index]; i++) g.circle(x + 84 + i * 16, y + 18, 5, STAR_COLOR);
    g.text(pixelFont, score, x + width, y + 5, { size: 24, align: "right" });
    g.rect(x, y + 36, width, 8, "#ffffff20", { radius: 4 });
    g.rect(x, y + 36, width * Math.min((score + worthOf(tail.length)) / GOAL, 1), 8, color, { radius: 4, alpha: 0.35 });
    g.rect(x, y + 36, width * Math.min(score / GOAL, 1), 8, color, { radius: 4 });
  }
}

/** What the tail is worth, over the fuel. */
function drawCargo(g: Graphics, { tail, fuel, isBoosting }: Ship, centre: number, y: number): void {
  g.rect(centre - 72, y, 144, 46, PANEL, { radius: 10 });
  g.text(pixelFont, "WORTH", centre - 60, y + 9, { color: DIM });
  g.text(pixelFont, worthOf(tail.length), centre + 60, y + 9, { color: STAR_COLOR, align: "right" });
  g.rect(centre - 60, y + 31, 120, 6, "#ffffff20", { radius: 3 });
  g.rect(centre - 60, y + 31, 120 * fuel, 6, isBoosting ? "#fff" : "#ff9a3c", { radius: 3 });
}

/** A chevron that circles the ship, towards the beacon. */
function pointAt(g: Graphics, shipX: number, shipY: number, bearing: number): void {
  const x = shipX + Math.sin(bearing) * 96;
  const y = shipY - Math.cos(bearing) * 90;
  for (let side = -0.65; side < 1; side += 1.3) {
    g.line(x, y, x - Math.sin(bearing + side) * 15, y + Math.cos(bearing + side) * 15, BEACON_COLOR, {
      width: 5,
      cap: "round",
    });
  }
}
