import type { Internals } from "../../../app/application.js";
import type { SceneActor } from "../../../app/scene-actor.js";
import { Control } from "../../../widgets/control.js";
import { Editor } from "../../../widgets/editor.js";
import { Widgets } from "../../../widgets/widgets.js";
import { serviceOf } from "../../runner/inspect.js";
import type { Offer } from "../sight.js";

/** The most characters of a control's words that go into its name. */
const LONGEST_NAME = 40;

/** The usable controls of the application and of the scenes that receive input, top first. */
export function findControls({ handles, director }: Internals): Map<Control, Offer> {
  const scenes = director.stack.actors.slice(director.stack.reach("blocksInputBelow", true)) as SceneActor[];
  const offers = new Map<Control, Offer>();
  const counts = new Map<string, number>();
  for (const host of [handles, ...scenes.reverse()]) {
    const widgets = serviceOf(host, Widgets);
    if (!widgets?.pipeline.enabled) continue;
    for (const control of Widgets.treeOf(widgets).byId.values()) {
      if (!(control instanceof Control && control.isUsable)) continue;
      const name = nameOf(control);
      const nth = counts.get(name) ?? 0;
      const use = control instanceof Editor ? "type" : control.grabs ? "slide" : "click";
      counts.set(name, nth + 1);
      offers.set(control, { name, nth, use, canLift: control.drag !== undefined, takesDrops: !!control.onDrop });
    }
  }
  return offers;
}

/** Digits are left out, so that "Sell (3)" is still the same button when it says "Sell (2)". */
function nameOf(control: Control): string {
  const { text } = control as { text?: unknown };
  const words = control.id === control.madeId ? (control.label ?? (control instanceof Editor ? "" : text)) : control.id;
  if (typeof words !== "string" || !words) return `the ${control.kind}`;
  return `the ${control.kind} ${JSON.stringify(words.replace(/\d+/g, "#").slice(0, LONGEST_NAME))}`;
}
