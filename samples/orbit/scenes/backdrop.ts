import { bloom, type Graphics, Scene } from "greenroom-engine";
import { type Game, MIDDLE } from "../game.js";
import type { Planet } from "../planets.js";
import { pilot } from "../rules/pilot.js";
import { Race } from "../rules/race.js";
import { PANEL } from "../view/hud.js";
import { World } from "../view/world.js";

export const PANEL_WIDTH = 440;
const PANEL_HEIGHT = 208;

/** A menu over a planet on which two pilots race for ever, seen through the stage's own camera and pipeline. */
export abstract class Backdrop<Args = undefined> extends Scene<Game, Args> {
  private race!: Race;
  private world!: World;

  /** The middle of the menu: at the left of a wide screen, and in the middle of a narrow one. */
  protected get menuX(): number {
    return Math.max(this.app.display.safeArea.x + MIDDLE, 40);
  }

  protected get headingY(): number {
    return this.app.display.safeArea.y * 0.8;
  }

  protected get panelY(): number {
    const { y, height } = this.app.display.safeArea;
    return MIDDLE + (y + height - MIDDLE) * 0.9 - PANEL_HEIGHT;
  }

  protected drawPanel(g: Graphics): void {
    g.rect(this.menuX - PANEL_WIDTH / 2, this.panelY, PANEL_WIDTH, PANEL_HEIGHT, PANEL, { radius: 14 });
  }

  protected async loadPlanet(planet: Planet): Promise<void> {
    const bands = await this.assets.texture("assets/giant.svg");
    this.race = new Race(planet, this.random);
    this.world = new World(this, this.race, bands);
    const { camera, pipeline } = this.world.stage;
    camera.fov = 0.8;
    pipeline.effects.add(bloom({ threshold: 0.55, intensity: 2, radius: 10 }));
  }

  override fixedUpdate(step: number): void {
    const { race } = this;
    race.time = 0;
    for (let i = 0; i < race.ships.length; i++) {
      race.ships[i].score = 0;
      pilot(race, i, 1, race.ships[i].controls);
    }
    race.step(step);
  }

  override draw(_g: Graphics, blend: number): void {
    const { camera } = this.world.stage;
    const sway = Math.sin(this.age * 0.15) * 0.06;
    this.world.pose(blend, this.age);
    // Looking past the planet leaves the left of the screen to the menu.
    const aside = (MIDDLE - this.menuX) / 13;
    camera.position.set(-3 - aside + sway * 50, 21.5, 51);
    camera.rotation.set(-0.4, sway - 0.06, 0);
  }
}
