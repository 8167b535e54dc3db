import { type Application, type Service, Theme, Widgets } from "greenroom-engine";
import type { Game } from "../game.js";
import { Projectionist } from "../projectionist.js";
import type { Exhibit } from "../transitions/exhibit.js";
import { chooser } from "./chooser.js";
import { Inspector } from "./inspector.js";
import { THEME } from "./style.js";
import { Transport } from "./transport.js";

/** The controls. They are the application's widgets, so they stay outside the transitions and take input during them. */
export class Hud implements Service {
  readonly #app: Application<Game>;
  readonly #widgets: Widgets;
  readonly #projectionist: Projectionist;
  readonly #inspector = new Inspector();
  readonly #transport: Transport;

  constructor(app: Application<Game>) {
    Object.assign(app.use(Theme), THEME);
    const widgets = app.use(Widgets);
    const projectionist = app.use(Projectionist);
    this.#app = app;
    this.#widgets = widgets;
    this.#projectionist = projectionist;
    this.#transport = new Transport(projectionist);

    const list = chooser(projectionist.exhibits, (exhibit) => this.#choose(exhibit));
    widgets.add(list, { anchor: "left" });
    widgets.add(this.#inspector.panel, { anchor: "top-right" });
    widgets.add(this.#transport.panel, { anchor: "bottom-right" });
    this.#inspect();
    widgets.focus(widgets.find(projectionist.exhibit.id) ?? list);
    this.#logHooks();
  }

  fixedUpdate(): void {
    const { input } = this.#app;
    const { pipeline } = this.#widgets;
    if (input.pressed("hide")) pipeline.enabled = !pipeline.enabled;
    if (input.pressed("play")) this.#projectionist.play();
    this.#transport.scrubber.value = this.#projectionist.position;
  }

  #choose(exhibit: Exhibit): void {
    if (exhibit === this.#projectionist.exhibit) return;
    this.#projectionist.exhibit = exhibit;
    this.#projectionist.refresh();
    this.#inspect();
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
        this.#transport.hooks.text = heard.slice(-4).join("   →   ");
      });
    }
  }
}
