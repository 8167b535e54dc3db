import type { Application } from "../app/application.js";
import { Host } from "../app/host.js";
import type { ServiceHost } from "../app/scene.js";
import { Opaque } from "../core/opaque.js";
import type { Graphics } from "../graphics/graphics.js";
import type { Pipeline } from "../render/pipeline.js";
import { type PipelineFrame, type PipelineSource, REHEARSE } from "../render/pipeline-options.js";
import { animatorOf } from "./animator.js";
import { STATE } from "./keys.js";
import { Group, type StageNode } from "./node.js";
import { Plan } from "./plan.js";
import { StageResources } from "./resources.js";
import { followCamera } from "./sibling-order.js";
import { StagePainter } from "./stage-painter.js";
import { StageTree } from "./stage-tree.js";

/**
 * A retained 2D tree: `this.use(Stage)`, or `new Stage(this)` for one more. It draws itself, and can be the `source` of
 * any number of other pipelines. It ends with its scene, or with the last pipeline that outlives the scene.
 */
export class Stage extends Opaque implements PipelineSource<Graphics> {
  /** The top of the tree. */
  readonly root = new Group();
  /** Draws it through the scene's camera, under the scene's `draw`. Disable it when other pipelines take its place. */
  readonly pipeline: Pipeline;

  readonly #tree: StageTree;
  readonly #painter: StagePainter | undefined;
  readonly #release: () => void;

  constructor(host: ServiceHost) {
    super();
    const owner = Host.ownerOf(host);
    const isScene = "app" in host;
    const resources = (isScene ? host.app : host).use(StageResources);
    const animator = animatorOf(host);
    this.pipeline = host.createPipeline({ source: this, priority: isScene ? -1 : 0 });
    const { gpu } = host;
    const plan = gpu.gl ? new Plan(resources.spares) : undefined;
    this.#tree = new StageTree(resources, owner, this.pipeline, plan, host.random);
    this.#painter = plan && new StagePainter(resources, owner, gpu, plan);
    this.root[STATE].tree = this.#tree;
    plan?.add(this.root[STATE]);
    animator.add(this);
    this.#release = (): void => {
      owner.scope.disown(this.#release);
      animator.remove(this);
      this.pipeline.dispose();
      if (plan) plan.isOver = true;
      this.root.destroy();
      // A node whose own `destroy` kept it here must not write to storage that another stage will take over.
      for (const { [STATE]: state } of this.root.children) if (state.tree) this.#tree.leave(state);
      this.#painter?.dispose();
    };
    // Not a `dispose` method, which the scene would call even while a persistent pipeline is drawing the stage.
    owner.scope.keep(this.#release);
  }

  /** The nodes on all the stages of an application, for leak tests. */
  static liveNodes(app: Application): number {
    return app.use(StageResources).nodeCount;
  }

  /** The nodes below `root`, at any depth. */
  get nodeCount(): number {
    return this.#tree.nodeCount;
  }

  /** Adds a node to `root`, and returns it. */
  add<T extends StageNode>(node: T): T {
    return this.root.add(node);
  }

  /** Runs its animations on. The scene does this by itself; a pipeline that outlives the scene can carry on. */
  advance(dt: number): void {
    this.#tree.advance(dt);
  }

  /** Draws the tree. Its own pipeline calls this, and so does any other that has the stage as its source. */
  draw(frame: PipelineFrame<Graphics>): void {
    const tree = this.#tree;
    tree.draws++;
    followCamera(this.root[STATE]);
    if (tree.nodeCount && !tree.plan?.isOver) this.#painter?.paint(frame, tree.yUp);
  }

  /** @internal */
  [REHEARSE](frame: PipelineFrame<Graphics>): boolean {
    const tree = this.#tree;
    return tree.nodeCount > 0 && !tree.plan?.isOver && !!this.#painter?.rehearse(frame, tree.yUp);
  }

  /** Destroys all its nodes and its pipeline before the scene would. */
  destroy(): void {
    this.#release();
  }
}
