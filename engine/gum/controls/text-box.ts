import type { Control } from "../../widgets/control.js";
import type { EditorPort } from "../../widgets/editor.js";
import { boundaryNear, graphemes } from "../../widgets/graphemes.js";
import { TextField } from "../../widgets/text-field.js";
import { TextBlock } from "../draw/text-block.js";
import type { GumNode } from "../node.js";
import { Look, situationOf } from "./look.js";
import { seek } from "./seek.js";

/** A component with `TextBoxBehavior` or `PasswordBoxBehavior`: a text field that its instances draw. */
export class GumTextBox extends TextField {
  readonly node: GumNode;
  /** How many characters the player may enter. Default: any number. */
  declare maxLength: number;

  readonly #line: GumNode | undefined;
  readonly #isSecret: boolean;
  readonly #look: Look;
  /** Where the text begins while it is not scrolled. */
  readonly #inset: number;
  #scroll = 0;
  /** What the instances were last made to show. The offsets are -1 without the focus. */
  readonly #shown = { text: "", placeholder: "", from: -2, to: -2, caret: -2, room: 0 };

  /** @internal */
  constructor(node: GumNode, isSecret: boolean) {
    const line = node.find("TextInstance");
    super({ text: line?.values.Text, placeholder: node.find("PlaceholderTextInstance")?.values.Text });
    this.node = node;
    this.#line = line;
    this.#isSecret = isSecret;
    this.#look = new Look(
      node,
      isSecret && node.has("PasswordBoxCategoryState") ? "PasswordBoxCategory" : "TextBoxCategory",
    );
    this.#inset = line?.values.XUnits === "PixelsFromLeft" ? line.values.X : 4;
    if (line) line.isPlain = true;
    const leftmost = { XUnits: "PixelsFromLeft", XOrigin: "Left" };
    const fitted = { ...leftmost, HorizontalAlignment: "Left", Width: 0, WidthUnits: "RelativeToChildren" };
    const selection = { ...leftmost, WidthUnits: "Absolute" };
    for (const [name, values] of Object.entries({ Text: fitted, Caret: leftmost, Selection: selection })) {
      for (const [variable, value] of Object.entries(values)) node.assign(`${name}Instance.${variable}`, value);
    }
    node.equip(this);
  }

  /** Leaves its node without a control. */
  override remove(): void {
    super.remove();
    this.node.unequip(this);
  }

  /** @internal */
  refresh(): void {
    const situation = situationOf(this);
    const isEditing = this.isFocused && situation !== "disabled";
    const element = isEditing ? this.element : undefined;
    const text = element?.value ?? this.text;
    const rest = isEditing ? text.length : -1;
    const from = element?.input.selectionStart ?? rest;
    const to = element?.input.selectionEnd ?? rest;
    const caret = element?.input.selectionDirection === "backward" ? from : to;
    const room = (this.#line?.parent?.pose.width ?? 0) | 0;
    const shown = this.#shown;
    const isNew = this.#look.show(isEditing ? "editing" : situation);
    const isSame = text === shown.text && this.placeholder === shown.placeholder && room === shown.room;
    if (!isNew && isSame && from === shown.from && to === shown.to && caret === shown.caret) return;
    Object.assign(shown, { text, placeholder: this.placeholder, from, to, caret, room });
    this.#show();
  }

  /** @internal */
  override offsetAt(x: number): number {
    const pose = this.#line?.pose;
    const wanted = pose ? (x - pose.x) / pose.scale : 0;
    return boundaryNear(this.#shown.text, wanted, (offset) => this.#widthTo(offset));
  }

  /** @internal */
  override sync(port: EditorPort): void {
    super.sync(port);
    const input = this.element?.input;
    if (this.#isSecret && input && input.type !== "password") input.type = "password";
  }

  /** @internal */
  override seek(reachable: readonly Control[], axis: "x" | "y", sign: number, wraps: boolean): Control | undefined {
    return seek(this, reachable, axis, sign, wraps);
  }

  /** @internal The surface lays out and draws the node. */
  override fit(): void {}

  #show(): void {
    const { text, placeholder, from, to, caret, room } = this.#shown;
    const [left, right, at, whole] = [from, to, caret, text.length].map((offset) => this.#widthTo(offset));
    const inner = room - 2 * this.#inset;
    this.#scroll = caret < 0 ? 0 : Math.max(0, at - inner, Math.min(this.#scroll, at, whole - inner));
    const start = this.#inset - this.#scroll;
    const values = {
      "TextInstance.Text": this.#masked(text),
      "TextInstance.X": start,
      "PlaceholderTextInstance.Text": placeholder,
      "PlaceholderTextInstance.Visible": !text,
      "CaretInstance.Visible": caret >= 0,
      "CaretInstance.X": start + at,
      "SelectionInstance.Visible": to > from,
      "SelectionInstance.X": start + left,
      "SelectionInstance.Width": right - left,
    };
    for (const [path, value] of Object.entries(values)) this.node.assign(path, value);
  }

  #masked(text: string): string {
    return this.#isSecret ? "•".repeat(graphemes(text).length) : text;
  }

  /** Measured up to a bar, since spaces at the end of a text have no width. */
  #widthTo(offset: number): number {
    const { display } = this.node;
    if (!display || !this.#line || offset <= 0) return 0;
    const block = new TextBlock(display.g, this.#line);
    return block.sizeOf(`${this.#masked(this.#shown.text.slice(0, offset))}|`).width - block.sizeOf("|").width;
  }
}
