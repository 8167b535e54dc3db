import { show } from "../assets/fields.js";
import { GreenroomError } from "../core/error.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Art } from "./art.js";
import { equipAll } from "./controls/equip.js";
import { Budget, checkLimit } from "./limits.js";
import { type Element, keyOf } from "./model.js";
import { oneOf } from "./names.js";
import { GumNode, type Library } from "./node.js";

/** What `gumLoader` gives. Scenes share it, and each makes nodes of its own from it. */
export class GumProject extends Opaque {
  /** What was left out, and why. The first 200 are listed. */
  readonly warnings: readonly string[];
  /** @internal */
  readonly art: Art;
  /** @internal By `keyOf` their names. */
  readonly elements: ReadonlyMap<string, Element>;

  /** @internal */
  constructor(elements: ReadonlyMap<string, Element>, art: Art, warnings: readonly string[]) {
    super();
    this.elements = elements;
    this.art = art;
    this.warnings = warnings;
  }

  get screens(): string[] {
    return this.#namesOf("screen");
  }

  get components(): string[] {
    return this.#namesOf("component");
  }

  /**
   * Makes a screen, a component or a standard element such as `"Text"`, and sets these of its variables. Any letter
   * case will do.
   */
  create(name: string, values: Readonly<Record<string, unknown>> = {}): GumNode {
    const element =
      this.elements.get(keyOf(String(name))) ??
      refuse("The Gum element to create", name, oneOf([...this.screens, ...this.components]));
    const node = this.build(element, new Budget(`The Gum element ${show(element.name)}`));
    for (const [path, value] of Object.entries(values)) node.set(path, value);
    equipAll(node);
    return node;
  }

  /** @internal */
  implementing(behavior: string): string | undefined {
    return [...this.elements.values()].find(({ behaviors }) => behaviors.includes(behavior))?.name;
  }

  /** @internal Makes the nodes, without their controls. */
  build(element: Element, budget: Budget, name = element.name, container?: GumNode): GumNode {
    budget.spend("nodes");
    let depth = 1;
    for (let above = container; above; above = above.container) {
      checkLimit("The interface", "levels of nodes", ++depth);
      if (above.element !== element) continue;
      throw new GreenroomError(
        "ASSET_CORRUPT",
        `The Gum element ${show(element.name)} contains itself. Change it in Gum.`,
      );
    }
    const node = new GumNode(name, element, this satisfies Library, container);
    for (const [instance, type] of element.instances) {
      const inner = this.elements.get(keyOf(type)) ?? (this.elements.get("container") as Element);
      node.instances.set(instance, this.build(inner, budget, instance, node));
    }
    node.apply(element.defaults, budget);
    for (const child of node.instances.values()) {
      const parent = child.has("Parent") ? node.find(String(child.get("Parent"))) : undefined;
      if (!parent?.attach(child)) node.attach(child);
    }
    return node;
  }

  #namesOf(kind: Element["kind"]): string[] {
    return [...this.elements.values()].filter((element) => element.kind === kind).map(({ name }) => name);
  }
}
