import type { Graphics } from "greenroom-engine";
import { GO_ON, hintFor } from "../../shared/hints.js";
import { Ink } from "../art/inks.js";
import { GROTTO } from "../art/sets.js";
import { groundFrom } from "../rules/map.js";
import { Resident } from "./resident.js";

export class Title extends Resident {
  override load(): void {
    super.load();
    this.terrain.show(groundFrom(GROTTO));
  }

  override fixedUpdate(): void {
    if (this.input.pressed("pause")) this.stay();
    if (!this.input.pressed("confirm")) return;
    this.run.begin();
    this.leaveFor("level");
  }

  override draw(g: Graphics): void {
    const { painter, age } = this;
    const stroll = 4 * Math.sin(age * 0.45);
    const facesLeft = Math.cos(age * 0.45) < 0;
    const isStriding = Math.floor(age * 6) % 2 === 1;
    painter.actor(g, isStriding ? "moleStride" : "mole", 12.5 + stroll, 11, facesLeft);
    painter.actor(g, isStriding ? "beetleStride" : "beetle", 12.5 - stroll / 2, 13, !facesLeft);
    painter.banner(g, "EMBER MOLE", 160, 63, 24, Ink.lava);
    painter.text(g, "Dig up the gems and get home", 160, 94, Ink.cream, "center");
    painter.text(g, "before your lamp goes out.", 160, 104, Ink.cream, "center");
    painter.text(g, "Water on lava makes crystals!", 160, 118, Ink.crystal + 2, "center");
    painter.text(g, `${hintFor(this.input, GO_ON)} to dig`, 160, 136, Ink.glow, "center");
    if (this.run.best > 0) painter.text(g, `BEST ${this.run.best}`, 316, 2, Ink.gold, "right");
  }
}
