import { isRaw } from "../../assets/fields.js";
import { refuse } from "../../core/validate.js";
import type { Font } from "../../graphics/fonts.js";
import { TextNode } from "../../stage/text-node.js";
import { RGB } from "../keys.js";
import { choose, plain } from "../members.js";
import { nameOf } from "../read/fields.js";
import { Coloured } from "./coloured.js";
import type { ObjectSite } from "./object.js";
import { checkSize } from "./values.js";

/** At this size the built-in font takes about as much room as FlatRedBall's. */
const FONT_SIZE = 11;

/** Tells a font from the image that often shares its short name. */
// biome-ignore lint/complexity/noStaticOnlyClass: files are sought by class, and a font has none
class AnyFont {
  static [Symbol.hasInstance](value: unknown): boolean {
    return isRaw(value) && "Writer" in value;
  }
}

/** A `Text`. A colour operation gives the colour that it would give white glyphs. */
export class GlueText extends Coloured<TextNode> {
  override Red = 1;
  override Green = 1;
  override Blue = 1;
  /** Has no effect: the engine puts text on whole pixels by itself. */
  AdjustPositionForPixelPerfectDrawing = true;
  readonly #text: TextNode;
  #whole = "";
  #scale = 1;
  #maxWidth = Infinity;
  #maxCharacters = Infinity;
  #overflow = "Chop";
  #horizontal = "Left";
  #vertical = "Center";

  constructor(site: ObjectSite) {
    super(site);
    this.#text = this.show(new TextNode("", { size: FONT_SIZE, baseline: "middle" }));
    this.ColorOperation = "ColorTextureAlpha";
  }

  override get BlendOperation(): string {
    return super.BlendOperation;
  }

  override set BlendOperation(value: string) {
    const before = super.BlendOperation;
    super.BlendOperation = value;
    if (super.BlendOperation !== "Modulate2X") return;
    super.BlendOperation = before;
    refuse("A text's BlendOperation", "Modulate2X", '"Regular", "Add" or "Modulate"');
  }

  get DisplayText(): string {
    return this.#whole;
  }

  set DisplayText(value: string) {
    this.#whole = value;
    this.#fit();
  }

  /** Takes a font or the short name of an `.fnt`. With none, or "Default", it is in the built-in font. */
  get Font(): Font | undefined {
    return this.#text.style.font;
  }

  set Font(value: Font | string | undefined) {
    const font =
      typeof value !== "string" ? value : nameOf(value) && value !== "Default" && this.site.file(value, AnyFont);
    if (font && !(font instanceof AnyFont)) refuse("Font", plain(value), "an .fnt file");
    this.#text.style.font = (font || undefined) as Font | undefined;
    this.#text.style.size = font ? undefined : FONT_SIZE;
    this.#fit();
  }

  get TextureScale(): number {
    return this.#scale;
  }

  set TextureScale(value: number) {
    this.#text.scale = this.#scale = checkSize("TextureScale", value) || 1;
    this.#fit();
  }

  /** In units. 0 is no limit. */
  get MaxWidth(): number {
    return this.#maxWidth;
  }

  set MaxWidth(value: number) {
    this.#maxWidth = checkSize("MaxWidth", value) || Infinity;
    this.#fit();
  }

  /** `"Chop"` or `"Wrap"`. */
  get MaxWidthBehavior(): string {
    return this.#overflow;
  }

  set MaxWidthBehavior(value: string) {
    this.#overflow = choose("MaxWidthBehavior", value, ["Chop", "Wrap"]);
    this.#fit();
  }

  get MaxCharacters(): number {
    return this.#maxCharacters;
  }

  set MaxCharacters(value: number) {
    this.#maxCharacters = checkSize("MaxCharacters", value);
    this.#fit();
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
    const text = this.#text;
    const color = this.#colour();
    if (text.style.color !== color) text.style.color = color;
    text.scaleX = this.#scale * Math.cos(this.RotationY);
    text.scaleY = this.#scale * Math.cos(this.RotationX);
    super.pose();
  }

  /** What its operation makes of white glyphs. */
  #colour(): number {
    switch (this.ColorOperation) {
      case "Texture":
      case "Add":
        return 0xffffff;
      case "Subtract":
        return this[RGB](-1, -1);
      case "AddSubtract":
        return this[RGB](1, -1);
      case "InverseTexture":
        return 0;
      case "Modulate2X":
        return this[RGB](2);
      case "Modulate4X":
        return this[RGB](4);
      case "InterpolateColor":
        return this[RGB](1 - this.Alpha, -this.Alpha);
      default:
        return this[RGB]();
    }
  }

  #fit(): void {
    const room = this.#maxWidth / this.#scale;
    const isChopped = room < Infinity && this.#overflow === "Chop";
    const shown = String(this.#whole).slice(0, this.#maxCharacters);
    const wrapWidth = room < Infinity && !isChopped ? room : undefined;
    if (this.#text.style.wrapWidth !== wrapWidth) this.#text.style.wrapWidth = wrapWidth;
    this.#text.text = isChopped ? shown.replace(/.+/g, (line) => this.#chop(line, room)) : shown;
  }

  /** The longest start of a line that fits. */
  #chop(line: string, room: number): string {
    let [fits, most] = [0, line.length];
    while (fits < most) {
      const length = Math.ceil((fits + most) / 2);
      this.#text.text = line.slice(0, length);
      if (this.#text.localBounds().width <= room) fits = length;
      else most = length - 1;
    }
    return line.slice(0, fits);
  }
}
