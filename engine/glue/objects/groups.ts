import { Group } from "../../stage/node.js";
import { Stage } from "../../stage/stage.js";
import { StaticShapes } from "../../world/collision/static-shapes.js";
import { Entity } from "../../world/entity.js";
import type { EntityList } from "../../world/entity-list.js";
import { World } from "../../world/world.js";
import { HOLDS_ENTITIES, INCLUDE, JOIN } from "../keys.js";
import { choose, type GlueValues } from "../members.js";
import { GlueObject, type ObjectSite } from "./object.js";
import { PlacedObject, SHAPE_DEPTH, SORTING } from "./placed.js";
import { GlueShape } from "./shape.js";

/** The z of a layer among its siblings. Those of equal z draw in the order made. */
export const LAYER_DEPTH = SHAPE_DEPTH * 2;

const SORT_TYPES = [
  "None",
  "Z",
  "DistanceFromCamera",
  "DistanceAlongForwardVector",
  "ZSecondaryParentY",
  "CustomComparer",
  "Texture",
];

/** A `PositionedObjectList` or a `ShapeCollection`. */
export class GlueList<T extends Entity = Entity> extends GlueObject {
  /** Its members that are no entities. */
  readonly items: GlueObject[] = [];
  /** Those of them that are shapes and not attached, for `world.collide`. */
  readonly shapes = new StaticShapes();
  #entities: EntityList<T> | undefined;
  #isVisible = true;

  /** Its members that are entities. One that is destroyed leaves it. */
  get entities(): EntityList<T> {
    if (this.#entities) return this.#entities;
    const list = this.site.scene.use(World).list<T>();
    // A member that outlives the container would otherwise keep the list in the world.
    this.site.entity?.own(() => list.clear());
    this.#entities = list;
    return list;
  }

  get Count(): number {
    return this.items.length + (this.#entities?.count ?? 0);
  }

  /** Setting it shows or hides the members that are no entities. */
  get Visible(): boolean {
    return this.#isVisible;
  }

  set Visible(value: boolean) {
    this.#isVisible = value;
    for (const item of this.items) if (item instanceof PlacedObject) item.Visible = value;
  }

  /** @internal Whether it collides as entities rather than as shapes. */
  get [HOLDS_ENTITIES](): boolean {
    return !!this.#entities || /[/\\]/.test(this.site.definition.itemType ?? "");
  }

  /** @internal */
  [INCLUDE](member: GlueValues): void {
    if (member instanceof Entity) this.entities.add(member as unknown as T);
    else if (member instanceof GlueObject) this.items.push(member);
    if (member instanceof GlueShape) member[JOIN](this.shapes);
  }
}

/** A `Layer`: it is drawn over all that is on no layer, and over the layers before it. */
export class GlueLayer extends GlueObject {
  readonly node: Group;
  Visible = true;
  /** Makes the positions on it offsets from the view's centre. */
  RelativeToCamera = false;
  #sortType = "Z";

  constructor(site: ObjectSite) {
    super(site);
    this.node = site.scene.use(Stage).add(new Group({ z: LAYER_DEPTH }));
    site.own(() => this.node.destroy());
    site.beforeDraw({ pose: () => this.#pose() });
  }

  /**
   * `"ZSecondaryParentY"` draws the lower of two entities of one Z in front. `"None"` and `"Texture"` ignore Z.
   * "CustomComparer" goes by Z.
   */
  get SortType(): string {
    return this.#sortType;
  }

  set SortType(value: string) {
    this.#sortType = choose("SortType", value, SORT_TYPES);
    SORTING.set(this.node, this.#sortType);
  }

  #pose(): void {
    const { camera } = this.site.scene;
    this.node.visible = this.Visible;
    this.node.x = this.RelativeToCamera ? camera.x : 0;
    this.node.y = this.RelativeToCamera ? camera.y : 0;
  }
}
