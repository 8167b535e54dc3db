import { refuse } from "../../core/validate.js";
import type { WidgetEvent } from "../../widgets/events.js";
import { Fold } from "../layout/fold.js";
import type { GumNode } from "../node.js";
import { CaptionedControl } from "./control.js";
import { Look, situationOf } from "./look.js";
import { GumScrollViewer } from "./scroll-viewer.js";

/** A component with `ListBoxBehavior`. Each of its rows is a control, which a click or Enter selects. */
export class GumList extends GumScrollViewer {
  /** The component that rows are made from. Default: the project's first with `ListBoxItemBehavior`. */
  rowType: string | undefined;
  /** Called when the player selects another row, and not when the game does. */
  onChange: ((index: number, item: string) => unknown) | undefined;

  /** @internal Called when the player picks any row, before `onChange`. */
  onPick: (() => void) | undefined;
  /** @internal */
  readonly rows: ListRow[] = [];
  #selected = -1;

  /** @internal Rows that were put in it in the editor are its first items. */
  constructor(node: GumNode) {
    super(node, "ListBoxCategory");
    this.rowType = node.library.implementing("ListBoxItemBehavior");
    for (const child of this.panel.children) {
      if (!child.driver && child.element.behaviors.includes("ListBoxItemBehavior")) this.#adopt(child);
    }
  }

  /** A copy. Setting it keeps the selection if there is still a row in that place. */
  get items(): string[] {
    return this.rows.map(({ text }) => text);
  }

  set items(items: readonly string[]) {
    const { node, rows, rowType } = this;
    if (!Array.isArray(items)) refuse(`The items of "${node.name}"`, items, "an array of strings");
    for (const row of rows.splice(items.length).reverse()) row.node.remove();
    while (rows.length < items.length) {
      const row = node.library.create(
        rowType ?? refuse(`The rowType of "${node.name}"`, rowType, "a component's name"),
      );
      this.#adopt(row);
      this.panel.attach(row);
      // The rows last as long as the list, though they were made during one visit.
      row.holder.activity = undefined;
    }
    for (const [i, item] of items.entries()) rows[i].text = item;
    if (this.#selected >= items.length) this.#selected = -1;
  }

  /** The index of the selected item, or -1. */
  get selected(): number {
    return this.#selected;
  }

  set selected(index: number) {
    if (index !== -1 && !this.rows[index]) refuse(`The selected row of "${this.node.name}"`, index, "an index, or -1");
    this.#selected = index;
    this.rows[index]?.bringIntoView(this.rows[index]);
  }

  #adopt(node: GumNode): void {
    const index = this.rows.length;
    const pick = (): unknown => {
      const isNew = index !== this.#selected;
      this.#selected = index;
      this.onPick?.();
      return isNew && this.onChange?.(index, this.rows[index].text);
    };
    this.rows.push(new ListRow(node, pick, () => index === this.#selected));
  }
}

/** @internal */
export class ListRow extends CaptionedControl {
  readonly #pick: () => unknown;
  readonly #isSelected: () => boolean;
  readonly #look: Look;
  #wasFocused = false;

  constructor(node: GumNode, pick: () => unknown, isSelected: () => boolean) {
    super("gumRow", node);
    node.fold = new Fold();
    this.#pick = pick;
    this.#isSelected = isSelected;
    this.#look = new Look(node, "ListBoxItemCategory");
    const caption = node.find("TextInstance");
    if (caption) caption.isPlain = true;
  }

  refresh(): void {
    const { isFocused } = this;
    const isNew = this.#look.show(this.#isSelected() ? "selected" : situationOf(this));
    // Gum has no state for a row that is both selected and focused.
    if (isNew || isFocused !== this.#wasFocused) this.node.assign("FocusedIndicator.Visible", isFocused);
    this.#wasFocused = isFocused;
  }

  override apply(event: WidgetEvent): unknown {
    return event.type === "activate" && this.#pick();
  }
}
