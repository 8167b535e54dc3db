import type { Rect } from "../core/geometry.js";
import type { Life } from "../core/life.js";
import type { Owner } from "../core/owner.js";
import type { Random } from "../core/random.js";
import { refuse } from "../core/validate.js";
import { type Color, WHITE } from "../gl/color.js";
import type { Texture } from "../gl/texture.js";
import type { Graphics } from "../graphics/graphics.js";
import type { BlendMode, Frame } from "../graphics/options.js";
import type { Children } from "./children.js";
import type { Digits } from "./digits.js";
import { ADVANCE, DRAW, IS_IN_WORLD, IS_KEPT, IS_REHEARSED, LABEL, LEAVE, PREPARE, REACH, REREAD } from "./keys.js";
import type { NodeView } from "./node-view.js";
import type { StageResources } from "./resources.js";
import type { RecordStore, Shading } from "./store.js";

/** What the stage calls on a node. */
export interface Body {
  measure(out: Rect): boolean;
  /** Like `measure`, for a node whose ink may lie outside that box. */
  [REACH]?(out: Rect): boolean;
  [REREAD]?(): void;
  /** These two return what the game's own code did, which may be a promise. */
  [DRAW]?(g: Graphics, view: NodeView): unknown;
  readonly [IS_KEPT]?: boolean;
  readonly [IS_REHEARSED]?: boolean;
  readonly [IS_IN_WORLD]?: boolean;
  [ADVANCE]?(dt: number): unknown;
  /** It has come onto a stage: the time to compile what it draws with. */
  [PREPARE]?(resources: StageResources): void;
  /** It has left its stage. Only a node that advances hears of that. */
  [LEAVE]?(): void;
  /** Names it in errors, where its class does not say enough. */
  readonly [LABEL]?: string;
}

/** What a stage that draws keeps for a node that is no sprite. */
export interface NodePlace {
  /** Among the stage's transforms. */
  readonly slot: number;
  /** Its transform must be worked out again. */
  move(): void;
  /** Its records must be written again. */
  spoil(isOnlyDigits?: boolean): void;
  /** For a text whose digits have changed. */
  digits: Digits | undefined;
}

/** What a node tells a stage that draws, apart from what it writes to its record or its place. */
export interface TreePlan {
  /** Its turn among its siblings has changed. */
  reorder(state: NodeState): void;
  /** Its blend mode has changed. */
  reblend(state: NodeState): void;
  /** It needs another kind of step or of draw call. */
  retrace(state: NodeState): void;
  /**
   * The offset in the store of a node's kept records, for it to change some of their floats in place, which costs less
   * than drawing them anew. -1 if it must `redraw` after all.
   */
  patch(state: NodeState, isResized: boolean): number;
  readonly store: RecordStore;
}

/** What a node needs of the stage that it is on. */
export interface Tree {
  readonly owner: Owner;
  readonly label: string;
  readonly yUp: boolean;
  /** The `yUp` by which its groups now sort. */
  isRankedYUp: boolean;
  readonly resources: StageResources;
  /** Undefined when headless. */
  readonly plan: TreePlan | undefined;
  /** How many times it has been drawn. */
  readonly draws: number;
  /** A stream that depends on the seed of the scene, and takes nothing from its own. */
  forkRandom(): Random;
  /** Takes in a node that has just been given a parent on this stage, with all below it. */
  enter(state: NodeState): void;
  /** Lets go of a node and all below it. */
  leave(state: NodeState): void;
}

/**
 * The numbers and links of one node. They live apart from the node so that the stage's loops meet objects of one shape,
 * however many node classes a game has: where V8 meets more than four, it allocates for each fraction that it reads.
 */
export class NodeState implements Life {
  // What moving a sprite touches comes first, to share a cache line.
  x = 0;
  y = 0;
  rotation = 0;
  /** Where a sprite's record is kept, if it has one, the offset of its first word, and the block that it is in. */
  store: RecordStore | undefined = undefined;
  at = 0;
  block = 0;
  /** How its parent sorts by y: 1, -1 under a y-up camera, or 0 for not at all. */
  yWeight = 0;
  /** What any other node has on a stage that draws. */
  place: NodePlace | undefined = undefined;

  scaleX = 1;
  scaleY = 1;
  originX: number | undefined = undefined;
  originY: number | undefined = undefined;
  flipX = false;
  flipY = false;
  alpha = 1;
  tint: Color = WHITE;
  /** The tint as `0xRRGGBB` and an alpha from 0 to 255. A CSS colour is read once the node is on a stage. */
  rgb = WHITE;
  tintAlpha = 255;
  /** A sprite's `fill`, and the same as `0xAARRGGBB`. */
  fill: Color | undefined = undefined;
  fillArgb = 0;
  shader: Shading | undefined = undefined;
  blend: BlendMode | undefined = undefined;
  /** Its own blend mode, or the one that it inherits. */
  mode: BlendMode = "normal";
  visible = true;
  z = 0;
  /** Only sprites have one. */
  picture: Texture | Frame | undefined = undefined;
  /** Only groups have them. */
  children: Children<NodeState> | undefined = undefined;

  readonly node: Body;
  tree: Tree | undefined = undefined;
  parent: NodeState | undefined = undefined;
  /** Its place in its parent's `items`, and its turn in being added there. */
  index = 0;
  turn = 0;
  /** Its place among the nodes that advance with time. */
  tick = -1;
  isDestroyed = false;
  dependants: Life["dependants"] = undefined;

  constructor(node: Body) {
    this.node = node;
  }

  /** Whether it is the unseen group in which another holds its mask. */
  get holdsMask(): boolean {
    return this.z === Infinity;
  }

  /** Whether it is a group that is drawn as a picture of its own, and then laid over the rest. */
  get isLayer(): boolean {
    return !!this.children && (this.holdsMask || !!this.shader || !!this.children.maskHolder?.children?.count);
  }

  /** The blend mode that it should have. A layer is laid in its own, so what is in it starts from "normal". */
  get wantedMode(): BlendMode {
    const { blend, parent } = this;
    return blend ?? (parent && !parent.isLayer ? parent.mode : "normal");
  }

  /** Names the node in errors. */
  get label(): string {
    return this.node[LABEL] ?? `a ${this.node.constructor.name}${this.tree ? ` of ${this.tree.label}` : ""}`;
  }

  refuse(member: string, value: unknown, expected = "a finite number"): never {
    return refuse(`The ${member} of ${this.label}`, value, expected);
  }
}

/**
 * The node after `state` in a walk over all that is below `top`, parents first. Without `descends` it skips the children
 * of `state`. It follows the links, so a tree of any depth needs neither recursion nor memory.
 */
export function nextNode(state: NodeState, top: NodeState, descends: boolean): NodeState | undefined {
  let next = descends ? state.children?.from(0) : undefined;
  for (let at = state; !next && at !== top && at.parent; at = at.parent) next = at.parent.children?.from(at.index + 1);
  return next;
}
