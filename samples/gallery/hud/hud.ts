import { type Application, clamp, DebugOverlay, type Service, Theme, Widgets } from "greenroom-engine";
import { type Hint, hintFor } from "../../shared/hints.js";
import type { Game } from "../game.js";
import { Projectionist } from "../projectionist.js";
import type { Exhibit } from "../transitions/exhibit.js";
import { Chooser } from "./chooser.js";
import { Inspector } from "./inspector.js";
import { TEXT_SIZE, THEME } from "./style.js";
import { Transport } from "./transport.js";

const HIDE: Hint = { keyboard: "Hide (H)", gamepad: "Hide (Y)", touch: "Hide" };

/** The controls. They are the application's widgets, so they stay outside the transitions and take input during them. */
export class Hud implements Service {
  readonly #app: Application<Game>;
  readonly #widgets: Widgets;
  readonly #projectionist: Projectionist;
  readonly #chooser: Chooser;
  readonly #inspector = new Inspector();
  readonly #transport: Transport;
  /** Whether the last frame ended with the focus in one of the two panels beside the chooser. */
  #wasAway = false;

  constructor(app: Application<Game>) {
    Object.assign(app.use(Theme), THEME);
    const widgets = app.use(Widgets);
    const projectionist = app.use(Projectionist);
    this.#app = app;
    this.#widgets = widgets;
    this.#projectionist = projectionist;
    this.#chooser = new Chooser(
      projectionist.exhibits,
      (exhibit) => this.#choose(exhibit),
      (exhibit) => this.#onFocus(exhibit),
    );
    this.#transport = new Transport(
      projectionist,
      () => (widgets.pipeline.enabled = false),
      () => (app.use(DebugOverlay).visible = !app.use(DebugOverlay).visible),
    );

    // All three are menus, so the arrows lead from each to the others.
    widgets.add(this.#chooser.panel, { anchor: "top-left", onCancel: () => this.#goBack() });
    widgets.add(this.#inspector.panel, { anchor: "top-right", focus: true });
    widgets.add(this.#transport.panel, { anchor: "bottom-right", focus: true });
    this.#inspect();
    this.#fit();
    this.#focusChosen();
    this.#logHooks();
  }

  fixedUpdate(): void {
    const { input } = this.#app;
    const { pipeline } = this.#widgets;
    if (input.pressed("hide")) pipeline.enabled = !pipeline.enabled;
    if (input.pressed("show")) pipeline.enabled = true;
    if (input.pressed("play")) this.#projectionist.play();
    this.#transport.scrubber.value = this.#projectionist.position;
  }

  update(): void {
    const { focused } = this.#widgets;
    this.#wasAway = !!focused && focused !== this.#chooser.search && !this.#isOnLine;
    this.#transport.hide.text = hintFor(this.#app.input, HIDE);
    this.#fit();
  }

  get #isOnLine(): boolean {
    return this.#widgets.focused?.id === this.#projectionist.exhibit.id;
  }

  /** The text keeps a readable size on a phone. Held upright, that has the lists above the picture and the rest below. */
  #fit(): void {
    const { safeArea, visible, canvas } = this.#app.display;
    const { width, height } = safeArea;
    const em = Math.round(TEXT_SIZE * clamp(visible.width / (canvas?.clientWidth || visible.width), 1, 2.2));
    const isUpright = height > width;
    const listsHeight = isUpright ? 0.36 * height : height - em;
    this.#widgets.theme.size = em;
    this.#chooser.panel.width = 14 * em;
    this.#chooser.panel.height = listsHeight;
    this.#inspector.fit(em, listsHeight - (isUpright ? 6 : 15) * em);
    this.#transport.panel.width = width - (isUpright ? 1 : 15.5) * em;
  }

  /** Moving to a line chooses it. But an arrow that comes back from another panel only meets whichever is nearest. */
  #onFocus(exhibit: Exhibit): void {
    const { lastDevice } = this.#app.input;
    const isReturning = this.#wasAway && (lastDevice === "keyboard" || lastDevice === "gamepad");
    this.#wasAway = false;
    if (isReturning) this.#focusChosen();
    if (!this.#isOnLine) this.#choose(exhibit);
  }

  #choose(exhibit: Exhibit): void {
    if (exhibit === this.#projectionist.exhibit) return;
    this.#projectionist.exhibit = exhibit;
    this.#projectionist.remember();
    this.#projectionist.refresh();
    this.#inspect();
  }

  /** Escape leads to the chosen line, and from there to the search, before which Shift+Tab finds the page. */
  #goBack(): void {
    if (this.#isOnLine) this.#widgets.focus(this.#chooser.search);
    else this.#focusChosen();
  }

  #focusChosen(): void {
    const { exhibits, exhibit } = this.#projectionist;
    this.#widgets.focus(this.#chooser.lines[exhibits.indexOf(exhibit)]);
  }

  #inspect(): void {
    this.#inspector.show(this.#projectionist.exhibit, () => this.#projectionist.refresh());
  }

  /** The order of the hooks is what the behaviour switch changes. */
  #logHooks(): void {
    const heard: string[] = [];
    let showing = 0;
    for (const hook of ["load", "activate", "deactivate", "unload"] as const) {
      this.#app.scenes.on(hook, ({ name }) => {
        if (showing !== this.#projectionist.showings) heard.length = 0;
        showing = this.#projectionist.showings;
        // No change begins with these two, so they are the end of the cut back to the origin.
        if (heard.length === 0 && (hook === "activate" || hook === "unload")) return;
        heard.push(`${name}.${hook}()`);
        this.#transport.hooks.text = heard.slice(-4).join(" → ");
      });
    }
  }
}
