import { type Graphics, Scene } from "greenroom-engine";
import { PixiStage } from "greenroom-engine/pixi";
import { Container } from "pixi.js";
import { type Game, SIDE } from "../game.js";
import { Islands } from "../view/islands.js";
import type { Menu } from "../view/menu.js";

const HANDS_OFF = { x: 0, z: 0, jump: false };

/** A menu in front of a course that the camera sways around. */
export abstract class Showcase<Args> extends Scene<Game, Args> {
  protected abstract readonly course: number;
  /** Laid out for the logical square, and moved to the left of a wide screen or the top of a tall one. */
  private readonly page = new Container();
  private islands!: Islands;
  private menu!: Menu;
  private focusX = 0;

  override async load(): Promise<void> {
    this.islands = await Islands.load(this, this.course);
    this.islands.focus.lerp(this.islands.run.goal.position, 0.27);
    this.focusX = this.islands.focus.x;
    const stage = this.use(PixiStage);
    await stage.ready;
    this.menu = stage.root.addChild(this.page).addChild(this.layOut(this.page));
  }

  override fixedUpdate(step: number): void {
    this.islands.run.step(step, HANDS_OFF);
  }

  override update(dt: number): void {
    const { x, y } = this.app.display.safeArea;
    this.page.position.set(Math.max(x, -SIDE / 2), 0.9 * y);
    // The course makes room for it.
    this.islands.focus.x = this.focusX + this.page.x / 29;
    this.menu.update(this.input, dt);
  }

  override draw(_g: Graphics, blend: number): void {
    const angle = 0.5 + Math.sin(this.age * 0.2) * 0.18;
    this.islands.pose(blend, Math.sin(angle) * 31, 13, Math.cos(angle) * 31);
  }

  /** Adds the texts, and makes the menu. */
  protected abstract layOut(root: Container): Menu;
}
