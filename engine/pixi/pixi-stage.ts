import { Container, Matrix, TextureSource, updateRenderGroupTransforms, type WebGLRenderer } from "pixi.js";
import type { ServiceHost } from "../app/scene.js";
import type { ServiceContext } from "../app/service.js";
import { Opaque } from "../core/opaque.js";
import type { Graphics } from "../graphics/graphics.js";
import { onArrival } from "../hosting/on-arrival.js";
import { BEGIN_FRAME, COLLECT, RESTORE, SPRITES } from "../hosting/stage-keys.js";
import { Camera2D } from "../render/camera-2d.js";
import type { Pipeline } from "../render/pipeline.js";
import type { PipelineFrame, PipelineSource } from "../render/pipeline-options.js";
import { PixiGuest } from "./pixi-guest.js";
import { PointerBridge } from "./pointer-bridge.js";
import { collectTree, nodesOf, type PixiResource } from "./resources.js";
import { SpriteClock } from "./sprite-clock.js";

/**
 * A PixiJS tree: `this.use(PixiStage)`. It draws itself, and can be the `source` of other pipelines. A scene's stages
 * draw in the order first used. When the scene ceases to hear, presses end with `pointerupoutside` and hovers with
 * `pointerout`. A hovering mouse sets `input.pointerOnUi`.
 */
export class PixiStage extends Opaque implements PipelineSource<Graphics> {
  /** The top of the tree, in logical pixels. */
  readonly root: Container = new Container({ isRenderGroup: true });
  /** Await it in `load()`: the renderer starts asynchronously. */
  readonly ready: Promise<void>;
  /**
   * Draws it over the scene's `draw` and under `drawUi`. In an overlay it also covers the interfaces below. While it is
   * disabled or has a target, the tree gets no events.
   */
  readonly pipeline: Pipeline;
  /** @internal */
  readonly [SPRITES]: SpriteClock = new SpriteClock(this.root);

  readonly #host: ServiceHost;
  readonly #context: ServiceContext;
  readonly #guest: PixiGuest;
  readonly #used: Set<PixiResource>;
  readonly #pointers: PointerBridge;
  readonly #kept = new Set<TextureSource>();
  /** Moves the tree to the middle of a viewport that scale "expand" has grown. */
  readonly #growth = new Matrix();
  /** Whether the game has run since the world transforms were last brought up to date. */
  #isStale = false;
  #hasReadInput = false;
  #isDisposed = false;

  constructor(host: ServiceHost, context: ServiceContext) {
    super();
    const isOverlay = "isOverlay" in host && host.isOverlay;
    this.#host = host;
    this.#context = context;
    this.#guest = host.app.use(PixiGuest);
    this.#used = this.#guest.holdings.add(this);
    this.#guest.stages.push(this);
    this.#pointers = new PointerBridge(this.root, host.input, host.app.display.canvas);
    this.ready = context.owner.wait(this.#guest.ready);
    const place = isOverlay ? ({ layer: "ui", priority: -1 } as const) : {};
    this.pipeline = host.createPipeline({ source: this, camera: new Camera2D(), ...place });
    onArrival(host, () => this.#warmUp());
  }

  /** The application's one, once `ready` has resolved. Until then, and headless, it is inert. */
  get renderer(): WebGLRenderer {
    return this.#guest.renderer;
  }

  /** Treats a texture as held by the tree although it is not in it: uploaded ahead, and freed no sooner than the stage. */
  keep<T extends { readonly source: TextureSource }>(texture: T): T {
    this.#kept.add(texture.source);
    return texture;
  }

  /** Draws the tree. Its own pipeline calls this, and so does any other that has the stage as its source. */
  draw({ g, view, camera, width, height, logical, least }: PipelineFrame<Graphics>): void {
    if (!this.#guest.canDraw) return;
    // Its own pipeline has drawn nothing yet.
    if (camera !== this.pipeline.camera) g.flush();
    if (camera instanceof Camera2D) this.#guest.resize(camera.width, camera.height);
    else this.#guest.resize(width / view.pixelScale, height / view.pixelScale);
    this.#growth.set(1, 0, 0, 1, (logical.width - least.width) / 2, (logical.height - least.height) / 2);
    this.#guest.draw(view, this.#used, this.#growth.tx || this.#growth.ty ? this.#paintGrown : this.#paint);
    this.#isStale = false;
  }

  /** Called by its host, as for any service. */
  readInput(): void {
    const { enabled, target, viewport } = this.pipeline;
    this.#hasReadInput = enabled && !target;
    if (this.#hasReadInput) this.#pointers.read(viewport);
  }

  /** Called by its host, as for any service. */
  update(dt: number): void {
    this.#isStale = true;
    if (!this.#context.isPaused) this[SPRITES].advance(dt);
  }

  /** @internal Drawing updates the transforms that a hit test reads, and the game must not see whether there was any. */
  [BEGIN_FRAME](): void {
    if (this.#isStale) this.#updateTransforms();
    if (!this.#hasReadInput || !this.#host.input.hears) this.#context.owner.guard("A pointer listener", this.#letGo);
    this.#hasReadInput = false;
  }

  /** @internal */
  [COLLECT](into: Set<PixiResource>): void {
    collectTree(this.root, into);
    for (const source of this.#kept) into.add(source);
  }

  /** @internal */
  [RESTORE](): void {
    for (const node of nodesOf(this.root)) node.updateCacheTexture();
    this.#context.owner.guard("Restoring the PixiStage", () => this.#warmUp());
  }

  /** Destroys its tree, and frees what that drew with unless another live stage uses it. Its scene does this. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.pipeline.dispose();
    this.#pointers.dispose();
    this[COLLECT](this.#used);
    this.root.destroy({ children: true });
    this.#guest.remove(this);
  }

  readonly #paint = (): void => this.renderer.render(this.root);
  readonly #paintGrown = (): void => {
    this.root.updateLocalTransform();
    this.renderer.render({ container: this.root, transform: this.#growth.append(this.root.localTransform) });
    // Hit tests and `toGlobal` stay in logical pixels.
    updateRenderGroupTransforms(this.root.renderGroup, true);
  };
  readonly #letGo = (): void => this.#pointers.letGo();

  #updateTransforms(): void {
    this.#isStale = false;
    for (const node of nodesOf(this.root)) {
      if (node.sortableChildren) node.sortChildren();
      // Or the update would write into batches that only a draw can tell are still valid.
      if (node.renderGroup) node.renderGroup.structureDidChange = true;
    }
    this.root.updateLocalTransform();
    updateRenderGroupTransforms(this.root.renderGroup, true);
  }

  /** Draws a frame out of sight, with all that is hidden, which compiles its shaders and makes its texts. */
  #warmUp(): void {
    if (this.#isDisposed) return;
    if (this.#guest.canDraw) {
      const { width, height } = this.pipeline.viewport ?? this.pipeline.target ?? this.#host.app.display.area;
      this.#guest.resize(width, height);
      this.#guest.draw(undefined, this.#used, () => this.#paintAll());
    }
    this.#updateTransforms();
  }

  #paintAll(): void {
    const held = new Set<PixiResource>();
    const nodes = [...nodesOf(this.root)];
    const hidden = nodes.filter(({ visible }) => !visible);
    this[COLLECT](held);
    for (const source of held) if (source instanceof TextureSource) this.renderer.texture.getGlSource(source);
    for (const node of hidden) node.visible = true;
    try {
      this.#paint();
    } finally {
      for (const node of hidden) node.visible = false;
      if (hidden.length > 0) for (const node of nodes) node.updateCacheTexture();
    }
  }
}
