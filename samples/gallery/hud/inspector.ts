import { button, column, label, scrollList, slider, toggle, type Widget } from "greenroom-engine";
import type { Exhibit, Setting } from "../transitions/exhibit.js";
import { ACCENT, note } from "./style.js";

/** The name of the chosen transition, and a control for each of its settings. */
export class Inspector {
  readonly #name = label("", { color: ACCENT, align: "left" });
  readonly #credit = note("");
  readonly #list = scrollList([], { gap: 2 });
  readonly panel = column([this.#name, this.#credit, this.#list], { panel: true, padding: 10, gap: 4 });

  show({ name, credit, settings }: Exhibit, onChange: () => void): void {
    this.#name.text = name;
    this.#credit.text = credit;
    this.#list.clear();
    for (const setting of settings) this.#list.add(controlFor(setting, onChange));
    if (settings.length === 0) this.#list.add(note("No parameters"));
  }

  /** `em` is the size of the text. The settings scroll if they need more than `room`. */
  fit(em: number, room: number): void {
    this.panel.width = 20 * em;
    this.#credit.width = 20 * em - 20;
    this.#list.height = Math.min(this.#list.children.length * (2 * em + 2), room);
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
