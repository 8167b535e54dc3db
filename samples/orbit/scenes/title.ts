import { type Graphics, iris, type Texture } from "greenroom-engine";
import { type Hint, hintFor } from "../../shared/hints.js";
import { logbookOf } from "../logbook.js";
import { PLANETS } from "../planets.js";
import { GOAL } from "../rules/race.js";
import { caption, DIM } from "../view/hud.js";
import { STAR_COLOR } from "../view/world.js";
import { Backdrop, PANEL_WIDTH } from "./backdrop.js";

const CHOICES = ["RACE THE PILOT", "TWO PLAYERS"];
/** The first choice's top within the panel, and the height of each. */
const ROWS = { top: 8, height: 46 };
const CONTROLS: Hint[] = [
  {
    keyboard: "Left, Right: steer    Up: boost",
    gamepad: "Stick: steer    A: boost",
    touch: "Tap a race to start it",
    mouse: "Click a race to start it",
  },
  {
    keyboard: "A, D, W against Left, Right, Up",
    gamepad: "Left stick, LB against right stick, RB",
    touch: "Each has a stick and a button",
  },
];
const RULES = `Gather stars. Bank them at the beacon.\nLong tails pay more, but can be stolen.\nFirst to ${GOAL} takes the planet.`;

export class Title extends Backdrop {
  private logo!: Texture;
  private players: 1 | 2 = 1;
  private pointerY = 0;
  private readonly choices = [...CHOICES];

  override async load(): Promise<void> {
    [this.logo] = await Promise.all([this.assets.texture("assets/logo.svg"), this.loadPlanet(PLANETS[0])]);
  }

  override activate(): void {
    // After a match that was quit, what it had preloaded will not be played.
    for (const name of ["level", "result"] as const) this.scenes.unload(name);
    const { players, won, lost } = logbookOf(this.app).value;
    this.players = players;
    this.pointerY = this.input.pointer.y;
    if (won + lost > 0) this.choices[0] += ` (${won}-${lost})`;
  }

  override fixedUpdate(step: number): void {
    super.fixedUpdate(step);
    const { input } = this;
    const { y, pressed } = input.pointer;
    const pointedAt = this.choiceUnderPointer();
    if (pointedAt && (pressed || y !== this.pointerY)) this.players = pointedAt;
    this.pointerY = y;
    if (input.pressed("choose")) this.players = this.players === 1 ? 2 : 1;
    if (input.pressed("confirm") || (pointedAt && pressed)) this.begin();
  }

  override drawUi(g: Graphics): void {
    const { menuX: x, panelY } = this;
    g.sprite(this.logo, x, this.headingY + 84, { scale: 0.45 });
    this.drawPanel(g);
    for (let i = 0; i < CHOICES.length; i++) {
      const isChosen = i + 1 === this.players;
      const y = panelY + ROWS.top + i * ROWS.height;
      g.rect(x - 206, y + 2, 412, ROWS.height - 4, isChosen ? STAR_COLOR : DIM, {
        radius: 8,
        alpha: isChosen ? 0.18 : 0.07,
      });
      caption(g, this.choices[i], x, y + ROWS.height / 2, 24, isChosen ? STAR_COLOR : DIM);
    }
    caption(g, RULES, x, panelY + 138, 16);
    caption(g, hintFor(this.input, CONTROLS[this.players - 1]), x, panelY + 188, 16, DIM);
  }

  private choiceUnderPointer(): 1 | 2 | undefined {
    const { x, y } = this.input.pointer;
    const players = 1 + Math.floor((y - this.panelY - ROWS.top) / ROWS.height);
    return Math.abs(x - this.menuX) < PANEL_WIDTH / 2 && (players === 1 || players === 2) ? players : undefined;
  }

  private begin(): void {
    const { players } = this;
    logbookOf(this.app).update((logbook) => Object.assign(logbook, { players }));
    this.scenes.loadAndActivate("level", { args: { players, scores: [] }, transition: iris({ duration: 1 }) });
  }
}
