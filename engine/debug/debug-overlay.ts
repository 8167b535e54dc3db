import type { Application } from "../app/application.js";
import type { ServiceHost } from "../app/scene.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import { checkCode } from "../input/codes.js";
import type { FrameEvent } from "../input/events.js";
import { forEachEvent } from "../input/widget-events.js";
import type { Pipeline } from "../render/pipeline.js";
import { FrameMeter } from "./frame-meter.js";
import { Panel } from "./panel.js";
import { type Row, report } from "./report.js";

/** Milliseconds between readings. Faster ones could not be read, and each one makes strings. */
const REFRESH = 250;
/** Over the application's widgets and ordinary pipelines. */
const PRIORITY = 9999;

/** Shows `app.stats`, the scene stack and the pipelines over the game. Made by `app.use(DebugOverlay)`. */
export class DebugOverlay extends Opaque {
  readonly #app: Application;
  readonly #meter = new FrameMeter();
  readonly #panel: Panel;
  readonly #pipeline: Pipeline;
  #sections: Row[][] = [];
  #key: string | undefined = "Backquote";

  constructor(host: ServiceHost) {
    super();
    const { app } = host;
    if (host !== app)
      refuse("The host of DebugOverlay", host.constructor.name, "the application: app.use(DebugOverlay)");
    this.#app = app;
    this.#panel = new Panel(app.graphics, app.display.visible, this.#meter);
    this.#pipeline = app.createPipeline({
      name: "debug overlay",
      priority: PRIORITY,
      draw: ({ view }) => this.#panel.draw(view.pixelScale),
    });
  }

  /** True at first. While false it measures and draws nothing. */
  get visible(): boolean {
    return this.#pipeline.enabled;
  }

  set visible(visible: boolean) {
    if (visible === this.visible) return;
    this.#pipeline.enabled = visible;
    this.#meter.clear();
    this.#sections = [];
  }

  /** The key or button that toggles it: `"Backquote"` at first, and none if undefined. The game hears it too. */
  get key(): string | undefined {
    return this.#key;
  }

  set key(code: string | undefined) {
    this.#key = code === undefined ? code : checkCode("The key of DebugOverlay", code);
  }

  /** What it shows, as lines for a log or a bug report. Empty while hidden, and until the first frame. */
  get text(): string {
    const line = ({ label, value, tone }: Row): string =>
      `${tone === "heading" ? "" : "  "}${label}  ${value}`.trimEnd();
    return this.#sections.flat().map(line).join("\n");
  }

  /** Shows it if it is hidden, and hides it otherwise. */
  toggle(): void {
    this.visible = !this.visible;
  }

  /** Its hook as a service, which its host calls. */
  readInput(): void {
    forEachEvent(this.#app.input, this.#hear);
    if (!this.visible) return;
    const meter = this.#meter;
    meter.sample(this.#app.stats.times);
    if (meter.elapsed < REFRESH && this.#sections.length > 0) return;
    this.#sections = report(this.#app, meter);
    this.#panel.show(structuredClone(this.#sections));
    meter.restart();
  }

  readonly #hear = ({ phase, code }: FrameEvent): void => {
    if (phase === "press" && code === this.#key) this.toggle();
  };
}
