import type { Point } from "../core/geometry.js";
import type { Owner } from "../core/owner.js";
import { refuse } from "../core/validate.js";
import { AppInput } from "./app-input.js";
import { type ActionMap, type AxisMap, Bindings } from "./bindings.js";
import { FIXED, UPDATE } from "./button.js";
import { type PageClient, PageInput, type ToLogical } from "./dom.js";
import type { Enqueue, RawInput } from "./events.js";
import { Gamepads } from "./gamepads.js";
import { Input, type PageUser } from "./input.js";
import { InputState } from "./state.js";

export interface InputOptions {
  actions?: ActionMap;
  axes?: AxisMap;
  /**
   * The tilt of a stick in any direction, from 0 to below 1, that reads as rest. 0.2 by default. The travel beyond it
   * is stretched over 0 to 1.
   */
  deadZone?: number;
  /** Without one, only injected events arrive. */
  canvas?: HTMLCanvasElement;
  toLogical?: ToLogical;
}

/**
 * The input of one application. `app.input` is `system.app`, and `scene.input` is `system.handle(owner, uiContains)`.
 * The application's calls in a frame:
 *
 *     (scene changes)   enter(input)      just before each activate() and resume(), and leave(input) after deactivate()
 *     drain()                             gives the events to those who were receiving when they happened
 *     route(inputs)                       top scene first, then those below unless blocked; [] in a transition
 *     (widgets)                           the application's, then the scenes' from the top down
 *     beginFixedStep()                    once before each fixed step, for all scenes together
 *     beginUpdate()                       once on every frame; it holds for lateUpdate too
 *     route(inputs)                       again, if a transition may have ended or a push begun since
 *
 * After an activation outside a frame (`start`), call `drain()` and `route()` at once: what was pressed during the load
 * is then no press for the scene, and what is pressed before its first frame is.
 */
export class InputSystem {
  readonly app: AppInput;
  /** Sees the queue at each drain, before it takes effect. A recorder copies it; a replay replaces its contents. */
  tap: ((queue: RawInput[]) => void) | undefined;

  readonly #state: InputState;
  readonly #queue: RawInput[] = [];
  readonly #gamepads: Gamepads;
  /** The entries of the queue that came from the page, and not from the game or a test. */
  readonly #fromPage = new WeakSet<RawInput>();
  readonly #suspensions = new Set<object>();
  /** The handles of scenes that have been entered, and wait for a transition to end. */
  readonly #arriving = new Set<Input>();
  readonly #canvas: HTMLCanvasElement | undefined;
  readonly #client: PageClient;
  #receivers: readonly Input[] = [];
  #page: PageInput | undefined;
  #isUncommitted = false;

  /** `owner` is the application's. */
  constructor(owner: Owner, { actions, axes, deadZone = 0.2, canvas, toLogical }: InputOptions = {}) {
    if (!(deadZone >= 0 && deadZone < 1)) refuse("deadZone", deadZone, "from 0 to below 1");
    const state = new InputState(new Bindings(actions, axes));
    const queue = this.#queue;
    const enqueue: Enqueue = (device, id, code, value, at) => {
      const last = queue.at(-1);
      // Only the end of a run of moves matters, which also bounds the queue while no frames run.
      if (code === "Move" && last?.code === code && last.id === id && last.device === device) queue.pop();
      queue.push({ device, id, code, value, ...at });
    };

    this.#state = state;
    this.#gamepads = new Gamepads(enqueue, deadZone);
    this.app = new AppInput(state, owner, enqueue, this.#gamepads);
    this.#setReceivers([this.app]);
    this.#canvas = canvas;
    this.#client = {
      enqueue: (...event) => {
        enqueue(...event);
        this.#fromPage.add(queue[queue.length - 1]);
      },
      toLogical,
      isListening: () => this.#followPage(),
      wants: (code) => this.#wants(code),
      passes: (event) => !!this.#userOf(event.code)?.passes(event),
      onGamepad: () => (this.#gamepads.mayBeConnected = true),
    };
    this.#page = canvas && new PageInput(canvas, this.#client);
    // A finger that holds nothing sets `lastDevice`. It goes through the queue, so a replay elsewhere sees the same.
    if (canvas && matchMedia("(pointer: coarse)").matches) enqueue("touch", 0, "Cancel", 0);
  }

  /** The system refers to a handle only from `enter` to `leave`, or while it is routed, so a handle needs no disposal. */
  handle(owner: Owner, uiContains?: (point: Point) => boolean): Input {
    return new Input(this.#state, owner, uiContains);
  }

  /** Makes a handle neutral until the next `route`, from which it starts with no edges. It knows where the pointer is. */
  enter(input: Input): void {
    this.leave(input);
    this.#arriving.add(input);
    input.view.follow(this.#state.lastPointer);
  }

  leave(input: Input): void {
    this.#arriving.delete(input);
    this.#setReceivers(this.#receivers.filter((other) => other !== input));
  }

  /**
   * Leaves keys, pointers and pads to the page until the function that it returns is called. What is held is let go, and
   * nothing is played back afterwards. Suspensions nest. Injected events still arrive.
   */
  suspend(): () => void {
    const suspension = {};
    this.#suspensions.add(suspension);
    this.#followPage();
    return () => void this.#suspensions.delete(suspension);
  }

  /** For the end of a time in which the game was to hear nothing: what was injected meanwhile is no press either. */
  forget(): void {
    for (const raw of this.#queue.splice(0)) if (!raw.value) this.#queue.push(raw);
    this.#queue.push({ device: "keyboard", id: 0, code: "Cancel", value: 0 });
  }

  /** `isChangeDue` says that a scene change waits, so that those who receive now may be about to go. */
  drain(isChangeDue = false): void {
    const queue = this.#queue;
    // After a drain with no frame, the application's handle has yet to take in those events.
    this.#commit();
    if (this.#followPage()) this.#gamepads.poll();
    this.tap?.(queue);
    this.#state.isChangeDue = isChangeDue;
    this.#state.events.length = 0;
    for (let i = 0; i < queue.length; i++) this.#state.apply(queue[i]);
    if (queue.length) for (const input of this.#arriving) input.view.follow(this.#state.lastPointer);
    queue.length = 0;
    this.#isUncommitted = true;
    for (let i = 0; i < this.#receivers.length; i++) this.#receivers[i].beginFrame();
  }

  /** Says which scenes receive, top first. Safe at any time, and free when nothing changed; `inputs` is not kept. */
  route(inputs: readonly Input[]): void {
    if (inputs.length && this.#arriving.size) this.#arriving.clear();
    let same = inputs.length + 1 === this.#receivers.length;
    for (let i = 0; same && i < inputs.length; i++) same = inputs[i] === this.#receivers[i + 1];
    if (!same) this.#setReceivers([this.app, ...inputs]);
  }

  beginFixedStep(): void {
    this.#latch(FIXED);
  }

  beginUpdate(): void {
    this.#latch(UPDATE);
  }

  /** Removes every listener, restores the canvas and leaves all handles neutral. */
  dispose(): void {
    this.#page?.dispose();
    this.#page = undefined;
    this.#arriving.clear();
    this.#setReceivers([]);
  }

  /** Catches up with where the canvas is now. Returns whether the game listens to the page. */
  #followPage(): boolean {
    const canvas = this.#canvas;
    if (!canvas || !this.#page) return false;
    const hasMoved = canvas.ownerDocument !== this.#page.document;
    const isListening = !this.#suspensions.size && canvas.clientWidth > 0;
    if (this.#state.isListening && (hasMoved || !isListening)) this.#letGo();
    this.#state.isListening = isListening;
    if (hasMoved) {
      this.#page.dispose();
      this.#page = new PageInput(canvas, this.#client);
    }
    return isListening;
  }

  #letGo(): void {
    // A press that no frame has seen yet would be played back, perhaps much later.
    for (const raw of this.#queue.splice(0)) if (!(raw.value && this.#fromPage.has(raw))) this.#queue.push(raw);
    this.#page?.letGo();
    this.#gamepads.interrupt();
    for (const input of this.#receivers) input.pageUser?.sleep();
  }

  #wants(code: string): boolean {
    if (this.#userOf(code)) return true;
    if (code === "Wheel") return this.#state.usesWheel;
    const isCaptured = this.#receivers.some((input) => input.captor?.isWaiting);
    return isCaptured || this.#state.bindings.groups.some((group) => group.includes(code));
  }

  /** The widgets that would get this code. */
  #userOf(code: string): PageUser | undefined {
    return this.#receivers.find((input) => input.pageUser?.wants(code))?.pageUser;
  }

  #setReceivers(next: readonly Input[]): void {
    const before = this.#receivers;
    this.#state.receivers = this.#receivers = next;
    for (const input of [...before, ...next]) if (before.includes(input) !== next.includes(input)) input.restart();
  }

  #latch(lane: number): void {
    this.#commit();
    for (let i = 0; i < this.#receivers.length; i++) this.#receivers[i].view.latch(lane);
  }

  #commit(): void {
    if (!this.#isUncommitted) return;
    const receivers = this.#receivers;
    const { pressesInChange, isChangeDue } = this.#state;
    this.#isUncommitted = false;
    for (let i = 0; i < receivers.length; i++) receivers[i].commit();
    if (!pressesInChange.size || isChangeDue || receivers.length < 2) return;
    for (const input of receivers.slice(1)) input.catchUp?.();
    pressesInChange.clear();
  }
}
