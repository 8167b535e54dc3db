import { clamp } from "../../core/math.js";
import { checkPositive, refuse } from "../../core/validate.js";
import type { Graphics } from "../../graphics/graphics.js";
import { Camera2D } from "../../render/camera-2d.js";
import type { Pipeline } from "../../render/pipeline.js";
import { Stage } from "../../stage/stage.js";
import { DRAWN } from "../keys.js";
import type { ObjectSite } from "./object.js";
import { PlacedObject } from "./placed.js";
import { checkColor, checkSize } from "./values.js";

/**
 * A `Camera`: the main one, or a further view of the stage. It moves when it is changed, or with its entity. A further
 * one is drawn over those before it, and keeps the height that it shows.
 */
export class GlueView extends PlacedObject {
  /** The scene's, unless Glue makes it a new camera. */
  readonly camera: Camera2D;
  /** Where the view's centre may go. */
  MinimumX = -Infinity;
  MaximumX = Infinity;
  MinimumY = -Infinity;
  MaximumY = Infinity;
  readonly #view: Pipeline;
  readonly #backdrop: Pipeline;
  /** In pixels of the window at the project's `Scale`. */
  readonly #edges: Record<"Left" | "Top" | "Right" | "Bottom", number>;
  #keptSide: "OrthogonalWidth" | "OrthogonalHeight" = "OrthogonalHeight";
  #background = "transparent";
  #drawsWorld = true;
  #drawsToScreen = true;
  #hasChanged = false;

  constructor(site: ObjectSite) {
    super(site);
    const { scene, display } = site;
    const { isNewCamera } = site.definition;
    const source = scene.use(Stage);
    const camera = isNewCamera ? new Camera2D({ x: 0, y: 0, yUp: true }) : scene.camera;
    // Equals draw in the order made, so each further camera covers those before it.
    const { priority } = source.pipeline;
    this.camera = camera;
    this.#backdrop = site.own(
      scene.createPipeline({
        camera,
        priority: isNewCamera ? priority : priority - 1,
        enabled: false,
        draw: ({ g }) => this.#drawBackground(g),
      }),
    );
    this.#view = isNewCamera ? site.own(scene.createPipeline({ source, camera, priority })) : source.pipeline;
    this.#edges = { Left: 0, Top: 0, Right: scene.app.width * display.zoom, Bottom: scene.app.height * display.zoom };
  }

  get Orthogonal(): boolean {
    return true;
  }

  set Orthogonal(value: boolean) {
    if (!value) refuse("Orthogonal", value, "true, as the camera is 2D");
  }

  /** The units that the view shows. It keeps its shape, so either sets the other. */
  get OrthogonalWidth(): number {
    return this.#width / this.camera.zoom;
  }

  set OrthogonalWidth(value: number) {
    this.camera.zoom = this.#width / checkPositive("OrthogonalWidth", value);
    this.#keptSide = "OrthogonalWidth";
  }

  get OrthogonalHeight(): number {
    return this.#height / this.camera.zoom;
  }

  set OrthogonalHeight(value: number) {
    this.camera.zoom = this.#height / checkPositive("OrthogonalHeight", value);
    this.#keptSide = "OrthogonalHeight";
  }

  /** The part of the window that it draws to, in pixels at the project's `Scale`. So too the other three. */
  get LeftDestination(): number {
    return this.#edges.Left;
  }

  set LeftDestination(value: number) {
    this.#moveEdge("Left", value);
  }

  get TopDestination(): number {
    return this.#edges.Top;
  }

  set TopDestination(value: number) {
    this.#moveEdge("Top", value);
  }

  get RightDestination(): number {
    return this.#edges.Right;
  }

  set RightDestination(value: number) {
    this.#moveEdge("Right", value);
  }

  get BottomDestination(): number {
    return this.#edges.Bottom;
  }

  set BottomDestination(value: number) {
    this.#moveEdge("Bottom", value);
  }

  /** A CSS colour. Until it is set, what lies under the view shows through. */
  get BackgroundColor(): string {
    return this.#background;
  }

  set BackgroundColor(value: string) {
    this.#background = checkColor(value);
    this.#enable();
  }

  /** False leaves only its background. */
  get DrawsWorld(): boolean {
    return this.#drawsWorld;
  }

  set DrawsWorld(value: boolean) {
    this.#drawsWorld = value;
    this.#enable();
  }

  get DrawsToScreen(): boolean {
    return this.#drawsToScreen;
  }

  set DrawsToScreen(value: boolean) {
    this.#drawsToScreen = value;
    this.#enable();
  }

  override pose(): void {
    const { camera } = this;
    if (this.#hasChanged || this.site.anchor) {
      const { x, y, rotation } = this[DRAWN];
      camera.x = x;
      camera.y = y;
      camera.rotation = rotation;
    }
    this.#hasChanged = false;
    camera.x = clamp(camera.x, this.MinimumX, this.MaximumX);
    camera.y = clamp(camera.y, this.MinimumY, this.MaximumY);
  }

  protected override changed(): void {
    this.#hasChanged = true;
  }

  get #width(): number {
    return this.#view.viewport?.width ?? this.site.scene.app.width;
  }

  get #height(): number {
    return this.#view.viewport?.height ?? this.site.scene.app.height;
  }

  #moveEdge(edge: "Left" | "Top" | "Right" | "Bottom", value: number): void {
    const { zoom } = this.site.display;
    const shown = this[this.#keptSide];
    this.#edges[edge] = checkSize(`${edge}Destination`, value);
    const { Left, Top, Right, Bottom } = this.#edges;
    // The edges come one at a time, and may cross on the way.
    const [width, height] = [Right - Left, Bottom - Top].map((side) => Math.max(side, 1) / zoom);
    this.#view.viewport = this.#backdrop.viewport = { x: Left / zoom, y: Top / zoom, width, height };
    this[this.#keptSide] = shown;
  }

  #enable(): void {
    this.#view.enabled = this.#drawsToScreen && this.#drawsWorld;
    this.#backdrop.enabled = this.#drawsToScreen && this.#background !== "transparent";
  }

  #drawBackground(g: Graphics): void {
    const { x, y, width, height, zoom } = this.camera;
    const reach = (width + height) / zoom;
    g.rect(x - reach, y - reach, reach * 2, reach * 2, this.#background);
  }
}
