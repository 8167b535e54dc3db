import { type Box, button, column, row, type Slider, slider, toggle } from "greenroom-engine";
import type { Projectionist } from "../projectionist.js";
import { note } from "./style.js";

/** Play, the scrubber, the duration and the behaviour, over a line for the hooks that the scenes have run. */
export class Transport {
  readonly panel: Box;
  readonly hooks = note("", { grow: 1 });
  readonly scrubber: Slider;

  constructor(projectionist: Projectionist) {
    const caption = (): string => `Duration ${projectionist.duration.toFixed(1)} s`;
    const duration = slider(caption(), {
      id: "duration",
      value: projectionist.duration,
      min: 0.2,
      max: 5,
      step: 0.1,
      onChange(seconds) {
        projectionist.duration = seconds;
        duration.text = caption();
        if (projectionist.state === "playing") projectionist.play();
      },
    });
    const behaviour = toggle("Unload first", {
      id: "behaviour",
      onChange(isOn) {
        projectionist.unloadsFirst = isOn;
        projectionist.refresh();
      },
    });
    const loop = toggle("Loop", {
      id: "loop",
      value: projectionist.loops,
      onChange(isOn) {
        projectionist.loops = isOn;
      },
    });
    const play = button("Play", () => projectionist.play(), { id: "play" });
    this.scrubber = slider("", { id: "scrubber", step: 0.01, grow: 1, onChange: (to) => projectionist.hold(to) });
    this.panel = column(
      [row([play, this.scrubber, duration, loop, behaviour]), row([this.hooks, note("H hides   ` stats")])],
      { panel: true, width: 766, padding: 10 },
    );
  }
}
