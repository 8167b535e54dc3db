import { show } from "../assets/fields.js";
import type { Rect } from "../core/geometry.js";
import { Opaque } from "../core/opaque.js";
import { refuse } from "../core/validate.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Control } from "../widgets/control.js";
import type { Widget } from "../widgets/widget.js";
import type { Art } from "./art.js";
import { Holder, hang } from "./holder.js";
import type { Fold } from "./layout/fold.js";
import { Pose } from "./layout/pose.js";
import { Budget, checkLimit } from "./limits.js";
import { type Element, type State, tidyVariable } from "./model.js";
import { oneOf } from "./names.js";
import { convert, expectation, isVariable, Variables } from "./variables.js";

/** These change the picture and leave the layout as it is. */
const COLOR = /(Red|Green|Blue|Alpha|Blend)$/;

/** @internal What a node needs of its project. */
export interface Library {
  readonly art: Art;
  create(name: string): GumNode;
  /** The name of the component to make for a behaviour, such as the rows of a list. */
  implementing(behavior: string): string | undefined;
}

/** @internal What a node needs of the surface that shows it. */
export interface Display {
  readonly g: Graphics;
  /** What is drawn over all the rest and takes every press, such as an open drop-down list. */
  popup: { readonly node: GumNode; readonly opener: Control } | undefined;
  /** Each kind of change takes in those before it. */
  invalidate(change: "colors" | "places" | "sizes"): void;
  focus(widget: Widget): void;
  /** Places what is in a folded row. */
  unfold(row: GumNode): void;
}

/** @internal A control that works a node. */
export interface Driver extends Control {
  /** Brings the node's look up to date. It runs on every frame, and must allocate nothing if nothing has changed. */
  refresh(): void;
  /** Runs after each layout. */
  settle?(): void;
}

/** A screen, a component or a standard element that has been made. Make one with `project.create`. */
export class GumNode extends Opaque {
  /** Its name as an instance, or that of its element. */
  readonly name: string;

  /** @internal */
  readonly element: Element;
  /** @internal */
  readonly library: Library;
  /** @internal The node whose element has it as an instance. */
  readonly container: GumNode | undefined;
  /** @internal Its element's instances, wherever they have been put. */
  readonly instances = new Map<string, GumNode>();
  /** @internal */
  readonly values = new Variables();
  /** @internal As of the last layout. */
  readonly pose = new Pose();
  /** @internal */
  readonly holder = new Holder(() => this.remove());
  /** @internal */
  driver: Driver | undefined;
  /** @internal */
  display: Display | undefined;
  /** @internal Whether its text is a player's, in which brackets are not markup. */
  isPlain = false;
  /** @internal Only a list's rows have one. */
  fold: Fold | undefined;

  #parent: GumNode | undefined;
  readonly #children: GumNode[] = [];
  /** The states that it has entered, and the variables that mean nothing to the engine. */
  readonly #data = new Map<string, unknown>();
  /** A state that enters itself does so once. */
  readonly #entering: State[] = [];

  /** @internal */
  constructor(name: string, element: Element, library: Library, container?: GumNode) {
    super();
    this.name = name;
    this.element = element;
    this.library = library;
    this.container = container;
  }

  /** The name of its element, such as `"Controls/Button"` or `"Text"`. */
  get type(): string {
    return this.element.name;
  }

  get parent(): GumNode | undefined {
    return this.#parent;
  }

  /** From back to front. */
  get children(): readonly GumNode[] {
    return this.#children;
  }

  /** The upright rectangle around it, in logical pixels, as of when it was last visible. A copy. */
  get bounds(): Rect {
    this.holder.home?.layOut();
    for (let above = this.#parent; above; above = above.#parent) if (above.fold?.isFolded) this.display?.unfold(above);
    return this.pose.bounds();
  }

  /** One of its element's instances, or by a path such as `"Dialog.Title"`, one of theirs. */
  find(path: string): GumNode | undefined {
    let node: GumNode | undefined = this;
    for (const name of String(path).split(".")) node = node?.instances.get(name);
    return node;
  }

  /** The same, for one that must exist. */
  node(path: string): GumNode {
    return this.find(path) ?? refuse(`The instance asked of ${show(this.name)}`, path, oneOf(this.instances.keys()));
  }

  /** The control of an instance, checked and typed. With an empty path, its own. */
  control<T>(path: string, type: abstract new (...args: never[]) => T): T {
    const { driver, name, type: actual } = path ? this.node(path) : this;
    return driver instanceof type ? driver : refuse(`The type of ${show(name)}`, actual, `one that is a ${type.name}`);
  }

  /** Whether it, or the instance that the path leads to, has that variable. */
  has(path: string): boolean {
    const [node, name] = this.#resolve(path);
    return !!node && (isVariable(name) || node.#data.has(name) || node.element.categories.has(name));
  }

  /** A variable by its name in Gum, such as `"Width"`, `"Title.Text"` or an exposed one. `T` is not checked. */
  get<T = unknown>(path: string): T {
    const [node, name] = this.#expect(path);
    return (isVariable(name) ? node.values[name] : node.#data.get(name)) as T;
  }

  /**
   * Sets a variable. `"ButtonCategoryState"` enters a state of that category. `SourceFile` takes a `Texture`, or the
   * path of an image that the project uses. `IsEnabled` disables every control in a node. A variable that means nothing
   * to the engine is kept as data.
   */
  set(path: string, value: unknown): void {
    const [node, name] = this.#expect(path);
    const states = node.element.categories.get(name);
    const what = `${show(path)} of ${show(this.name)}`;
    if (states && !states.has(value as string)) refuse(what, value, oneOf(states.keys()));
    if (!states && isVariable(name) && convert(name, value) === undefined) refuse(what, value, expectation(name));
    node.assign(name, value);
  }

  /** Sets the variables of a state. The category is needed only where two have a state of that name. */
  enterState(state: string, category?: string): void {
    const { categories } = this.element;
    const having = category
      ? [`${category}State`]
      : [...categories.keys()].filter((it) => categories.get(it)?.has(state));
    if (having.length > 1) refuse(`The category of the state ${show(state)}`, category, oneOf(having.map(categoryOf)));
    const known = [...categories.values()].flatMap((states) => [...states.keys()]);
    this.set(having[0] ?? refuse(`The state asked of ${show(this.name)}`, state, oneOf(known)), state);
  }

  /** Puts a node in it, or in its default container for children, over those there. Returns that node. */
  add(child: GumNode): GumNode {
    if (!(child instanceof GumNode)) refuse(`A child of ${show(this.name)}`, child, "a node from project.create()");
    const target = this.find(String(this.#data.get("DefaultChildContainer"))) ?? this;
    if (!target.attach(child)) refuse(`A child of ${show(this.name)}`, child.name, "a node that does not hold it");
    return child;
  }

  /** Takes it off the screen, with all that it holds. It can be added again. */
  remove(): void {
    this.#outdateRows();
    if (this.#parent) this.#parent.#children.splice(this.#parent.#children.lastIndexOf(this), 1);
    this.#parent = undefined;
    const { parent } = this.holder;
    this.holder.detach();
    // A surface is there for one node alone.
    if (parent && !(parent instanceof Holder)) parent.remove();
    this.showOn(undefined);
  }

  /** @internal Returns false, and does nothing, if the child holds this node. */
  attach(child: GumNode, budget?: Budget): boolean {
    let depth = 1;
    for (let above: GumNode | undefined = this; above; above = above.#parent, depth++)
      if (above === child) return false;
    child.#checkDepth(depth, budget);
    const { activity, home } = child.holder;
    child.remove();
    hang(child.holder, this.holder);
    // What is only moved lasts as long as it would have.
    if (home) child.holder.activity = activity;
    child.#parent = this;
    this.#children.push(child);
    child.#outdateRows();
    child.showOn(this.display);
    return true;
  }

  /** @internal */
  showOn(display: Display | undefined): void {
    if (display === this.display) return;
    (display ?? this.display)?.invalidate("sizes");
    this.display = display;
    if (this.fold) this.fold.epoch = -1;
    for (const child of this.#children) child.showOn(display);
  }

  /** @internal Gives it its control, which is focused before any that it holds. */
  equip(driver: Driver): void {
    if (this.driver) refuse("A new control's node", this.name, "one that has no control yet");
    this.driver = driver;
    hang(driver, this.holder);
    this.holder.parts.unshift(this.holder.parts.pop() as Widget);
    this.#outdateRows();
    this.display?.invalidate("sizes");
  }

  /** @internal */
  unequip(driver: Driver): void {
    if (this.driver === driver) this.driver = undefined;
    this.display?.invalidate("sizes");
  }

  /** @internal Like `set`, for what a file says: whatever is missing or does not fit is passed over. */
  assign(path: string, value: unknown, budget?: Budget): void {
    budget?.spend("values to set");
    const [node, name] = this.#resolve(path);
    if (!node) return;
    budget?.spend("characters and points to set", (value as ArrayLike<unknown> | undefined)?.length ?? 0);
    const states = node.element.categories.get(name);
    if (states && !states.has(value as string)) return;
    if (!states && isVariable(name)) node.#write(name, convert(name, value));
    else node.#data.set(name, value);
    if (states) node.apply(states.get(value as string) as State, budget ?? new Budget(`A state of ${show(node.name)}`));
    else if (name === "Parent") node.#moveTo(String(value), budget);
  }

  /** @internal */
  apply(state: State, budget: Budget): void {
    if (this.#entering.includes(state)) return;
    checkLimit(show(this.name), "states entered by states", this.#entering.length);
    this.#entering.push(state);
    try {
      for (const { path, value } of state) this.assign(path, value, budget);
    } finally {
      this.#entering.pop();
    }
  }

  #write(name: keyof Variables, value: unknown): void {
    if (value === undefined || value === this.values[name]) return;
    Reflect.set(this.values, name, value);
    this.holder.visible = this.values.Visible;
    this.holder.enabled = this.values.IsEnabled;
    const around = this.#parent?.values;
    const onlyMoves = (name === "X" || name === "Y") && !/Children/.test(`${around?.WidthUnits}${around?.HeightUnits}`);
    const change = COLOR.test(name) ? "colors" : onlyMoves ? "places" : "sizes";
    if (change !== "colors") this.#outdateRows();
    this.display?.invalidate(change);
  }

  #outdateRows(): void {
    for (let node: GumNode | undefined = this; node; node = node.#parent) if (node.fold) node.fold.epoch = -1;
  }

  /** One that has no parent yet is being built, and is put in its place afterwards. */
  #moveTo(parentName: string, budget: Budget | undefined): void {
    const parent = this.container?.find(parentName) ?? this.container;
    if (this.#parent && parent !== this.#parent) parent?.attach(this, budget);
  }

  /** Follows instances and exposed names to the node that has a variable. Each step leads further in. */
  #resolve(path: string): [GumNode | undefined, string] {
    let node: GumNode | undefined = this;
    let name = tidyVariable(String(path));
    while (node) {
      name = node.element.exposed.get(name) ?? name;
      const dot = name.indexOf(".");
      if (dot < 0) break;
      node = node.instances.get(name.slice(0, dot));
      name = name.slice(dot + 1);
    }
    return [node, name];
  }

  #expect(path: string): [GumNode, string] {
    if (this.has(path)) return this.#resolve(path) as [GumNode, string];
    const exposed = [...this.element.exposed.keys()]
      .filter((name) => this.has(name))
      .slice(0, 20)
      .map((name) => `${show(name)}, `);
    const expected = `one that it has, such as ${exposed.join("")}"Visible", or "Instance.Visible" for an instance's`;
    return refuse(`The variable asked of ${show(this.name)}`, path, expected);
  }

  #checkDepth(depth: number, budget: Budget | undefined): void {
    budget?.spend("values to set");
    checkLimit("The interface", "levels of nodes", depth);
    for (const child of this.#children) child.#checkDepth(depth + 1, budget);
  }
}

function categoryOf(variable: string): string {
  return variable.slice(0, -"State".length);
}
