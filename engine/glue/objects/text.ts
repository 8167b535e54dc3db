import { clamp } from "../../core/math.js";
import { TextNode } from "../../stage/text-node.js";
import { choose } from "../members.js";
import type { ObjectSite } from "./object.js";
import { PlacedObject } from "./placed.js";
import { checkSize } from "./values.js";

/** At this size the built-in font takes about as much room as FlatRedBall's. */
const FONT_SIZE = 11;

/** A `Text`, in the built-in font. For another, set `node.style.font`. */
export class GlueText extends PlacedObject<TextNode> {
  /** From 0 to 1. */
  Red = 1;
  Green = 1;
  Blue = 1;
  Alpha = 1;
  readonly #text: TextNode;
  #horizontal = "Left";
  #vertical = "Center";

  constructor(site: ObjectSite) {
    super(site);
    this.#text = this.show(new TextNode("", { size: FONT_SIZE, baseline: "middle" }));
  }

  get DisplayText(): string {
    return String(this.#text.text);
  }

  set DisplayText(value: string) {
    this.#text.text = value;
  }

  get TextureScale(): number {
    return this.#text.scale;
  }

  set TextureScale(value: number) {
    this.#text.scale = checkSize("TextureScale", value) || 1;
  }

  /** `"Left"`, `"Right"` or `"Center"`. */
  get HorizontalAlignment(): string {
    return this.#horizontal;
  }

  set HorizontalAlignment(value: string) {
    const name = choose("HorizontalAlignment", value, ["Left", "Right", "Center"]);
    this.#horizontal = name;
    this.#text.style.align = ({ Left: "left", Right: "right", Center: "center" } as const)[name];
  }

  /** `"Top"`, `"Bottom"` or `"Center"`. */
  get VerticalAlignment(): string {
    return this.#vertical;
  }

  set VerticalAlignment(value: string) {
    const name = choose("VerticalAlignment", value, ["Top", "Bottom", "Center"]);
    this.#vertical = name;
    this.#text.style.baseline = ({ Top: "top", Bottom: "bottom", Center: "middle" } as const)[name];
  }

  override pose(): void {
    this.#text.style.color = (byte(this.Red) << 16) | (byte(this.Green) << 8) | byte(this.Blue);
    this.#text.alpha = clamp(this.Alpha, 0, 1);
    super.pose();
  }
}

function byte(fraction: number): number {
  return Math.round(clamp(fraction, 0, 1) * 255);
}
