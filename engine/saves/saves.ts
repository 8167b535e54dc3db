import type { ServiceHost } from "../app/scene.js";
import type { ServiceContext } from "../app/service.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import { SaveStore } from "./save-store.js";
import { Slot } from "./slot.js";
import type { SlotOptions } from "./types.js";

/** Keeps data between visits: `app.use(Saves)`. A scene's has the same data, and listeners that end with the scene. */
export class Saves extends Opaque {
  readonly #store: SaveStore;
  readonly #owner: Owner;
  readonly #slots = new Map<string, Slot<unknown>>();

  /** Made by `use(Saves)`. */
  constructor(host: ServiceHost, context: ServiceContext) {
    super();
    this.#store = host.app.use(SaveStore);
    this.#owner = context.owner;
  }

  /**
   * Opens the slot whose storage key is `name`. Other games on the same site share the keys, so put yours in it.
   * Opening it again gives the same data.
   */
  slot<Data extends object>(name: string, options: SlotOptions<Data>): Slot<Data> {
    if (typeof name !== "string" || !name) refuse("The name of a slot", name, 'a text such as "my-game/progress"');
    const saved = this.#store.valueFor(name);
    saved.define(options ?? {});
    const slot = this.#slots.get(name) ?? new Slot(name, saved, this.#owner);
    this.#slots.set(name, slot);
    return slot as Slot<Data>;
  }
}
