import { type Box, type Button, button, column, row, type Slider, slider, toggle } from "greenroom-engine";
import type { Projectionist } from "../projectionist.js";
import { note } from "./style.js";

/** Play, the scrubber, the duration and the behaviour, over a line for the hooks that the scenes have run. */
export class Transport {
  readonly panel: Box;
  readonly hooks = note(" ");
  readonly scrubber: Slider;
  readonly hide: Button;

  constructor(projectionist: Projectionist, onHide: () => void, onStats: () => void) {
    const caption = (): string => `Duration ${projectionist.duration.toFixed(1)} s`;
    const duration = slider(caption(), {
      id: "duration",
      value: projectionist.duration,
      min: 0.2,
      max: 5,
      step: 0.1,
      grow: 1,
      onChange(seconds) {
        projectionist.duration = seconds;
        projectionist.remember();
        duration.text = caption();
        if (projectionist.state === "playing") projectionist.play();
      },
    });
    const behaviour = toggle("Unload first", {
      id: "behaviour",
      value: projectionist.unloadsFirst,
      onChange(isOn) {
        projectionist.unloadsFirst = isOn;
        projectionist.remember();
        projectionist.refresh();
      },
    });
    const loop = toggle("Loop", {
      id: "loop",
      value: projectionist.loops,
      onChange(isOn) {
        projectionist.loops = isOn;
        projectionist.remember();
      },
    });
    const play = button("Play", () => projectionist.play(), { id: "play" });
    this.scrubber = slider("", { id: "scrubber", step: 0.01, grow: 1, onChange: (to) => projectionist.hold(to) });
    this.hide = button("", onHide, { id: "hide" });
    // A slider takes Left and Right for itself, so each ends its row.
    const rows = [
      row([play, this.hide, button("Stats", onStats, { id: "stats" }), this.scrubber]),
      row([loop, behaviour, duration]),
    ];
    this.panel = column([...rows, this.hooks], { panel: true, padding: 10 });
  }
}
