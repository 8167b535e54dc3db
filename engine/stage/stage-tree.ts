import type { Owner } from "../core/owner.js";
import type { Random } from "../core/random.js";
import { mayReject } from "../core/rejection.js";
import { BARE } from "../graphics/record.js";
import type { Pipeline } from "../render/pipeline.js";
import { ADVANCE, LEAVE, PREPARE, REREAD } from "./keys.js";
import type { Plan } from "./plan.js";
import type { StageResources } from "./resources.js";
import { rank } from "./sibling-order.js";
import { setFill, setTint } from "./sprite-record.js";
import { LEAST_ROW } from "./stage-painter.js";
import { type Body, type NodeState, nextNode, type Tree } from "./state.js";
import { TreeRenderer } from "./tree-renderer.js";

/** Keeps track of the nodes that are on one stage. */
export class StageTree implements Tree {
  readonly label: string;
  readonly owner: Owner;
  readonly resources: StageResources;
  readonly plan: Plan | undefined;
  isRankedYUp = false;
  draws = 0;
  nodeCount = 0;

  readonly #pipeline: Pipeline;
  readonly #random: Random;
  #forks = 0;
  /** The nodes that have an `advance`, with gaps where some have left. */
  readonly #ticking: (NodeState | undefined)[] = [];
  #hasGaps = false;

  constructor(resources: StageResources, owner: Owner, pipeline: Pipeline, plan: Plan | undefined, random: Random) {
    this.label = owner.label;
    this.resources = resources;
    this.plan = plan;
    this.#random = random;
    this.owner = owner;
    this.#pipeline = pipeline;
  }

  get yUp(): boolean {
    return this.#pipeline.camera.yUp;
  }

  forkRandom(): Random {
    return this.#random.fork(`stage ${this.#forks++}`);
  }

  enter(top: NodeState): void {
    for (let state: NodeState | undefined = top; state; state = nextNode(state, top, true)) this.#enterOne(state);
    this.plan?.add(top);
  }

  leave(top: NodeState): void {
    for (let state: NodeState | undefined = top; state; state = nextNode(state, top, true)) this.#leaveOne(state);
  }

  /** Nodes may come and go meanwhile. One that comes waits for the next time. */
  advance(dt: number): void {
    const ticking = this.#ticking;
    for (let i = 0, count = dt > 0 ? ticking.length : 0; i < count; i++) {
      const node = ticking[i]?.node;
      if (!node) continue;
      try {
        const result = node[ADVANCE]?.(dt);
        if (mayReject(result)) this.owner.watch(advancing(node), result, node);
      } catch (thrown) {
        this.owner.reportOnce(advancing(node), thrown, undefined, node);
      }
    }
    if (!this.#hasGaps) return;
    this.#hasGaps = false;
    let kept = 0;
    for (let i = 0; i < ticking.length; i++) {
      const state = ticking[i];
      if (!state) continue;
      state.tick = kept;
      ticking[kept++] = state;
    }
    if (kept < ticking.length) ticking.length = kept;
  }

  #enterOne(state: NodeState): void {
    const { node } = state;
    const { resources } = this;
    state.tree = this;
    rank(state);
    node[REREAD]?.();
    this.#count(state, 1);
    if (node[ADVANCE]) state.tick = this.#ticking.push(state) - 1;
    try {
      if (state.tint !== state.rgb) setTint(state, state.tint, resources.gpu.device.colors);
      if (state.fill !== undefined) setFill(state, state.fill, resources.gpu.device.colors);
      // Compiled now, so that no frame has to. A stage of nothing but a few sprites never needs it.
      if (this.plan && (!state.picture || state.shader || this.nodeCount === LEAST_ROW)) {
        resources.get(TreeRenderer);
        if (this.nodeCount === LEAST_ROW) resources.plain.prepare(BARE);
        node[PREPARE]?.(resources);
      }
    } catch (thrown) {
      this.owner.reportOnce(`Adding a ${node.constructor.name}`, thrown);
    }
  }

  #count(state: NodeState, change: number): void {
    if (state.holdsMask) return;
    this.nodeCount += change;
    this.resources.nodeCount += change;
  }

  #leaveOne(state: NodeState): void {
    state.tree = undefined;
    this.#count(state, -1);
    if (state.tick >= 0) {
      this.#ticking[state.tick] = undefined;
      this.#hasGaps = true;
      state.node[LEAVE]?.();
    }
    state.tick = -1;
    this.plan?.remove(state);
  }
}

function advancing(node: Body): string {
  return `Advancing a ${node.constructor.name}`;
}
