import type { Rect } from "../core/geometry.js";
import type { Graphics } from "../graphics/graphics.js";
import { ADVANCE, DRAW } from "./keys.js";
import { Leaf, type LeafOptions } from "./leaf.js";
import type { NodeView } from "./node-view.js";
import { copyBox } from "./space.js";

/** The options of a `CustomNode`. */
export interface CustomNodeOptions extends LeafOptions {
  /** Stands for the node's `draw` method. */
  draw?(g: Graphics, view: NodeView): void;
  /** The box round what it draws, in its own coordinates. Without one it is never culled. */
  box?: Rect;
}

/** Draws with `g`, in its own coordinates. Give it a `draw`, or extend it and override `draw` and `measure`. */
export class CustomNode extends Leaf {
  readonly #draw: CustomNodeOptions["draw"];
  readonly #box: Rect | undefined;

  constructor(options?: CustomNodeOptions) {
    super(options);
    this.#draw = options?.draw;
    this.#box = options?.box;
  }

  /** If a subclass has this, it is called on the scene's clock while the node is on a stage, headless too. */
  advance?(dt: number): void;

  /** Called once for each view that the node can be seen in. The transform, tint and alpha are applied for you. */
  draw(g: Graphics, view: NodeView): void {
    // biome-ignore lint/correctness/noVoidTypeReturn: it may be a promise, whose rejection the stage reports
    return this.#draw?.(g, view);
  }

  measure(out: Rect): boolean {
    return copyBox(this.#box, out);
  }

  /** @internal */
  get [DRAW](): CustomNode["draw"] {
    return this.draw;
  }

  /** @internal */
  get [ADVANCE](): CustomNode["advance"] {
    return this.advance;
  }
}
