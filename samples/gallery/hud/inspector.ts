import { button, column, label, scrollList, slider, toggle, type Widget } from "greenroom-engine";
import type { Exhibit, Setting } from "../transitions/exhibit.js";
import { ACCENT, note } from "./style.js";

const WIDTH = 260;
const MOST_ROWS = 12;
const ROW = 26;

/** The name of the chosen transition, and a control for each of its settings. */
export class Inspector {
  readonly panel = column([], { panel: true, width: WIDTH, padding: 10, gap: 4 });

  show({ name, credit, settings }: Exhibit, onChange: () => void): void {
    const controls = settings.map((setting) => controlFor(setting, onChange));
    const list = { gap: 2, height: MOST_ROWS * ROW };
    this.panel.clear();
    this.panel.add(label(name, { size: 16, color: ACCENT, align: "left" }));
    this.panel.add(note(credit, { width: WIDTH - 20 }));
    if (controls.length > MOST_ROWS) this.panel.add(scrollList(controls, list));
    else this.panel.add(controls.length > 0 ? column(controls, { gap: list.gap }) : note("No parameters"));
  }
}

function controlFor(setting: Setting, onChange: () => void): Widget {
  const id = `setting:${setting.name}`;
  const caption = (): string => {
    const { name, value } = setting;
    return `${name}  ${typeof value === "number" ? +value.toPrecision(3) : value}`;
  };
  switch (setting.kind) {
    case "flag":
      return toggle(setting.name, {
        id,
        value: setting.value,
        onChange(value) {
          setting.value = value;
          onChange();
        },
      });
    case "choice": {
      const next = (): void => {
        setting.value = setting.words[(setting.words.indexOf(setting.value) + 1) % setting.words.length];
        control.text = caption();
        onChange();
      };
      const control = button(caption(), next, { id, align: "left" });
      return control;
    }
    case "dial": {
      const { value, min, max, step } = setting;
      const turn = (to: number): void => {
        setting.value = to;
        control.text = caption();
        onChange();
      };
      const control = slider(caption(), { id, value, min, max, step, onChange: turn });
      return control;
    }
  }
}
