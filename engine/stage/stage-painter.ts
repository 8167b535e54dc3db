import type { Owner } from "../core/owner.js";
import { mayReject } from "../core/rejection.js";
import type { Gpu } from "../gl/gpu.js";
import type { Graphics } from "../graphics/graphics.js";
import { BARE, MANY, PARENT_SHIFT, PLAIN, RECORD_WORDS, SLOTS } from "../graphics/record.js";
import type { RecordList } from "../graphics/record-list.js";
import { RECORDS_UNIT, type RecordRenderer } from "../graphics/record-renderer.js";
import type { Camera } from "../render/camera.js";
import type { PipelineFrame } from "../render/pipeline-options.js";
import type { View } from "../render/view.js";
import { Brackets } from "./brackets.js";
import { DRAW, IS_REHEARSED, REACH, USE } from "./keys.js";
import { LocalView } from "./local-view.js";
import { Box } from "./node-view.js";
import { type Place, redraw } from "./place.js";
import type { Plan } from "./plan.js";
import type { StageResources } from "./resources.js";
import { type Sight, Span } from "./sight.js";
import { hasShift } from "./space.js";
import type { NodeState } from "./state.js";
import { blendOf, variantOf } from "./store.js";
import { TreeRenderer } from "./tree-renderer.js";
import { Upkeep } from "./upkeep.js";

/** Fewer kept records in a row than this are cheaper to copy among their neighbours than to give a draw call. */
export const LEAST_ROW = 128;
const STEPS_A_REHEARSAL = 32;
/** A small integer, which is not boxed. */
const ALL_STEPS = 0x3fffffff;
/** The same within a clip, which costs a draw call in any case. */
const LEAST_CLIPPED_ROW = 32;

/**
 * Draws a plan. Meanwhile it stands in for the renderer of `g`, and marks the records that each node writes with that
 * node's transform. So sprites, shapes and text under any transforms share draw calls.
 */
export class StagePainter {
  readonly #resources: StageResources;
  readonly #owner: Owner;
  readonly #gpu: Gpu;
  readonly #plan: Plan;
  readonly #upkeep: Upkeep;
  readonly #brackets: Brackets;
  readonly #local = new LocalView();
  readonly #box = new Box();
  /** The list of `g`, and how many of its records name their transform. */
  #loose!: RecordList;
  #marked = 0;
  /** Whether any of those transforms does anything. */
  #isTransformed = false;
  /** The transform of the node that is drawing. */
  #slot = 0;
  readonly #fade = { alpha: 1 };
  /** How many steps have been rehearsed, once the first rehearsal has worked them out. */
  #rehearsed: number | undefined;
  /** Set during a rehearsal: the nodes to do again, such as those that have failed, which is no fault yet. */
  #unready: NodeState[] | undefined;

  constructor(resources: StageResources, owner: Owner, gpu: Gpu, plan: Plan) {
    this.#resources = resources;
    this.#owner = owner;
    this.#gpu = gpu;
    this.#plan = plan;
    this.#brackets = new Brackets(gpu, plan, this.#local, (isShaded) =>
      isShaded ? this.#treeRenderer(0) : resources.plain,
    );
    this.#upkeep = new Upkeep(plan, gpu.device, resources.graphics, this.#local, (place) => {
      this.#local.enter(plan.transforms, place.slot);
      this.#run(place.state, resources.graphics);
    });
  }

  /** `yUp` is that of the stage's own camera. */
  paint(frame: PipelineFrame<Graphics>, yUp: boolean): void {
    this.#paint(frame, yUp, 0, ALL_STEPS);
  }

  /** Does a share of a first draw, and leaves out all that could run the game's code. Returns whether more is left. */
  rehearse(frame: PipelineFrame<Graphics>, yUp: boolean): boolean {
    const from = this.#rehearsed ?? 0;
    const unready: NodeState[] = [];
    this.#rehearsed = this.#rehearsed === undefined ? 0 : from + STEPS_A_REHEARSAL;
    this.#unready = this.#plan.transforms.unshifted = unready;
    try {
      return this.#paint(frame, yUp, from, this.#rehearsed) > this.#rehearsed;
    } finally {
      this.#unready = this.#plan.transforms.unshifted = undefined;
      for (const state of unready) redraw(state);
    }
  }

  /** Takes the steps in a range. Returns how many there are in all. */
  #paint(frame: PipelineFrame<Graphics>, yUp: boolean, from: number, to: number): number {
    const { g } = frame;
    const { renderer, alpha } = g;
    this.#loose = g.records;
    if (this.#loose.count) g.flush();
    this.#local.begin(frame);
    this.#marked = 0;
    this.#isTransformed = false;
    this.#fade.alpha = alpha;
    g.renderer = this;
    g.alpha = 1;
    try {
      const sight = this.#upkeep.run(frame.view, yUp, this.#fade);
      for (let i = from; i < to && i < sight.stepCount; ) i = this.#step(sight, i, g);
      if (this.#isTransformed) g.flush();
      return sight.stepCount;
    } finally {
      g.renderer = renderer;
      g.alpha = alpha;
    }
  }

  dispose(): void {
    this.#upkeep.dispose();
    this.#brackets.dispose();
    this.#plan.sequence.dispose();
    this.#plan.store.table.dispose();
    this.#plan.transforms.table.dispose();
  }

  /** What `g` calls in place of its own renderer. */
  draw(view: View, list: RecordList, fade?: { alpha: number }): void {
    if (!list.count || this.#upkeep.isCapturing) return;
    const isLoose = list === this.#loose;
    if (isLoose) this.#mark();
    const isPlain = isLoose ? !this.#isTransformed : this.#plan.transforms.isIdentity(this.#slot);
    const { camera } = view;
    this.#marked = 0;
    this.#isTransformed = false;
    look(view, this.#local.camera);
    try {
      (isPlain ? this.#resources.plain : this.#treeRenderer(isLoose ? 0 : this.#slot)).draw(view, list, fade);
    } finally {
      look(view, camera);
    }
  }

  /** The renderer for records under transforms, with those bound. */
  #treeRenderer(fallback: number, sight?: Sight): RecordRenderer {
    const renderer = this.#resources.get(TreeRenderer);
    const { transforms, places } = this.#plan;
    renderer.fallback = fallback;
    renderer.isOrdered = !!sight;
    transforms.table.bind(this.#gpu, RECORDS_UNIT + 1, places.length);
    // The sampler needs a texture of integers even while it goes unread.
    if (sight) sight.order.bind(this.#gpu, RECORDS_UNIT + 2, (sight.count + 3) >> 2);
    else transforms.table.bind(this.#gpu, RECORDS_UNIT + 2, places.length);
    return renderer;
  }

  /** Takes one step or more, and returns the index of the next. A node that fails does not stop the others. */
  #step(sight: Sight, index: number, g: Graphics): number {
    const step = sight.steps[index] as Span | Place;
    if (this.#unready && !(isUnshaded(step) || (step as Place).state?.node[IS_REHEARSED])) return index + 1;
    if (step instanceof Span) {
      let end = index + 1;
      while (end < sight.stepCount && !step.shader && isUnshaded(sight.steps[end])) end++;
      try {
        this.#drawRow(sight, index, end, g);
      } catch (thrown) {
        this.#fail("Drawing a Sprite", thrown);
      }
      return end;
    }
    const { state } = step;
    if (state.children) return this.#bracket(sight, index, step, g);
    if (state.place === step && state.visible) this.#drawLeaf(step, g);
    return index + 1;
  }

  /** Comes to one end of a group. */
  #bracket(sight: Sight, index: number, place: Place, g: Graphics): number {
    const isEnd = place.isOpen;
    place.isOpen = false;
    try {
      if (isEnd) this.#brackets.close(place, g);
      else place.isOpen = this.#brackets.open(place, sight, index, g);
    } catch (thrown) {
      this.#fail(drawing(place.state), thrown, place.state);
    }
    return (isEnd || place.isOpen ? index : Math.max(index, sight.steps.indexOf(place, index + 1))) + 1;
  }

  #drawRow(sight: Sight, from: number, to: number, g: Graphics): void {
    const spans = sight.steps as Span[];
    const { start } = spans[from];
    const { end } = spans[to - 1];
    const isCurrent = g.pen.epoch === this.#upkeep.epoch;
    const isUsable = this.#canSample(spans, from, to);
    if (!isUsable) sight.restart();
    const { first, slot, variant, shader } = spans[from];
    const least = this.#loose.isClipped ? LEAST_CLIPPED_ROW : LEAST_ROW;
    if (!isUsable || (!shader && (end - start < least || !isCurrent))) {
      for (let i = start; i < end; i++) this.#copy(sight.order.words[i] & 0xffffff, g);
      return;
    }
    if (this.#loose.count) g.flush();
    const { view } = this.#local.frame;
    const { store, transforms } = this.#plan;
    // Records that lie in a row under no transform need neither the order nor the transforms.
    const isPlain = to === from + 1 && !shader && first >= 0 && variant < MANY && transforms.isIdentity(slot);
    const renderer = isPlain ? this.#resources.plain : this.#treeRenderer(0, sight);
    spans[from].program = shader?.[USE]();
    const gl = renderer.open(view);
    if (!gl) return;
    store.table.bind(this.#gpu, RECORDS_UNIT, store.count);
    for (let i = from; i < to; i++) {
      const span = spans[i];
      if (!isPlain && span.variant === BARE) span.variant = PLAIN;
      if (view.probe && span.adds) view.probe.adds = true;
      this.#loose.lendClip(span);
      renderer.drawRun(gl, view, span, isPlain ? first : span.start, span.end - span.start, this.#loose.glyphs);
    }
    renderer.close(gl);
  }

  /** False if a texture is being drawn into, or has been disposed, which is no fault if its sprites have gone too. */
  #canSample(spans: Span[], from: number, to: number): boolean {
    const { destination } = this.#resources.gpu.device;
    for (let i = from; i < to; i++) {
      const { textures } = spans[i];
      for (let slot = 0; slot < SLOTS; slot++) {
        const texture = textures[slot];
        if (!texture) break;
        if (texture.disposed || texture.drawnAs === destination || texture.shape !== "2d") return false;
      }
    }
    return true;
  }

  /** Adds a kept record to the list of `g`. */
  #copy(record: number, g: Graphics): void {
    const { store, transforms, places } = this.#plan;
    const { words } = store.table;
    const from = record * RECORD_WORDS;
    const slot = words[from + 3] >>> PARENT_SHIFT;
    const place = places[slot];
    if (!place) return;
    if (g.pen.epoch !== this.#upkeep.epoch && !place.state.children) {
      // An atlas has started again during this very draw, so what was kept may show the wrong part of it.
      if (record === place.first) this.#drawLeaf(place, g);
      return;
    }
    const list = this.#loose;
    const dress = store.looks[record];
    try {
      const at = list.add(store.textures[record], words[from + 3], blendOf(dress), variantOf(dress));
      const copy = list.words;
      for (let word = 0; word < RECORD_WORDS; word += 4) {
        copy[at + word] = words[from + word];
        copy[at + word + 1] = words[from + word + 1];
        copy[at + word + 2] = words[from + word + 2];
        if (word) copy[at + word + 3] = words[from + word + 3];
      }
      this.#marked++;
      this.#isTransformed ||= !transforms.isIdentity(slot);
    } catch (thrown) {
      this.#fail(place.state.children ? "Drawing a Sprite" : drawing(place.state), thrown);
    }
  }

  #drawLeaf(place: Place, g: Graphics): void {
    const local = this.#local;
    const { transforms } = this.#plan;
    const { state } = place;
    const { node } = state;
    try {
      // Nothing says when the box of a node that draws itself has changed.
      if (hasShift(state)) transforms.place(place);
      if (!local.enter(transforms, place.slot)) return;
      if ((node[REACH] ? node[REACH](this.#box) : node.measure(this.#box)) && !local.sees(this.#box)) return;
    } catch (thrown) {
      this.#fail(drawing(state), thrown, state);
      return;
    }
    this.#slot = place.slot;
    this.#run(state, g);
    this.#mark();
  }

  /** Has a node draw. The local view must have entered it. */
  #run(state: NodeState, g: Graphics): void {
    const local = this.#local;
    const { node } = state;
    const { view } = local.frame;
    const wasClipped = this.#loose.isClipped;
    local.blend = state.mode;
    look(view, local);
    try {
      const result = node[DRAW]?.(g, local);
      if (mayReject(result)) this.#owner.watch(drawing(state), result, node);
    } catch (thrown) {
      // It never reached its popClip, and the clip would hide the nodes after it.
      while (!wasClipped && this.#loose.isClipped) g.popClip();
      this.#fail(drawing(state), thrown, state);
    }
    look(view, local.camera);
    g.alpha = 1;
  }

  #fail(what: string, thrown: unknown, state?: NodeState): void {
    if (!this.#unready) this.#owner.reportOnce(what, thrown, undefined, state?.node);
    else if (state) this.#unready.push(state);
  }

  #mark(): void {
    const { words, count } = this.#loose;
    if (this.#marked < count) this.#isTransformed ||= !this.#plan.transforms.isIdentity(this.#slot);
    for (let at = this.#marked * RECORD_WORDS + 3; at < count * RECORD_WORDS; at += RECORD_WORDS) {
      words[at] = (words[at] & ((1 << PARENT_SHIFT) - 1)) | (this.#slot << PARENT_SHIFT);
    }
    this.#marked = count;
  }
}

function isUnshaded(step: Span | Place | undefined): boolean {
  return step instanceof Span && !step.shader;
}

function drawing({ node }: NodeState): string {
  return `Drawing a ${node.constructor.name}`;
}

function look(view: View, camera: Camera): void {
  (view as { camera: Camera }).camera = camera;
}
