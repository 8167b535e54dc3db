import {
  type Camera,
  type DirectionalLight,
  Matrix4,
  type Object3D,
  PerspectiveCamera,
  Scene,
  type Texture,
  type WebGLRenderer,
} from "three";
import type { ServiceHost } from "../app/scene.js";
import type { ServiceContext } from "../app/service.js";
import { ORDINARY } from "../assets/traffic.js";
import { Opaque } from "../core/opaque.js";
import type { Owner } from "../core/owner.js";
import type { Graphics } from "../graphics/graphics.js";
import { onArrival } from "../hosting/on-arrival.js";
import { BEGIN_FRAME, COLLECT, RESTORE } from "../hosting/stage-keys.js";
import type { Pipeline } from "../render/pipeline.js";
import type { PipelineFrame, PipelineSource } from "../render/pipeline-options.js";
import { collect, collectTree, isTexture, nodesOf, type ThreeResource } from "./resources.js";
import { ThreeGuest } from "./three-guest.js";
import { ThreeView } from "./three-view.js";

/** A three.js scene: `this.use(ThreeStage)`. It draws itself, and can be the `source` of other pipelines. */
export class ThreeStage extends Opaque implements PipelineSource<Graphics> {
  readonly scene: Scene = new Scene();
  /** The application's one, so its settings hold for every scene. Headless it is inert. */
  readonly renderer: WebGLRenderer;
  /** Draws it over the scene's `draw` and under `drawUi`. Disable it when other pipelines take its place. */
  readonly pipeline: Pipeline;
  /** Draws one view. Replace it to draw with an `EffectComposer`, or in several passes. */
  render: (camera: Camera) => void = (camera) => this.renderer.render(this.scene, camera);

  readonly #host: ServiceHost;
  readonly #owner: Owner;
  readonly #guest: ThreeGuest;
  readonly #used: Set<ThreeResource>;
  readonly #kept = new Set<Object3D | ThreeResource>();
  /** The camera's own, while a viewport that has grown is drawn with a wider one. */
  readonly #projection = new Matrix4();
  readonly #view = new ThreeView(new PerspectiveCamera());
  #drawnThrough: Camera = this.#view.camera;
  /** Whether the game has run since the world matrices were last brought up to date. */
  #isStale = false;
  #isDisposed = false;
  #warmed = new WeakSet<ThreeResource>();

  constructor(host: ServiceHost, context: ServiceContext) {
    super();
    this.#host = host;
    this.#owner = context.owner;
    this.#guest = host.app.use(ThreeGuest);
    this.#used = this.#guest.holdings.add(this);
    this.#guest.stages.push(this);
    this.renderer = this.#guest.renderer;
    this.camera.position.z = 5;
    this.pipeline = host.createPipeline({ source: this, camera: this.#view });
    onArrival(host, () => this.#warmUp());
  }

  /** What its own pipeline looks through. It starts at (0, 0, 5), and its `aspect` follows the viewport. */
  get camera(): PerspectiveCamera {
    return this.#view.camera as PerspectiveCamera;
  }

  set camera(camera: Camera) {
    const { width, height } = this.pipeline.viewport ?? this.pipeline.target ?? this.#host.app;
    this.#view.camera = camera;
    this.#view.resize(width, height);
  }

  /** Treats something as held by the tree although it is not in it: uploaded ahead, and freed no sooner than the stage. */
  keep<T extends Object3D | ThreeResource>(thing: T): T {
    this.#kept.add(thing);
    return thing;
  }

  /**
   * Uploads and compiles what the tree holds now, spread over frames. Await it at the end of a `load()` that runs
   * behind a playing scene; otherwise the same work is done in one go when `load()` ends. It compiles in parallel where
   * the browser can.
   */
  prepare(): Promise<void> {
    return this.#owner.wait(this.#prepare());
  }

  /** Draws through the pipeline's camera if that is a `ThreeView`, and otherwise through its own. */
  draw({ g, view, camera, width, height, logical, least }: PipelineFrame<Graphics>): void {
    const isOwn = !(camera instanceof ThreeView);
    const { aspect } = this.camera;
    // Its own pipeline has drawn nothing yet.
    if (camera !== this.#view) g.flush();
    if (isOwn) this.#view.resize(least.width, least.height);
    this.#drawnThrough = isOwn ? this.camera : camera.camera;
    const { projectionMatrix, projectionMatrixInverse } = this.#drawnThrough;
    const hasGrown = logical.width !== least.width || logical.height !== least.height;
    if (hasGrown) {
      this.#projection.copy(projectionMatrix);
      projectionMatrix
        .makeScale(least.width / logical.width, least.height / logical.height, 1)
        .multiply(this.#projection);
      projectionMatrixInverse.copy(projectionMatrix).invert();
    }
    this.#guest.resize(width, height, view.pixelScale);
    try {
      this.#guest.draw(view, this.#used, this.#paint);
      this.#isStale = false;
    } finally {
      if (hasGrown) projectionMatrixInverse.copy(projectionMatrix.copy(this.#projection)).invert();
      if (isOwn) this.#view.resize(aspect, 1);
    }
  }

  /** Called by its host, as for any service. */
  lateUpdate(): void {
    this.#isStale = true;
  }

  /** @internal Drawing updates the world matrices, and game code must not see whether there was any. */
  [BEGIN_FRAME](): void {
    if (this.#isStale) this.#updateMatrices();
  }

  /** @internal */
  [COLLECT](into: Set<ThreeResource>): void {
    collectTree(this.scene, into);
    for (const thing of this.#kept) collect(thing, into);
  }

  /** @internal */
  [RESTORE](): void {
    for (const shadow of this.#shadows()) shadow.needsUpdate = true;
    this.#warmed = new WeakSet();
    this.#owner.guard("Restoring the ThreeStage", () => this.#warmUp());
  }

  /** Frees what its tree holds or has held, unless another live stage uses it. Its scene does this. */
  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.pipeline.dispose();
    this.#guest.remove(this);
  }

  readonly #paint = (): void => this.render(this.#drawnThrough);

  #updateMatrices(): void {
    this.#isStale = false;
    if (this.scene.matrixWorldAutoUpdate) this.scene.updateMatrixWorld();
    if (!this.camera.parent) this.camera.updateMatrixWorld();
  }

  #held(): ThreeResource[] {
    const held = new Set<ThreeResource>();
    this[COLLECT](held);
    return [...held];
  }

  #shadows(): { needsUpdate: boolean }[] {
    const ofLights = nodesOf(this.scene).flatMap((object) => (object as Partial<DirectionalLight>).shadow ?? []);
    return [this.renderer.shadowMap, ...ofLights];
  }

  async #prepare(): Promise<void> {
    const { signal } = this.#owner;
    const { traffic } = this.#host.assets.cache;
    for (const texture of this.#guest.canDraw ? texturesAmong(this.#held()) : []) {
      await traffic.spend({ rank: ORDINARY }, texture.width * texture.height * 4, signal);
      this.#guest.draw(undefined, this.#used, () => this.renderer.initTexture(texture));
    }
    let compiled: Promise<unknown> | undefined;
    this.#guest.draw(undefined, this.#used, () => {
      compiled = this.renderer.compileAsync(this.scene, this.camera);
    });
    await compiled;
  }

  /** Draws a frame out of sight. Only that makes the shaders of shadows and backgrounds, and uploads the geometry. */
  #warmUp(): void {
    const held = this.#held();
    this.#updateMatrices();
    if (this.#isDisposed || !this.#guest.canDraw || held.every((resource) => this.#warmed.has(resource))) return;
    for (const resource of held) this.#warmed.add(resource);
    this.#guest.draw(undefined, this.#used, () => {
      const { renderer, scene, camera } = this;
      const culled = nodesOf(scene).filter(({ frustumCulled }) => frustumCulled);
      const dueShadows = this.#shadows().filter(({ needsUpdate }) => needsUpdate);
      for (const texture of texturesAmong(held)) renderer.initTexture(texture);
      renderer.compile(scene, camera);
      for (const thing of this.#kept) if ("isObject3D" in thing) renderer.compile(thing, camera, scene);
      for (const object of culled) object.frustumCulled = false;
      try {
        this.render(camera);
      } finally {
        for (const object of culled) object.frustumCulled = true;
        // Shadows that are drawn only once must still see the first real frame.
        for (const shadow of dueShadows) shadow.needsUpdate = true;
      }
    });
  }
}

/** Those that have an image yet. */
function texturesAmong(resources: readonly ThreeResource[]): Texture[] {
  return resources.filter(isTexture).filter(({ version }) => version > 0);
}
