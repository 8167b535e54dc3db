import { GreenroomError } from "../core/error.js";
import type { Rect } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Color } from "../gl/color.js";
import type { Device } from "../gl/device.js";
import type { Gpu } from "../gl/gpu.js";
import type { Texture } from "../gl/texture.js";
import type { Painter, View } from "../render/view.js";
import type { Font } from "./fonts.js";
import type {
  CircleOptions,
  Frame,
  LineOptions,
  PolygonOptions,
  RectOptions,
  SpriteOptions,
  TextOptions,
  TextSize,
} from "./options.js";
import { Pen, UNSET, WRITE_RECORDS } from "./pen.js";
import type { Polygon } from "./polygon.js";
import type { RecordList } from "./record-list.js";
import { RecordRenderer } from "./record-renderer.js";
import type { Layout } from "./text/layout.js";
import type { TextContent } from "./text/styled-text.js";
import type { TextTools, TextWriter } from "./text/writer.js";

const NO_OPTIONS = {};
/** The most textures that rasterised glyphs may fill. */
const TEXT_PAGES = 8;

/**
 * Draws sprites, shapes and text in the order of the calls, in as few draw calls as it can. It works only inside a
 * pipeline's draw, through that pipeline's camera.
 */
export class Graphics extends Opaque implements Painter {
  /** Multiplies the alpha of all that follows. It is 1 at the start of each pipeline. */
  alpha = 1;
  /** @internal A stage puts its own here while it draws, to apply parent transforms. */
  renderer: Pick<RecordRenderer, "draw">;

  // The drawing methods only copy their numbers to the pen. That keeps them small enough for V8 to inline, and then
  // neither the numbers nor an options literal at the call are allocated.
  readonly #pen: Pen;
  readonly #textTools: TextTools;
  /** Brought by the first font that is used. */
  #textWriter: TextWriter | undefined;
  /** The clips that `popClip` goes back to, four numbers each. */
  readonly #clips: number[] = [];
  #clipsUsed = 0;
  #view: View | undefined;

  /** @internal */
  constructor(device: Device, gpu: Gpu) {
    super();
    this.#pen = new Pen(device.colors);
    this.renderer = new RecordRenderer(gpu);
    // Made now and filled on first use, so that the number of GL objects never changes.
    const [glyphs, ...pages] = ["glyphs", ...Array(TEXT_PAGES).fill("text")].map((name) =>
      gpu.texture({ width: 1, height: 1, stream: true, name }),
    );
    gpu.onRestore(() => this.#pen.epoch++);
    this.#textTools = { gpu, pen: this.#pen, glyphs, pages, flush: () => this.flush() };
  }

  /** @internal What has been collected and not yet drawn. */
  get records(): RecordList {
    return this.#open().list;
  }

  /** @internal */
  get pen(): Pen {
    return this.#pen;
  }

  /** @internal Brings the pen's `epoch` up to date. A stage calls it before it draws what it has kept. */
  poll(): void {
    this.#textWriter?.poll();
  }

  /**
   * Draws a texture or an atlas frame, placed by its centre unless the origin says otherwise. With a "nearest" filter
   * and no rotation, its corners are rounded to whole pixels. A render target's texture draws upright.
   */
  sprite(image: Texture | Frame, x: number, y: number, options: SpriteOptions = NO_OPTIONS): void {
    const pen = this.#open();
    const scale = options.scale ?? 1;
    pen.x = x;
    pen.y = y;
    pen.rotation = options.rotation ?? 0;
    pen.scaleX = (options.scaleX ?? 1) * (options.flipX ? -scale : scale);
    pen.scaleY = (options.scaleY ?? 1) * (options.flipY ? -scale : scale);
    pen.width = options.width ?? UNSET;
    pen.height = options.height ?? UNSET;
    pen.left = options.originX ?? UNSET;
    pen.top = options.originY ?? UNSET;
    pen.alpha = (options.alpha ?? 1) * this.alpha;
    pen.sprite(image, options.frame, options.tint, options.blend);
  }

  /**
   * Draws a rectangle, placed by its corner of least x and y: the top left, unless the camera is y-up. Its edges are
   * hard, so that neighbours meet, unless it has a `radius`, `stroke` or `rotation`.
   */
  rect(x: number, y: number, width: number, height: number, color: Color, options: RectOptions = NO_OPTIONS): void {
    const pen = this.#open();
    pen.x = x + width / 2;
    pen.y = y + height / 2;
    pen.width = width;
    pen.height = height;
    pen.rotation = options.rotation ?? 0;
    pen.radius = options.radius ?? 0;
    pen.stroke = options.stroke ?? UNSET;
    pen.alpha = (options.alpha ?? 1) * this.alpha;
    pen.box(color, options.blend, options.gradient, options.horizontal);
  }

  /** Draws an anti-aliased circle around x, y. */
  circle(x: number, y: number, radius: number, color: Color, options: CircleOptions = NO_OPTIONS): void {
    const pen = this.#open();
    pen.x = x;
    pen.y = y;
    pen.width = pen.height = pen.radius = Math.max(0, radius * 2);
    pen.rotation = 0;
    pen.stroke = options.stroke ?? UNSET;
    pen.alpha = (options.alpha ?? 1) * this.alpha;
    pen.box(color, options.blend, options.gradient, options.horizontal);
  }

  /** Draws an anti-aliased line. */
  line(x1: number, y1: number, x2: number, y2: number, color: Color, options: LineOptions = NO_OPTIONS): void {
    const pen = this.#open();
    pen.x = x1;
    pen.y = y1;
    pen.left = x2;
    pen.top = y2;
    pen.height = options.width ?? 1;
    pen.alpha = (options.alpha ?? 1) * this.alpha;
    pen.line(color, options.blend, options.cap);
  }

  /** Draws a polygon where its points say, unless the options place it. It is anti-aliased only when stroked. */
  polygon(shape: Polygon, color: Color, options: PolygonOptions = NO_OPTIONS): void {
    const pen = this.#open();
    if (!shape?.[WRITE_RECORDS]) refuse("The shape of g.polygon", shape, "a new Polygon(points)");
    pen.x = options.x ?? 0;
    pen.y = options.y ?? 0;
    pen.rotation = options.rotation ?? 0;
    pen.scaleX = options.scale ?? 1;
    pen.stroke = options.stroke ?? UNSET;
    pen.alpha = (options.alpha ?? 1) * this.alpha;
    pen.dip(color, options.blend);
    shape[WRITE_RECORDS](pen, this.#view as View);
  }

  /**
   * Draws text in `pixelFont` or any other, placed by its top left unless `align` and `baseline` say otherwise.
   * Unrotated, it starts on a whole device pixel. A tab is four spaces.
   */
  text(font: Font, text: TextContent, x: number, y: number, options: TextOptions = NO_OPTIONS): void {
    const pen = this.#open();
    pen.x = x;
    pen.y = y;
    pen.rotation = options.rotation ?? 0;
    pen.alpha = (options.alpha ?? 1) * this.alpha;
    this.#writerOf(font).write(font, text, options, this.#view as View);
  }

  /** @internal `text` at the origin, upright and opaque. Returns how it was laid out. */
  writeText(font: Font, text: TextContent, options: TextOptions): Layout | undefined {
    const pen = this.#open();
    pen.x = pen.y = pen.rotation = 0;
    pen.alpha = 1;
    return this.#writerOf(font).write(font, text, options, this.#view as View);
  }

  /**
   * The box that `text` would take up. Works outside a draw and headless. Pass `out` to allocate nothing. Headless, a
   * web font is estimated: 0.55 of `size` a code point, and all of it for CJK and emoji.
   */
  measureText(font: Font, text: TextContent, options: TextOptions = NO_OPTIONS, out?: TextSize): TextSize {
    return this.#writerOf(font).measure(font, text, options, out);
  }

  /** Limits drawing to a rectangle of the world, within the present clip, until `popClip` or the end of the draw. */
  pushClip(x: number, y: number, width: number, height: number): void {
    const pen = this.#open();
    pen.x = x;
    pen.y = y;
    pen.width = width;
    pen.height = height;
    this.pushBox(pen);
  }

  /** @internal `pushClip` with numbers that need not be boxed. */
  pushBox({ x, y, width, height }: Readonly<Rect>): void {
    const { list } = this.#open();
    const { clip } = list;
    for (let i = 0; i < 4; i++) this.#clips[this.#clipsUsed++] = clip[i];
    clip[0] = Math.max(clip[0], x);
    clip[1] = Math.max(clip[1], y);
    clip[2] = Math.min(clip[2], x + width);
    clip[3] = Math.min(clip[3], y + height);
    if (!(clip[0] < clip[2] && clip[1] < clip[3])) clip.fill(0);
    list.isClipped = true;
    list.cut();
  }

  /** Undoes the latest `pushClip`. */
  popClip(): void {
    const { list } = this.#open();
    if (!this.#clipsUsed) throw new GreenroomError("NO_CLIP", "popClip() has no pushClip() to undo. Pair them up.");
    for (let i = 3; i >= 0; i--) list.clip[i] = this.#clips[--this.#clipsUsed];
    list.isClipped = this.#clipsUsed > 0;
    list.cut();
  }

  /** Draws what was collected, so that raw WebGL can go on top. It puts the GL state back to the pipeline's own. */
  flush(): void {
    this.#open();
    const view = this.#view as View;
    this.#draw(view);
    view.bind();
  }

  /** @internal Draws a list that its owner keeps, in order with the other calls and under `alpha` and the clip. */
  drawRecords(list: RecordList): void {
    const own = this.records;
    const view = this.#view as View;
    this.#draw(view);
    for (let i = 0; i < list.runCount; i++) own.lendClip(list.runs[i]);
    this.renderer.draw(view, list, this);
  }

  /** @internal */
  begin(view: View): void {
    this.#view = view;
    while (this.#clipsUsed) this.popClip();
    this.#pen.list.clear();
    this.#textWriter?.begin();
    this.alpha = 1;
  }

  /** @internal */
  end(): void {
    const view = this.#view;
    this.#view = undefined;
    if (view) this.#draw(view);
  }

  #draw(view: View): void {
    const { list } = this.#pen;
    try {
      this.renderer.draw(view, list);
    } finally {
      list.clear();
    }
  }

  #open(): Pen {
    return this.#view ? this.#pen : refuseToDraw();
  }

  #writerOf(font: Font): TextWriter {
    if (!font?.Writer)
      refuse("A text's font", font, 'a Font, as in g.text(pixelFont, "Hi", x, y) or g.measureText(pixelFont, "Hi")');
    this.#textWriter ??= new font.Writer(this.#textTools);
    return this.#textWriter;
  }
}

function refuseToDraw(): never {
  throw new GreenroomError(
    "NOT_DRAWING",
    "Graphics was used outside a draw. Use it in draw(), drawUi() or a pipeline.",
  );
}
