import type { Scene } from "../app/scene.js";
import type { Group } from "../stage/node.js";
import type { ClassOf } from "./assembly.js";
import type { GlueEntity } from "./entity.js";
import type { GlueElement } from "./model.js";
import type { GlueObjectClass } from "./objects/object.js";
import type { Anchor } from "./objects/pose.js";
import type { Reading } from "./read/root.js";
import type { Upkeep } from "./upkeep.js";
import type { SharedValues, VariableTable } from "./variables.js";

/** Where and how an entity is made. */
export interface Placement {
  readonly layer: Group;
  readonly anchor?: Anchor;
  readonly container?: GlueEntity;
  readonly isManaged?: boolean;
  /** Runs after its own variables, and before its `onCreate`. */
  configure(entity: GlueEntity): void;
}

/** What builders need from their scene's context. */
export interface Workshop {
  readonly scene: Scene;
  readonly reading: Reading;
  readonly types: ReadonlyMap<string, GlueObjectClass>;
  readonly upkeep: Upkeep;
  readonly shared: SharedValues;
  readonly camera: Anchor;
  tableOf(element: GlueElement): VariableTable;
  create(element: GlueElement, x: number, y: number, placement: Placement): GlueEntity;
  /** One of the engine's two, or one of the screen's. */
  layerNamed(name: string): Group | undefined;
  /** Throws if there is no such file. */
  asset(name: string, element: GlueElement, type?: ClassOf<unknown>): unknown;
  /** Turns the name of a CSV row or an asset into the thing itself, and gives any other text back. */
  resolve(value: string, type: string, element: GlueElement): unknown;
}
