import type { Graphics } from "greenroom-engine";
import { GO_ON, hintFor } from "../../shared/hints.js";
import { Ink } from "../art/inks.js";
import { PARLOUR } from "../art/sets.js";
import { groundFrom } from "../rules/map.js";
import { Resident } from "./resident.js";

/** The score, between two mines and after the last. */
export class Tally extends Resident {
  #lines: [label: string, value: number][] = [];

  override load(): void {
    super.load();
    this.terrain.show(groundFrom(PARLOUR));
  }

  override activate(): void {
    super.activate();
    const { lives, depth, bonus, score, best } = this.run;
    this.#lines = [
      lives > 0 ? ["Light to spare", bonus] : ["Mines cleared", depth - 1],
      ["Score", score],
      ["Best", best],
    ];
  }

  override fixedUpdate(): void {
    if (this.input.pressed("pause")) this.stay();
    if (this.input.pressed("confirm")) this.leaveFor(this.run.lives > 0 ? "level" : "main");
  }

  override draw(g: Graphics): void {
    const { painter, run } = this;
    const goesOn = run.lives > 0;
    painter.banner(g, goesOn ? "HOME SAFE!" : "LIGHTS OUT", 160, 75, 16, goesOn ? Ink.bulb : Ink.water);
    for (const [i, [label, value]] of this.#lines.entries()) {
      painter.text(g, label, 110, 98 + 11 * i, Ink.cream);
      painter.text(g, value, 210, 98 + 11 * i, Ink.gold, "right");
    }
    const goOn = hintFor(this.input, GO_ON);
    painter.text(g, goesOn ? `${goOn} for mine ${run.depth}` : goOn, 160, 135, Ink.glow, "center");
    painter.actor(g, goesOn ? "mole" : "moleHurt", 12.5, goesOn ? 11 - Math.abs(Math.sin(this.age * 5)) / 2 : 11);
  }
}
