import { type Box, type Button, button, column, label, scrollList, type TextField, textField } from "greenroom-engine";
import type { Exhibit } from "../transitions/exhibit.js";
import { ACCENT, note } from "./style.js";

/** The list of transitions, under a field that narrows it. */
export class Chooser {
  readonly panel: Box;
  readonly search: TextField;
  readonly lines: readonly Button[];

  constructor(exhibits: readonly Exhibit[], onClick: (exhibit: Exhibit) => void, onFocus: (exhibit: Exhibit) => void) {
    const lines = exhibits.map((exhibit) =>
      button(exhibit.name, () => onClick(exhibit), { id: exhibit.id, align: "left", onFocus: () => onFocus(exhibit) }),
    );
    const [firstOwn, firstPackaged] = ["own:", "gl:"].map((kind) =>
      exhibits.findIndex(({ id }) => id.startsWith(kind)),
    );
    const groups = [
      { heading: note("BUILT IN"), members: lines.slice(0, firstOwn) },
      { heading: note("MADE HERE"), members: lines.slice(firstOwn, firstPackaged) },
      { heading: note("GL-TRANSITIONS"), members: lines.slice(firstPackaged) },
    ];
    const narrow = (text: string): void => {
      for (const line of lines) line.visible = line.text.toLowerCase().includes(text.trim().toLowerCase());
      for (const { heading, members } of groups) heading.visible = members.some(({ visible }) => visible);
    };
    const list = scrollList(
      groups.flatMap(({ heading, members }) => [heading, ...members]),
      { gap: 2, height: 1, grow: 1 },
    );
    this.lines = lines;
    this.search = textField({ id: "search", placeholder: "Search", onChange: narrow });
    const heading = label(`${exhibits.length} transitions`, { color: ACCENT, align: "left" });
    this.panel = column([heading, this.search, list], { id: "chooser", panel: true, padding: 10 });
  }
}
