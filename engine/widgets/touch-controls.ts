import { Application } from "../app/application.js";
import type { ServiceContext } from "../app/service.js";
import type { Rect } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { checkChoice, checkPositive, refuse } from "../core/validate.js";
import type { FrameEvent, Hold } from "../input/events.js";
import { virtualAxis, virtualButton } from "../input/virtual.js";
import { anchorIndex } from "./anchor.js";
import { WidgetChannel } from "./events.js";
import { Intake } from "./intake.js";
import { Skin } from "./skin.js";
import { Theme } from "./theme.js";
import { drawPad } from "./touch-drawing.js";
import { layOutPads, type Pad, type TouchOptions } from "./touch-layout.js";

/** Just under the HUD. */
const PRIORITY = 99;
/** A thumb that lands this far from a control's centre, in radii, still has it. */
const REACH = 1.25;
/** How far a stick's knob goes, in radii, and the share of that which reads as rest. */
const TRAVEL = 0.6;
const DEAD_ZONE = 0.15;

/** On-screen buttons and sticks for the actions and axes in the top scene's `touchActions`: `app.use(TouchControls)`. */
export class TouchControls extends Opaque {
  /**
   * With `"auto"` they appear at the first touch, and go when a key or a gamepad is pressed. With "always" the mouse
   * works them too. What is held is released when its control goes.
   */
  show: "auto" | "always" | "never" = "auto";

  readonly #app: Application;
  readonly #owner: Owner;
  readonly #skin: Skin;
  readonly #intake: Intake;
  readonly #options = new Map<string, TouchOptions>();
  readonly #grips = new Map<Hold, Pad>();
  #pads: Pad[] = [];
  /** What the pads were laid out for. */
  #names: readonly string[] = [];
  readonly #screen: Rect = { x: NaN, y: NaN, width: NaN, height: NaN };
  #isTouched: boolean;

  constructor(app: Application, context: ServiceContext) {
    super();
    const { owner } = context;
    if (!(app instanceof Application)) refuse("The host of TouchControls", owner.label, "the application: app.use(…)");
    this.#app = app;
    this.#owner = owner;
    this.#isTouched = app.input.lastDevice === "touch";
    this.#skin = new Skin(app.graphics, app.display.safeArea, app.use(Theme));
    this.#intake = new Intake(app.use(WidgetChannel), app.input, {
      name: () => "touch",
      begin: () => this.#refresh(),
      hear: (event) => this.#hear(event),
      end: () => false,
      // What they do goes through the input queue, and is recorded there.
      apply: () => {},
    });
    app.createPipeline({ name: "touch controls", priority: PRIORITY, draw: () => this.#draw() });
  }

  /** Overrides the label or the place of an action or axis. Chainable. */
  set(name: string, options: TouchOptions): this {
    const of = `of the touch control "${name}"`;
    const { anchor = "center", radius = 1, direction = "vertical", x = 0, y = 0 } = options;
    this.#isAction(name);
    anchorIndex(`The anchor ${of}`, anchor);
    checkPositive(`The radius ${of}`, radius);
    checkChoice(`The direction ${of}`, direction, ["horizontal", "vertical"]);
    if (!Number.isFinite(x + y)) refuse(`The x, y ${of}`, `${x}, ${y}`, "finite numbers");
    this.#options.set(name, { ...options });
    this.#screen.width = NaN;
    return this;
  }

  /** Where the control of an action or axis lies, in logical pixels. Undefined while it is not shown. */
  bounds(name: string): Rect | undefined {
    this.#refresh();
    const pad = this.#pads.find(({ action, axes }) => action === name || axes.includes(name));
    return pad && { ...pad.box };
  }

  /** Its hook as a service, which its host calls. */
  readInput(): void {
    this.#intake.read();
  }

  #refresh(): void {
    const isShown = this.show === "always" || (this.show === "auto" && this.#isTouched);
    const names = isShown ? this.#app.scenes.active?.touchActions : undefined;
    const now = this.#skin.screen;
    let isSame = (names?.length ?? 0) === this.#names.length;
    for (let i = 0; names && i < names.length; i++) isSame &&= names[i] === this.#names[i];
    const was = this.#screen;
    isSame &&= now.x === was.x && now.y === was.y && now.width === was.width && now.height === was.height;
    if (!isSame) this.#rebuild(names);
  }

  #rebuild(names: readonly string[] = []): void {
    const actions: string[] = [];
    const axes: string[] = [];
    for (const name of new Set(names)) {
      try {
        (this.#isAction(name) ? actions : axes).push(name);
      } catch (thrown) {
        this.#owner.reportOnce(
          `Showing the touchActions of scene "${this.#app.scenes.active?.name}" in the controls`,
          thrown,
        );
      }
    }
    this.#names = [...names];
    this.#pads = layOutPads(actions, axes, this.#options, Object.assign(this.#screen, this.#skin.screen));
    for (const [hold, old] of this.#grips) {
      const heir = this.#pads.find(({ key }) => key === old.key);
      if (heir)
        this.#grips.set(hold, Object.assign(heir, { fingers: old.fingers, knobX: old.knobX, knobY: old.knobY }));
      else this.#release(hold, old);
    }
  }

  /** Throws `UNKNOWN_ACTION` if it is not an axis either. */
  #isAction(name: string): boolean {
    try {
      this.#app.input.axis(name);
      return false;
    } catch {
      return !!this.#app.input.bindings(name);
    }
  }

  #hear({ phase, code, device, hold, x = 0, y = 0 }: FrameEvent): boolean {
    const held = this.#grips.get(hold);
    if (phase === "press" && device !== "mouse" && device !== "pen" && !this.#grips.size) {
      this.#isTouched = device === "touch";
    }
    if (phase === "press" && code === "Pointer" && (device === "touch" || this.show === "always")) {
      const pad = this.#padAt(x, y);
      if (pad) this.#take(hold, pad, x, y);
      return !!pad;
    }
    if (!held) return false;
    const next = this.#padAt(x, y);
    if (phase !== "move") this.#release(hold, held);
    else if (!held.action) this.#tilt(held, x, y);
    // A thumb that drifts off a button keeps it, until it rolls onto another.
    else if (next?.action && next !== held) {
      this.#release(hold, held);
      this.#take(hold, next, x, y);
    }
    return true;
  }

  #padAt(x: number, y: number): Pad | undefined {
    const radii = ({ box }: Pad): number => {
      const radius = box.width / 2;
      return Math.sqrt((x - box.x - radius) ** 2 + (y - box.y - radius) ** 2) / radius;
    };
    return this.#pads.filter((pad) => radii(pad) <= REACH).sort((a, b) => radii(a) - radii(b))[0];
  }

  #take(hold: Hold, pad: Pad, x: number, y: number): void {
    this.#grips.set(hold, pad);
    if (!pad.fingers++ && pad.action) virtualButton(this.#app.input, pad.action, true);
    if (!pad.action) this.#tilt(pad, x, y);
  }

  #release(hold: Hold, pad: Pad): void {
    this.#grips.delete(hold);
    if (--pad.fingers) return;
    if (pad.action) virtualButton(this.#app.input, pad.action, false);
    else this.#tilt(pad, pad.box.x + pad.box.width / 2, pad.box.y + pad.box.height / 2);
  }

  #tilt(pad: Pad, x: number, y: number): void {
    const [across, down] = pad.axes;
    const radius = pad.box.width / 2;
    const dx = across ? x - pad.box.x - radius : 0;
    const dy = down ? y - pad.box.y - radius : 0;
    const length = Math.sqrt(dx * dx + dy * dy) || 1e-9;
    const tilt = Math.min(1, length / (radius * TRAVEL));
    const pull = Math.max(0, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE));
    pad.knobX = Math.round((dx / length) * tilt * radius * TRAVEL) | 0;
    pad.knobY = Math.round((dy / length) * tilt * radius * TRAVEL) | 0;
    if (across) virtualAxis(this.#app.input, across, (dx / length) * pull);
    if (down) virtualAxis(this.#app.input, down, (dy / length) * pull);
  }

  #draw(): void {
    for (let i = 0; i < this.#pads.length; i++) drawPad(this.#skin, this.#pads[i]);
  }
}
